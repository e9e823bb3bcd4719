//! What the firmware images share.
#![no_std]

pub mod c;
mod platform;
pub mod subjects;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "forbid-panics")]
    {
        #[cfg_attr(target_arch = "wasm32", link(wasm_import_module = "env"))]
        unsafe extern "C" {
            /// Defined nowhere.
            safe fn a_panic_is_reachable();
        }
        a_panic_is_reachable();
    }
    platform::exit(255)
}

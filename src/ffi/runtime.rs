//! What a static library needs when no Rust program supplies it.

#[cfg(not(target_os = "none"))]
extern crate std;

/// Never called: the library has no path to a panic.
#[cfg(target_os = "none")]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

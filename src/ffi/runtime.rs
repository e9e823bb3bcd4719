//! What the compiler asks for when no Rust program supplies it.

// Only `std` can unwind. An object does without it, and so without its symbols.
#[cfg(all(not(target_os = "none"), any(feature = "c-runtime", panic = "unwind")))]
extern crate std;

/// Never called: the library has no path to a panic.
#[cfg(any(target_os = "none", not(any(feature = "c-runtime", panic = "unwind"))))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

//! Calls each subject of the chosen group, for the tracer to count.
#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    firmware::subjects::exercise();
    0
}

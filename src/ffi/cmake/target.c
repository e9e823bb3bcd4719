/* Never compiles. Its error tells CMakeLists.txt what Rust calls this processor. */
#if defined(__linux__)
#error "Only KNIGHT_RUST_TARGET can say which C library this is"
#elif defined(__ARM_ARCH_6M__)
#error "Rust target: thumbv6m-none-eabi"
#elif defined(__ARM_ARCH_7M__)
#error "Rust target: thumbv7m-none-eabi"
#elif defined(__ARM_ARCH_7EM__) && defined(__ARM_PCS_VFP)
#error "Rust target: thumbv7em-none-eabihf"
#elif defined(__ARM_ARCH_7EM__)
#error "Rust target: thumbv7em-none-eabi"
#elif defined(__ARM_ARCH_8M_BASE__)
#error "Rust target: thumbv8m.base-none-eabi"
#elif defined(__ARM_ARCH_8M_MAIN__) && defined(__ARM_PCS_VFP)
#error "Rust target: thumbv8m.main-none-eabihf"
#elif defined(__ARM_ARCH_8M_MAIN__)
#error "Rust target: thumbv8m.main-none-eabi"
#else
#error "Unknown"
#endif

/* Never compiles. Its errors tell target.cmake what Rust calls this processor. */
#if defined(__ANDROID__)
#error "Only KNIGHT_RUST_TARGET can say which Android this is"

#elif defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
/* MSVC stops at its first error, so these are messages. */
#if defined(_WIN32)
#pragma message("Rust system: windows")
#elif defined(__APPLE__)
#pragma message("Rust system: darwin")
#elif defined(__linux__)
#pragma message("Rust system: linux")
#else
#pragma message("Rust system: bsd")
#endif
#if defined(__i386__) || defined(_M_IX86)
#error "Rust processor: i686"
#elif (defined(__x86_64__) || defined(_M_X64)) && !defined(__ILP32__)
#error "Rust processor: x86_64"
#elif (defined(__aarch64__) || defined(_M_ARM64)) && !defined(__ILP32__) && !defined(__AARCH64EB__)
#error "Rust processor: aarch64"
#else
#error "Another processor"
#endif

#elif defined(__AVR__)
#error "Rust target: avr-none"
#elif defined(__ARMEB__)
#error "Rust has no Cortex-M target that is big-endian"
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
/* Armv8.1-M, as in a Cortex-M55, runs the code of Armv8-M. */
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_PCS_VFP)
#error "Rust target: thumbv8m.main-none-eabihf"
#elif defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)
#error "Rust target: thumbv8m.main-none-eabi"
#else
#error "Unknown"
#endif

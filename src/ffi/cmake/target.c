/* Never compiles. Its errors tell target.cmake what Rust calls this processor. */
#if defined(__ANDROID__)
#error "Only KNIGHT_RUST_TARGET can say which Android this is"

#elif defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
#if defined(_WIN32)
#define KNIGHT_SYSTEM on_windows
#elif defined(__APPLE__)
#define KNIGHT_SYSTEM on_darwin
#elif defined(__linux__)
#define KNIGHT_SYSTEM on_linux
#else
#define KNIGHT_SYSTEM on_bsd
#endif
#if defined(__i386__) || defined(_M_IX86)
#define KNIGHT_PROCESSOR i686
#elif (defined(__x86_64__) || defined(_M_X64)) && !defined(__ILP32__)
#define KNIGHT_PROCESSOR x86_64
#elif (defined(__aarch64__) || defined(_M_ARM64)) && !defined(__ILP32__) && !defined(__AARCH64EB__)
#define KNIGHT_PROCESSOR aarch64
#else
#define KNIGHT_PROCESSOR another
#endif
/* A compiler may stop at its first error, and may hide its warnings. A missing file gives both facts. */
#define KNIGHT_QUOTED(text) #text
#define KNIGHT_EXPANDED(text) KNIGHT_QUOTED(text)
#include KNIGHT_EXPANDED(Rust.KNIGHT_SYSTEM.KNIGHT_PROCESSOR)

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

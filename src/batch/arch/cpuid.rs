//! Whether AVX2 can run here, asked without the standard library.
#![expect(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv};
use core::sync::atomic::{AtomicU8, Ordering};

#[inline]
pub fn has_avx2() -> bool {
    const UNKNOWN: u8 = u8::MAX;
    // `cpuid` takes microseconds in a virtual machine. Threads that race store the same value.
    static SUPPORTED: AtomicU8 = AtomicU8::new(UNKNOWN);

    if cfg!(target_feature = "avx2") {
        return true;
    }
    if SUPPORTED.load(Ordering::Relaxed) == UNKNOWN {
        SUPPORTED.store(ask_processor().into(), Ordering::Relaxed);
    }
    SUPPORTED.load(Ordering::Relaxed) == 1
}

#[cold]
fn ask_processor() -> bool {
    const XGETBV_AND_AVX: u32 = (1 << 27) | (1 << 28);
    const SYSTEM_SAVES_XMM_AND_YMM: u64 = 0b110;
    const AVX2: u32 = 1 << 5;
    // SAFETY: every x86-64 processor has `cpuid`, though an SGX enclave may not
    // use it, and `xgetbv` runs only after `cpuid` has reported it enabled.
    unsafe {
        !cfg!(target_env = "sgx")
            && __cpuid(0).eax >= 7
            && __cpuid(1).ecx & XGETBV_AND_AVX == XGETBV_AND_AVX
            && _xgetbv(0) & SYSTEM_SAVES_XMM_AND_YMM == SYSTEM_SAVES_XMM_AND_YMM
            && __cpuid_count(7, 0).ebx & AVX2 != 0
    }
}

//! Which vectors to use on this x86-64 processor, asked without the standard library.
#![expect(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv, CpuidResult};
use core::sync::atomic::{AtomicU8, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vectors {
    None,
    Avx2,
    Avx512,
}

#[inline]
pub fn vectors() -> Vectors {
    // `cpuid` takes microseconds in a virtual machine. Threads that race store the same value.
    static KNOWN: AtomicU8 = AtomicU8::new(u8::MAX);

    if cfg!(miri) {
        return Vectors::None;
    }
    if cfg!(target_feature = "avx512bw") {
        return Vectors::Avx512;
    }
    let all = [Vectors::None, Vectors::Avx2, Vectors::Avx512];
    all.get(usize::from(KNOWN.load(Ordering::Relaxed))).copied().unwrap_or_else(|| {
        let built_for = if cfg!(target_feature = "avx2") { Vectors::Avx2 } else { Vectors::None };
        let vectors = ask_processor().max(built_for);
        KNOWN.store(vectors as u8, Ordering::Relaxed);
        vectors
    })
}

#[cold]
fn ask_processor() -> Vectors {
    const FMA_XGETBV_AVX_AND_F16C: u32 = (1 << 12) | (1 << 27) | (1 << 28) | (1 << 29);
    // SAFETY: every x86-64 processor has `cpuid`, though an SGX enclave may not
    // use it, and `xgetbv` runs only after `cpuid` has reported it enabled.
    unsafe {
        if cfg!(target_env = "sgx")
            || __cpuid(0).eax < 7
            || !has(__cpuid(1).ecx, FMA_XGETBV_AVX_AND_F16C)
        {
            return Vectors::None;
        }
        judge(__cpuid_count(7, 0), _xgetbv(0))
    }
}

/// From the extended features, and the registers that the operating system saves.
fn judge(features: CpuidResult, saved: u64) -> Vectors {
    const XMM_AND_YMM: u64 = 0b110;
    const MASKS_AND_ZMM: u64 = 0b1110_0000;
    const AVX2: u32 = 1 << 5;
    const AVX512_F_AND_BW: u32 = (1 << 16) | (1 << 30);
    // Not used, but it came with Ice Lake and Zen 4. Earlier processors lower their
    // clock for 512-bit vectors, which slows the rest of the program.
    const AVX512_VBMI2: u32 = 1 << 6;

    if !(has(saved, XMM_AND_YMM) && has(features.ebx, AVX2)) {
        Vectors::None
    } else if has(saved, MASKS_AND_ZMM)
        && has(features.ebx, AVX512_F_AND_BW)
        && has(features.ecx, AVX512_VBMI2)
    {
        Vectors::Avx512
    } else {
        Vectors::Avx2
    }
}

fn has<Bits: Copy + PartialEq + core::ops::BitAnd<Output = Bits>>(bits: Bits, all: Bits) -> bool {
    bits & all == all
}

#[cfg(test)]
mod tests {
    use super::{CpuidResult, Vectors, judge};

    #[test]
    fn avx512_needs_a_recent_processor_and_a_system_that_saves_its_registers() {
        let features = |ebx, ecx| CpuidResult { eax: 0, ebx, ecx, edx: 0 };
        let (avx2, avx512) = (1 << 5, (1 << 5) | (1 << 16) | (1 << 30));
        assert_eq!(judge(features(avx512, 1 << 6), 0xE7), Vectors::Avx512);
        assert_eq!(judge(features(avx512, 1 << 6), 0x07), Vectors::Avx2);
        assert_eq!(judge(features(avx512, 1 << 6), 0x03), Vectors::None);
        assert_eq!(judge(features(avx512, 0), 0xE7), Vectors::Avx2);
        assert_eq!(judge(features(avx2, 1 << 6), 0xE7), Vectors::Avx2);
        assert_eq!(judge(features(0, 0), 0xE7), Vectors::None);
    }
}

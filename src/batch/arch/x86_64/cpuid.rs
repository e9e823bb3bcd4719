//! Which vectors to use on this x86-64 processor, asked without the standard library.
#![expect(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv, CpuidResult};
use core::sync::atomic::{AtomicU8, Ordering};

use crate::batch::Backend;

/// The back end, as a number, once the processor has been asked. `cpuid` takes microseconds in
/// a virtual machine. Threads that race store the same value.
static KNOWN: AtomicU8 = AtomicU8::new(u8::MAX);

#[inline]
pub fn best() -> Backend {
    match KNOWN.load(Ordering::Relaxed) {
        known if known == Backend::Avx512 as u8 => Backend::Avx512,
        known if known == Backend::Avx2 as u8 => Backend::Avx2,
        known if known == Backend::Portable as u8 => Backend::Portable,
        _ => choose(),
    }
}

#[cold]
fn choose() -> Backend {
    let supported = match ask_processor() {
        _ if cfg!(miri) => Backend::Portable,
        _ if cfg!(target_feature = "avx512bw") => Backend::Avx512,
        Backend::Portable if cfg!(target_feature = "avx2") => Backend::Avx2,
        reported => reported,
    };
    // The benchmarks set `bench_avx2` to measure AVX2 on a processor that has more.
    let may_use_avx512 = cfg!(has_avx512_intrinsics) && !cfg!(bench_avx2);
    let best =
        if supported == Backend::Avx512 && !may_use_avx512 { Backend::Avx2 } else { supported };
    KNOWN.store(best as u8, Ordering::Relaxed);
    best
}

fn ask_processor() -> Backend {
    const FMA_XGETBV_AVX_AND_F16C: u32 = (1 << 12) | (1 << 27) | (1 << 28) | (1 << 29);
    // SAFETY: every x86-64 processor has `cpuid`, though Miri and SGX enclaves may not
    // use it, and `xgetbv` runs only after `cpuid` has reported it enabled.
    unsafe {
        if cfg!(any(miri, target_env = "sgx"))
            || __cpuid(0).eax < 7
            || !has(__cpuid(1).ecx, FMA_XGETBV_AVX_AND_F16C)
        {
            return Backend::Portable;
        }
        judge(__cpuid_count(7, 0), _xgetbv(0))
    }
}

/// From the extended features, and the registers that the operating system saves.
fn judge(features: CpuidResult, saved: u64) -> Backend {
    const XMM_AND_YMM: u64 = 0b110;
    const MASKS_AND_ZMM: u64 = 0b1110_0000;
    const AVX2: u32 = 1 << 5;
    const AVX512_F_AND_BW: u32 = (1 << 16) | (1 << 30);
    // Not used, but it came with Ice Lake and Zen 4. Earlier processors lower their
    // clock for 512-bit vectors, which slows the rest of the program.
    const AVX512_VBMI2: u32 = 1 << 6;

    if !(has(saved, XMM_AND_YMM) && has(features.ebx, AVX2)) {
        Backend::Portable
    } else if has(saved, MASKS_AND_ZMM)
        && has(features.ebx, AVX512_F_AND_BW)
        && has(features.ecx, AVX512_VBMI2)
    {
        Backend::Avx512
    } else {
        Backend::Avx2
    }
}

fn has<Bits: Copy + PartialEq + core::ops::BitAnd<Output = Bits>>(bits: Bits, all: Bits) -> bool {
    bits & all == all
}

#[cfg(test)]
mod tests {
    use super::{Backend, CpuidResult, judge};

    #[test]
    fn avx512_needs_a_recent_processor_and_a_system_that_saves_its_registers() {
        let features = |ebx, ecx| CpuidResult { eax: 0, ebx, ecx, edx: 0 };
        let (avx2, avx512) = (1 << 5, (1 << 5) | (1 << 16) | (1 << 30));
        assert_eq!(judge(features(avx512, 1 << 6), 0xE7), Backend::Avx512);
        assert_eq!(judge(features(avx512, 1 << 6), 0x07), Backend::Avx2);
        assert_eq!(judge(features(avx512, 1 << 6), 0x03), Backend::Portable);
        assert_eq!(judge(features(avx512, 0), 0xE7), Backend::Avx2);
        assert_eq!(judge(features(avx2, 1 << 6), 0xE7), Backend::Avx2);
        assert_eq!(judge(features(0, 0), 0xE7), Backend::Portable);
    }
}

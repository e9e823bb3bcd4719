//! The instruction sets, and which of them can run here.

// Soft-float targets have no vector registers, and so neither `sse2` nor `neon`.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", has_avx512_intrinsics))]
mod avx512;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod cpuid;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;

use super::Backend;
use super::job::Run;

/// Gives a back end's entry point if it can run on this machine.
type Detect = fn() -> Option<Run>;

/// The vector back ends of this build, the best first.
const BACKENDS: &[(Backend, Detect)] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", has_avx512_intrinsics))]
    (Backend::Avx512, avx512::detect),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    (Backend::Avx2, avx2::detect),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    (Backend::Neon, || (!cfg!(miri)).then_some(neon::run)),
];

/// The vector back ends that can run here, the best first.
#[inline]
pub fn available() -> impl Iterator<Item = (Backend, Run)> {
    BACKENDS.iter().filter_map(|&(backend, detect)| Some((backend, detect()?)))
}

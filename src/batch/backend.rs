//! The choice of instruction set.

use core::fmt;

use super::job::{Job, Run};

/// The instructions that batch queries run on. All give the same answers.
///
/// ```
/// println!("batches run on {}", knight_distance::Backend::detect());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// One query after another, on any processor.
    Portable,
    /// 256-bit vectors. Chosen at run time on x86-64, if both the
    /// processor and the operating system support it.
    Avx2,
    /// 512-bit vectors. Chosen when the build enables `avx512bw`, as
    /// `-C target-cpu=native` may from Rust 1.89.
    Avx512,
    /// 128-bit vectors, on 64-bit Arm.
    Neon,
}

/// The vector back ends of this build, the best first. Each gives its entry point
/// if it can run on this machine.
const VECTOR_BACKENDS: &[(Backend, Detect)] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "avx512bw"))]
    (Backend::Avx512, || Some(super::arch::avx512::run)),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    (Backend::Avx2, super::arch::avx2::detect),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    (Backend::Neon, || Some(super::arch::neon::run)),
];

type Detect = fn() -> Option<Run>;

/// The vector back ends that can run here, the best first.
#[inline]
pub(super) fn available() -> impl Iterator<Item = (Backend, Run)> {
    VECTOR_BACKENDS.iter().filter_map(|&(backend, detect)| Some((backend, detect()?)))
}

pub(super) fn run(job: Job<'_>) {
    match available().next() {
        Some((_, run)) => run(job),
        None => job.run_singly(),
    }
}

impl Backend {
    /// The back end that this program uses on this machine.
    #[must_use]
    pub fn detect() -> Backend {
        available().next().map_or(Backend::Portable, |(backend, _)| backend)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Backend::Portable => "portable",
            Backend::Avx2 => "AVX2",
            Backend::Avx512 => "AVX-512",
            Backend::Neon => "NEON",
        })
    }
}

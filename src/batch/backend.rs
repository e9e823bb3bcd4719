//! The choice of instruction set.

use core::fmt;

use super::arch;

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
    /// 512-bit vectors, from Rust 1.89. Chosen at run time from Ice Lake and Zen 4 on, if the
    /// operating system reports that it supports them, which macOS does not. A build that
    /// enables `avx512bw` always has them.
    Avx512,
    /// 128-bit vectors, on 64-bit Arm.
    Neon,
}

impl Backend {
    /// The back end that this program uses on this machine.
    #[must_use]
    pub fn detect() -> Backend {
        arch::best()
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

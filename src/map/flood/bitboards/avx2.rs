//! Runs a flood in AVX2, where the processor has it.
#![expect(unsafe_code, reason = "the instructions are chosen at run time")]

use crate::batch::Backend;

/// A value of this type is proof that the instructions can run.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Avx2> {
        matches!(Backend::detect(), Backend::Avx2 | Backend::Avx512).then_some(Avx2(()))
    }

    /// Whatever is inlined into `work` may use the instructions.
    #[inline]
    #[expect(clippy::unused_self, reason = "it proves AVX2")]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves AVX2.
        unsafe { run(work) }
    }
}

//! x86-64, where the instruction set is chosen at run time.
#![expect(unsafe_code, reason = "instructions that were detected")]

mod avx2;
#[cfg(has_avx512_intrinsics)]
mod avx512;
mod cpuid;

use crate::batch::Backend;
use crate::batch::job::{Ground, Slot, Starts};
use crate::geometry::square::Square;
pub use cpuid::best;

/// Answers a batch on the vectors that suit its length, and says whether there were any.
#[inline(always)]
pub fn run<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>>,
    to: &[Square],
    out: &mut [impl Slot],
) -> bool {
    #[cfg(has_avx512_intrinsics)]
    if to.len() > 2 * avx2::PIECE && best() == Backend::Avx512 {
        // SAFETY: it was detected just above.
        unsafe { avx512::run(ground, from, to, out) };
        return true;
    }
    run_on_avx2(ground, from, to, out)
}

#[inline(always)]
pub fn run_on_avx2<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>>,
    to: &[Square],
    out: &mut [impl Slot],
) -> bool {
    let can_run = to.len() >= avx2::PIECE && best() != Backend::Portable;
    if can_run {
        // SAFETY: it was detected just above, for AVX-512 comes only with AVX2.
        unsafe { avx2::run(ground, from, to, out) };
    }
    can_run
}

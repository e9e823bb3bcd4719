//! The batch loop, for any instruction set.
//!
//! Everything here is inlined into a back end's entry point, which is the only
//! function compiled with its instructions. Closures would not be, so there are none.

mod lanes;
mod simd;

use super::job::{Job, Starts};
use crate::board::{Board, Shape};
use lanes::Solver;
pub use simd::Simd;
pub(super) use simd::register_methods;

#[inline(always)]
pub fn run<const LANES: usize>(simd: impl Simd<LANES>, job: Job<'_>) {
    // A loop for each shape, so that none keeps another's constants in registers.
    match job.board.shape {
        Shape::Roomy => run_shaped(simd, Shape::Roomy, job),
        Shape::Narrow => run_shaped(simd, Shape::Narrow, job),
        strip => run_shaped(simd, strip, job),
    }
}

#[inline(always)]
fn run_shaped<const LANES: usize>(simd: impl Simd<LANES>, shape: Shape, job: Job<'_>) {
    let Job { board, mut from, mut to, mut out } = job;
    let solver = Solver::new(simd, Board { shape, ..board });
    while let Some((ends, later_ends)) = to.split_first_chunk() {
        let starts = match from {
            Starts::One(start) => simd.load(&[start; LANES]),
            Starts::Each(starts) => {
                let Some((starts, later_starts)) = starts.split_first_chunk() else { return };
                from = Starts::Each(later_starts);
                simd.load(starts)
            }
        };
        let Some((answers, later_answers)) = out.split_first_chunk_mut() else { return };
        simd.store(solver.distances(starts, simd.load(ends)), answers);
        (to, out) = (later_ends, later_answers);
    }
    Job { board, from, to, out }.run_singly();
}

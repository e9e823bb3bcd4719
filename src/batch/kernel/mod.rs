//! The batch loop, for any instruction set.
//!
//! Everything here is inlined into a back end's entry point, which is the only
//! function compiled with its instructions. Closures would not be, so there are none.

mod lanes;
mod simd;

use super::job::{Job, Starts};
use crate::geometry::board::Board;
use crate::geometry::shape::Shape;
use lanes::Kernel;
pub use simd::Simd;
pub(super) use simd::register_methods;

/// Once the sides add up to this, few random pairs are near each other.
const LARGE_SIDES: u64 = 128;

/// Answers as many whole vectors of queries as there are, and returns the rest.
/// If the lanes are too small for the board, that is all of them.
#[inline(always)]
pub fn run<S: Simd<LANES>, const LANES: usize>(simd: S, job: Job<'_>) -> Job<'_> {
    let Board { min, max, shape, .. } = job.board;
    let spans = u64::from(max.x.abs_diff(min.x)) + u64::from(max.y.abs_diff(min.y));
    let sums_fit = spans < 1 << (S::BITS - 1);
    // 16-bit lanes load with saturation, which must leave a square off the board.
    let limit = i32::MAX >> (32 - S::BITS);
    let loads_fit = -limit <= min.x.min(min.y) && max.x.max(max.y) < limit;
    // A loop for each case, so that none keeps another's constants in registers.
    match shape {
        _ if S::BITS < 32 && !(sums_fit && loads_fit) => job,
        Shape::Roomy if sums_fit => run_loop(simd, Shape::Roomy, true, job),
        Shape::Roomy => run_loop(simd, Shape::Roomy, false, job),
        Shape::Narrow => run_loop(simd, Shape::Narrow, S::BITS < 32, job),
        strip => run_loop(simd, strip, false, job),
    }
}

#[inline(always)]
fn run_loop<const LANES: usize>(
    simd: impl Simd<LANES>,
    shape: Shape,
    sums_fit: bool,
    job: Job<'_>,
) -> Job<'_> {
    let whole = job.to.len() / LANES * LANES;
    let (Job { board, mut from, mut to, mut out }, rest) = job.split_at(whole);
    let near_is_rare = board.width() + board.height() >= LARGE_SIDES;
    let kernel = Kernel { simd, board: Board { shape, ..board }, sums_fit, near_is_rare };
    let only_start = match from {
        Starts::One(start) => simd.load(&[start; LANES]),
        Starts::Each(_) => (simd.splat(0), simd.splat(0)),
    };
    while let Some((ends, later_ends)) = to.split_first_chunk() {
        let starts = match from {
            Starts::One(_) => only_start,
            Starts::Each(starts) => {
                let Some((starts, later_starts)) = starts.split_first_chunk() else { break };
                from = Starts::Each(later_starts);
                simd.load(starts)
            }
        };
        let Some((answers, later_answers)) = out.split_first_chunk_mut() else { break };
        simd.store(kernel.distances(starts, simd.load(ends)), answers);
        (to, out) = (later_ends, later_answers);
    }
    rest
}

impl Job<'_> {
    /// The first `count` queries, and the rest.
    #[inline(always)]
    fn split_at(self, count: usize) -> (Self, Self) {
        let Job { board, from, to, out } = self;
        let later_from = match from {
            Starts::One(_) => from,
            Starts::Each(each) => Starts::Each(each.get(count..).unwrap_or_default()),
        };
        let (to, later_to) = to.split_at_checked(count).unwrap_or_default();
        let (out, later_out) = out.split_at_mut_checked(count).unwrap_or_default();
        (
            Job { board, from, to, out },
            Job { board, from: later_from, to: later_to, out: later_out },
        )
    }
}

//! The batch loop, for any instruction set.
//!
//! Everything here is inlined into a back end's entry point, which is the only
//! function compiled with its instructions. Closures would not be, so there are none.

mod board;
mod plane;
mod simd;

use core::hint::black_box;

use super::job::{Slot, Starts};
use crate::geometry::square::Square;
pub use board::{Shaped, Short, Vast};
pub use plane::Plane;
pub(super) use simd::register_methods;
pub use simd::{Lanes, Simd};

/// Two vectors of journeys, whose answers fill one vector of 32-bit lanes.
#[derive(Clone, Copy)]
pub struct Group<Vector> {
    from: [Vector; 2],
    to: [Vector; 2],
}

/// The distances on some ground.
pub trait Kernel<const PIECE: usize, S: Simd<PIECE>>: Copy {
    const HAS_SHORTCUT: bool = false;

    fn group(self, simd: S, group: Group<S::Vector>) -> S::Vector;

    /// Where the numbers are small enough, this takes one vector of 16-bit lanes.
    fn two_groups(self, simd: S, groups: [Group<S::Vector>; 2]) -> [S::Vector; 2];

    /// A quicker `two_groups` that may decline.
    #[inline(always)]
    fn shortcut(self, _: S, _: [Group<S::Vector>; 2]) -> Option<[S::Vector; 2]> {
        None
    }
}

/// Calls `$run`, which is generic over the kernel, with the one that suits the ground.
macro_rules! with_kernel {
    ($run:ident($ground:expr, $($argument:expr),*)) => {{
        use $crate::batch::job::Ground;
        use $crate::batch::kernel::{Plane, Shaped, Short, Vast};
        use $crate::geometry::shape::Shape;
        match $ground {
            Ground::Plane => $run(Plane, $($argument),*),
            Ground::Board(board) if board.shape != Shape::Roomy => $run(Shaped::<false>(board), $($argument),*),
            Ground::Board(board) if Short::suits(board) => $run(Short(board), $($argument),*),
            Ground::Board(board) if Vast::suits(board) => $run(Vast(board), $($argument),*),
            Ground::Board(board) => $run(Shaped::<true>(board), $($argument),*),
        }
    }};
}
pub(super) use with_kernel;

/// Answers a batch of at least `PIECE` queries. Where the length is no multiple of a vector's,
/// the last vector overlaps the one before, so no query is left over.
#[inline(always)]
pub fn run<const PIECE: usize, S: Simd<PIECE>, K: Kernel<PIECE, S>>(
    simd: S,
    kernel: K,
    from: Starts<'_>,
    to: &[Square],
    out: &mut [impl Slot],
) -> Option<()> {
    // The caller has checked this. Knowing it, the compiler drops the checks below.
    let last_piece = to.len().checked_sub(PIECE).filter(|_| from.match_up(to, out))?;
    let (last_group, mut at) = (last_piece.saturating_sub(PIECE), 0);
    while at < last_group {
        let second = at.wrapping_add(2 * PIECE).min(last_group);
        let pieces = [[at, at.wrapping_add(PIECE)], [second, second.wrapping_add(PIECE)]];
        let groups = [load(simd, from, to, pieces[0])?, load(simd, from, to, pieces[1])?];
        let answers = match kernel.shortcut(simd, groups) {
            Some(answers) => answers,
            None if !K::HAS_SHORTCUT => kernel.two_groups(simd, groups),
            // Loading the squares again spares the shortcut the registers that would keep them.
            None => {
                let [first, second] =
                    [black_box(at), black_box(second)].map(|it| [it, it.wrapping_add(PIECE)]);
                kernel
                    .two_groups(simd, [load(simd, from, to, first)?, load(simd, from, to, second)?])
            }
        };
        store(simd, answers[0], out, pieces[0])?;
        store(simd, answers[1], out, pieces[1])?;
        at = second.wrapping_add(2 * PIECE);
    }
    if at < to.len() {
        let pieces = [last_group, last_piece];
        store(simd, kernel.group(simd, load(simd, from, to, pieces)?), out, pieces)?;
    }
    Some(())
}

/// The journeys that start at these two indexes.
#[inline(always)]
fn load<const PIECE: usize, S: Simd<PIECE>>(
    simd: S,
    from: Starts<'_>,
    to: &[Square],
    pieces: [usize; 2],
) -> Option<Group<S::Vector>> {
    let from = match from {
        Starts::One(square) => [simd.repeat(square); 2],
        Starts::Each(squares) => load_squares(simd, squares, pieces)?,
    };
    Some(Group { from, to: load_squares(simd, to, pieces)? })
}

#[inline(always)]
fn load_squares<const PIECE: usize, S: Simd<PIECE>>(
    simd: S,
    squares: &[Square],
    [first, second]: [usize; 2],
) -> Option<[S::Vector; 2]> {
    Some([
        simd.load(squares.get(first..first.wrapping_add(PIECE))?.first_chunk()?),
        simd.load(squares.get(second..second.wrapping_add(PIECE))?.first_chunk()?),
    ])
}

#[inline(always)]
fn store<const PIECE: usize, S: Simd<PIECE>>(
    simd: S,
    answers: S::Vector,
    out: &mut [impl Slot],
    [first, second]: [usize; 2],
) -> Option<()> {
    let answers = simd.unload(answers);
    for (at, piece) in [(first, answers[0]), (second, answers[1])] {
        let slots: &mut [_; PIECE] = out.get_mut(at..at.wrapping_add(PIECE))?.first_chunk_mut()?;
        *slots = piece.map(Slot::holding);
    }
    Some(())
}

impl<Vector: Copy> Group<Vector> {
    /// Every bit that a coordinate has.
    #[inline(always)]
    fn all_bits(self, l: impl Lanes<Vector = Vector>) -> Vector {
        l.or(l.or(self.from[0], self.from[1]), l.or(self.to[0], self.to[1]))
    }
}

//! Greedy reduction, in bulk.
//!
//! A greedy walk makes two kinds of move. A *forward* move, (2,1) or (1,2),
//! brings both offsets closer and shortens their sum by 3. A *sideways* move,
//! (2,-1), gives back one square of a short offset that has run out, and
//! shortens the sum by 1. Counting each kind takes the place of the loop.

use super::thirds::{third_u8, third_u32, third_u64};
use crate::solver::table;
use crate::solver::table::layout::{Residual, STRIDE};

/// How far apart two squares are on each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset<Int> {
    pub x: Int,
    pub y: Int,
}

/// Moves that start a shortest route, and the offset that they leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reduction<Int> {
    pub moves: Int,
    pub residual: Residual,
}

/// A `const fn` cannot be generic over arithmetic, so a macro serves every width.
macro_rules! reduction {
    ($int:ty, $third:ident) => {
        #[allow(clippy::cast_possible_truncation, reason = "only window offsets are cut down")]
        impl Offset<$int> {
            #[inline]
            pub const fn long(self) -> $int {
                if self.x < self.y { self.y } else { self.x }
            }

            #[inline]
            pub const fn short(self) -> $int {
                if self.x < self.y { self.x } else { self.y }
            }

            /// The most forward moves that fit. Near the diagonal that is a third of
            /// the sum. Near the axis it is fewer, as each needs a square of short offset.
            #[inline]
            pub const fn gains(self) -> $int {
                let (long, short) = (self.long(), self.short());
                let lead = long.wrapping_sub(short);
                if lead >= short {
                    // The short offset runs out first; then a stride takes a move of each kind.
                    short.wrapping_add((lead - short) / STRIDE as $int)
                } else {
                    // The sum may not fit the integer. It falls `short - lead` below `3 * short`.
                    (short - 1).wrapping_sub($third(short - lead - 1))
                }
            }

            /// Walks into the window, given [`Self::gains`]. Without any, as from (3,0), the
            /// residual lies one move further out, and the count wraps to -1.
            // Inlined, it cancels against the lookup; the optimiser judges its size before that.
            #[inline(always)]
            pub const fn reduce(self, gains: $int) -> Reduction<$int> {
                // Each forward move takes 1 from the short offset and each sideways
                // move gives 1 back. The walk stops one forward move early.
                // In 64 bits, `saturating_sub` is compiled to a branch, which is mispredicted.
                let short = self.short();
                let sideways = (if gains > short { gains } else { short }) - short;
                let moves = gains.wrapping_sub(1).wrapping_add(sideways);
                // Every move takes 1 from the sum, and a forward move 2 more. The
                // sum may wrap, but what is left of it is small, and so exact.
                let sum = self.x.wrapping_add(self.y);
                let lead = sum.wrapping_sub(gains.wrapping_mul(2)).wrapping_sub(moves);
                Reduction { moves, residual: Residual { lead: lead as u32 } }
            }

            /// The distance of an offset that is not near: reduce, then look up.
            #[inline(always)]
            pub const fn far_distance(self, gains: $int) -> $int {
                let Reduction { moves, residual } = self.reduce(gains);
                moves.wrapping_add(table::residual(residual) as $int)
            }
        }
    };
}

reduction!(u8, third_u8);
reduction!(u32, third_u32);
reduction!(u64, third_u64);

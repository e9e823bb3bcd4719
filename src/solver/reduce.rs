//! Greedy reduction, in bulk.
//!
//! A greedy walk makes two kinds of move. A *forward* move, (2,1) or (1,2),
//! brings both offsets closer and shortens their sum by 3. A *sideways* move,
//! (2,-1), gives back one square of a short offset that has run out, and
//! shortens the sum by 1. Counting each kind takes the place of the loop.

use crate::solver::arithmetic::{WIDE, third_by_widening, third_u32, third_u64};
use crate::table::layout::{Cell, Landing, REACH, STRIDE};

/// How far apart two squares are on each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset<Word> {
    pub x: Word,
    pub y: Word,
}

/// Moves that start a shortest route, and the offset that they leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reduction<Word, Residual> {
    pub moves: Word,
    /// Inside the window.
    pub residual: Residual,
}

/// A `const fn` cannot be generic over arithmetic, so a macro serves both widths.
macro_rules! reduction {
    ($word:ty, $third:ident) => {
        #[allow(clippy::cast_possible_truncation, reason = "only window offsets are narrowed")]
        impl Offset<$word> {
            #[inline]
            pub const fn long(self) -> $word {
                if self.x < self.y { self.y } else { self.x }
            }

            #[inline]
            pub const fn short(self) -> $word {
                if self.x < self.y { self.x } else { self.y }
            }

            #[inline]
            pub const fn wrapping_sum(self) -> $word {
                self.x.wrapping_add(self.y)
            }

            /// Whether to look the offset up as it is. One `or` is cheaper than a
            /// maximum, and passes the whole window but (4,2), (4,3), (5,2) and
            /// (5,3), each of which is one move from a landing.
            #[inline]
            pub const fn is_near(self) -> bool {
                self.x | self.y <= REACH as $word
            }

            /// Arbitrary outside the window.
            #[inline]
            pub const fn cell(self) -> Cell {
                Cell::new(self.x as u32, self.y as u32)
            }

            /// Walks to a landing. The result is arbitrary for a near offset.
            // Inlined, it cancels against the lookup; the optimiser judges its size before that.
            #[inline(always)]
            pub const fn reduce(self) -> Reduction<$word, Landing> {
                // Each forward move takes 1 from the short offset and each sideways
                // move gives 1 back. The walk stops one forward move early.
                let gains = self.gains();
                let sideways = gains.saturating_sub(self.short());
                let moves = gains.wrapping_sub(1).wrapping_add(sideways);
                // Every move takes 1 from the sum, and a forward move 2 more. The
                // sum may wrap, but what is left of it is small, and so exact.
                let lead =
                    self.wrapping_sum().wrapping_sub(gains.wrapping_mul(2)).wrapping_sub(moves);
                Reduction { moves, residual: Landing { lead: lead as u32 } }
            }

            /// [`Self::gains`] without a carry out of the word.
            #[inline]
            pub(super) const fn gains_in_word(self) -> $word {
                let (long, short) = (self.long(), self.short());
                let lead = long.wrapping_sub(short);
                if lead >= short {
                    // The short offset runs out first; then (4,0) takes a move of each kind.
                    short.wrapping_add((lead - short) / STRIDE as $word)
                } else {
                    // A third of the sum, which falls `short - lead` below `3 * short`.
                    (short - 1).wrapping_sub($third(short - lead - 1))
                }
            }
        }
    };
}

reduction!(u32, third_u32);
reduction!(u64, third_u64);

impl Offset<u32> {
    /// The most forward moves that fit. Near the diagonal that is a third of
    /// the sum. Near the axis it is fewer, as each needs a square of short offset.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a third of a 33-bit sum fits u32")]
    pub(super) const fn gains(self) -> u32 {
        if !WIDE {
            return self.gains_in_word();
        }
        let sum = self.x as u64 + self.y as u64;
        let near_diagonal = third_by_widening(sum);
        let near_axis = (sum + self.short() as u64) / STRIDE as u64;
        (if near_diagonal < near_axis { near_diagonal } else { near_axis }) as u32
    }

    /// Walks along a strip two squares wide, where every move advances 2 and
    /// changes lane.
    #[inline]
    pub const fn reduce_on_strip(self) -> Reduction<u32, Offset<u32>> {
        Reduction {
            moves: self.long() / STRIDE * 2,
            residual: Offset { x: self.long() % STRIDE, y: self.short() },
        }
    }
}

impl Offset<u64> {
    /// As for `u32`, with the carry of the sum kept by hand.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a quarter of three words fits one")]
    pub(super) const fn gains(self) -> u64 {
        if !WIDE {
            return self.gains_in_word();
        }
        // 2^64 is 3 * (u64::MAX / 3) + 1, and a sum that carries has room for the 1.
        let (sum, carry) = self.x.overflowing_add(self.y);
        let near_diagonal = sum.wrapping_add(carry as u64) / 3 + carry as u64 * (u64::MAX / 3);
        let near_axis =
            ((self.x as u128 + self.y as u128 + self.short() as u128) / STRIDE as u128) as u64;
        if near_diagonal < near_axis { near_diagonal } else { near_axis }
    }
}

//! A piece's steps on a *tile*: 8 x 8 squares, as the bits of a `u64` from a1 to h8.

use crate::leaper::Leaper;

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// One of a piece's two steps, as shifts of a bitboard. It is shorter than a tile's side.
#[derive(Clone, Copy)]
pub struct Step {
    /// The bits that a square moves by, for a step along its rank and for one along its file.
    pub across: u32,
    pub along: u32,
    /// The squares that a step to the left takes out of their tile, and those for a step to the right.
    pub left_edge: u64,
    pub right_edge: u64,
}

impl Step {
    /// The short step and the long one.
    #[inline]
    pub fn both(leaper: Leaper) -> [Step; 2] {
        [Step::new(leaper.steps().0), Step::new(leaper.steps().1)]
    }

    #[inline]
    fn new(squares: u16) -> Step {
        let across = u32::from(squares) % 8;
        let left_edge = FILE_A.wrapping_mul(!(u64::MAX << across));
        Step { across, along: 8 * across, left_edge, right_edge: left_edge << (8 - across) }
    }

    /// Where the step leads to either side: in the tile to the left, this one, and the one to the right.
    #[inline(always)]
    pub fn sideways(self, squares: u64) -> [u64; 3] {
        let Step { across, left_edge, right_edge, .. } = self;
        let back = 8_u32.wrapping_sub(across);
        [
            (squares & left_edge).wrapping_shl(back),
            (squares & !left_edge).wrapping_shr(across)
                | (squares & !right_edge).wrapping_shl(across),
            (squares & right_edge).wrapping_shr(back),
        ]
    }

    /// Where the step leads up or down: in the tile below, this one, and the one above.
    #[inline(always)]
    pub fn vertically(self, squares: u64) -> [u64; 3] {
        let (down, up) = (squares.wrapping_shr(self.along), squares.wrapping_shl(self.along));
        // A rotation is the shift, and the squares that the shift pushes out.
        [squares.rotate_right(self.along) ^ down, down | up, squares.rotate_left(self.along) ^ up]
    }
}

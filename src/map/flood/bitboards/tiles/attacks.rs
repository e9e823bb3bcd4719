//! All the moves from some squares of a tile, into it and its eight neighbours.

use core::array;

use super::{load, store};
use crate::bits::tile::Step;

/// A tile's *state* is two bitboards: the squares that are still open, and those of them that
/// the next ring has reached.
pub const STATE_WORDS: usize = 4;
pub const OPEN: usize = 0;
pub const REACHED: usize = 1;

/// What the flood needs from an instruction set.
pub trait Attacks: Copy {
    /// A bitboard for each of three tiles side by side, from the left.
    type Row;

    /// Where pieces on these squares can move: the row below their tile, its own, and the one above.
    fn rows(self, squares: u64) -> [Self::Row; 3];

    /// Adds the open squares of a row to the states of its tiles. Returns a bit for each tile
    /// that the ring had not reached before, the lowest for the left.
    fn reach(self, states: &mut [u32; 3 * STATE_WORDS], row: Self::Row) -> u32;
}

/// The short step and the long one.
#[derive(Clone, Copy)]
pub struct Portable(pub [Step; 2]);

impl Attacks for Portable {
    type Row = [u64; 3];

    #[inline(always)]
    fn rows(self, squares: u64) -> [[u64; 3]; 3] {
        let Portable([short, long]) = self;
        // The short step to the side goes with the long one up or down, and the long with the short.
        let tall = short.sideways(squares).map(|column| vertically(long, column));
        let wide = long.sideways(squares).map(|column| vertically(short, column));
        array::from_fn(|row| array::from_fn(|column| tall[column][row] | wide[column][row]))
    }

    #[inline(always)]
    fn reach(self, states: &mut [u32; 3 * STATE_WORDS], row: [u64; 3]) -> u32 {
        let (left, rest) = states.split_at_mut(STATE_WORDS);
        let (middle, right) = rest.split_at_mut(STATE_WORDS);
        let bits =
            [reach(left, row[0]), reach(middle, row[1]), reach(right, row[2])].map(u32::from);
        bits[0] | bits[1] << 1 | bits[2] << 2
    }
}

/// Where a step leads up or down: in the tile below, this one, and the one above.
#[inline(always)]
fn vertically(step: Step, squares: u64) -> [u64; 3] {
    let (down, up) = (squares.wrapping_shr(step.along), squares.wrapping_shl(step.along));
    // A rotation is the shift, and the squares that the shift pushes out.
    [squares.rotate_right(step.along) ^ down, down | up, squares.rotate_left(step.along) ^ up]
}

/// [`Attacks::reach`] for one tile.
#[inline(always)]
pub fn reach(state: &mut [u32], squares: u64) -> bool {
    let before = load(state, REACHED);
    let after = before | (squares & load(state, OPEN));
    store(state, REACHED, after);
    // `after` has every bit of `before`, so this says that only `before` is 0, in one comparison.
    after.wrapping_sub(1) < before.wrapping_sub(1)
}

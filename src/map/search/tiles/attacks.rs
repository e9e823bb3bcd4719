//! All the moves from some squares of a tile, into it and its eight neighbours.

use super::{load, store};

/// A tile's *state* is two bitboards: the squares that are still open, and those of them that
/// the next ring has reached.
pub const STATE_WORDS: usize = 4;
pub const OPEN: usize = 0;
pub const REACHED: usize = 1;

pub const FILE_A: u64 = 0x0101_0101_0101_0101;
pub const FILE_H: u64 = FILE_A << 7;
pub const FILES_AB: u64 = FILE_A | FILE_A << 1;
pub const FILES_GH: u64 = FILE_H | FILE_H >> 1;

/// What the flood needs from an instruction set.
pub trait Attacks: Copy {
    /// A bitboard for each of three tiles side by side, from the left.
    type Row;

    /// Where knights on these squares can move: the row below their tile, its own, and the one above.
    fn rows(self, squares: u64) -> [Self::Row; 3];

    /// Adds the open squares of a row to the states of its tiles. Returns a bit for each tile
    /// that the ring had not reached before, the lowest for the left.
    fn reach(self, states: &mut [u32; 3 * STATE_WORDS], row: Self::Row) -> u32;
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Attacks for Portable {
    type Row = [u64; 3];

    #[inline(always)]
    fn rows(self, squares: u64) -> [[u64; 3]; 3] {
        let one_across = [
            (squares & FILE_A) << 7,
            (squares & !FILE_A) >> 1 | (squares & !FILE_H) << 1,
            (squares & FILE_H) >> 7,
        ];
        let two_across = [
            (squares & FILES_AB) << 6,
            (squares & !FILES_AB) >> 2 | (squares & !FILES_GH) << 2,
            (squares & FILES_GH) >> 6,
        ];
        // One file across goes with two ranks up or down, and two files with one. A rank is 8 bits.
        let row = |shift: fn(u64, u64) -> u64| {
            let column = |at: usize| shift(one_across[at % 3], two_across[at % 3]);
            [column(0), column(1), column(2)]
        };
        [
            row(|one, two| one << 48 | two << 56),
            row(|one, two| one << 16 | one >> 16 | two << 8 | two >> 8),
            row(|one, two| one >> 48 | two >> 56),
        ]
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

/// [`Attacks::reach`] for one tile.
#[inline(always)]
pub fn reach(state: &mut [u32], squares: u64) -> bool {
    let before = load(state, REACHED);
    let after = before | (squares & load(state, OPEN));
    store(state, REACHED, after);
    // `after` has every bit of `before`, so this says that only `before` is 0, in one comparison.
    after.wrapping_sub(1) < before.wrapping_sub(1)
}

//! From one ring to the next.

use super::{Layout, load, store, window};

/// A tile's *state* is two bitboards: the squares that are still open, and those of them that
/// the next ring has reached.
const STATE_WORDS: usize = 4;
const OPEN: usize = 0;
const REACHED: usize = 1;

/// A tile's part of a ring is a bitboard, and then the tile's number.
const PART_WORDS: usize = 3;

/// Tiles are written to the list before it is known whether they belong, so it has room to spare.
const SPARE: usize = 16;

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
const FILES_AB: u64 = FILE_A | FILE_A << 1;
const FILES_GH: u64 = FILE_H | FILE_H >> 1;

pub struct Rings<'memory> {
    columns: usize,
    /// Before the first tile's state and after the last stands a border of closed ones, a row
    /// and one more. So a tile's number is the place of its lower left neighbour's state.
    states: &'memory mut [u32],
    /// The first `listed` are the tiles that the next ring has reached.
    list: &'memory mut [u32],
    listed: usize,
    parts: &'memory mut [u32],
}

impl<'memory> Rings<'memory> {
    /// The words of the states, the list and the parts.
    #[inline]
    fn sizes(Layout { columns, tiles, .. }: Layout) -> [usize; 3] {
        let with_borders = tiles.wrapping_add(columns.wrapping_add(1).wrapping_mul(2));
        [
            with_borders.wrapping_mul(STATE_WORDS),
            tiles.wrapping_add(SPARE),
            tiles.wrapping_mul(PART_WORDS),
        ]
    }

    #[inline]
    pub fn words(layout: Layout) -> usize {
        Rings::sizes(layout).into_iter().fold(0, usize::wrapping_add)
    }

    /// With every square closed.
    pub fn new(layout: Layout, memory: &'memory mut [u32]) -> Self {
        let [for_states, for_list, _] = Rings::sizes(layout);
        let (states, rest) = memory.split_at_mut_checked(for_states).unwrap_or_default();
        let (list, parts) = rest.split_at_mut_checked(for_list).unwrap_or_default();
        states.fill(0);
        Rings { columns: layout.columns, states, list, listed: 0, parts }
    }

    #[inline(always)]
    fn state(&mut self, tile: usize) -> Option<&mut [u32; STATE_WORDS]> {
        let place = tile.wrapping_add(self.columns).wrapping_add(1);
        window(self.states, place.wrapping_mul(STATE_WORDS))
    }

    #[inline]
    pub fn open(&mut self, tile: usize, squares: u64) {
        if let Some(state) = self.state(tile) {
            store(state, OPEN, squares);
        }
    }

    /// Adds a square to the first ring if it is open, and says whether it is.
    pub fn start_at(&mut self, tile: usize, square: u64) -> bool {
        let Some(state) = self.state(tile) else { return false };
        let is_open = load(state, OPEN) & square != 0;
        if reach(state, 0, square) {
            if let Some(entry) = self.list.get_mut(self.listed) {
                *entry = tile as u32;
            }
            self.listed = self.listed.wrapping_add(1);
        }
        is_open
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.listed == 0
    }

    /// Gives `visit` each tile's part of the next ring, and finds the ring after it.
    #[inline(always)]
    pub fn advance(&mut self, mut visit: impl FnMut(usize, u64)) -> Option<()> {
        // The whole ring is closed before any of it moves on, so that none of it is reached again.
        let count = core::mem::take(&mut self.listed);
        for index in 0..count {
            let tile = *self.list.get(index)?;
            let state = self.state(tile as usize)?;
            let squares = load(state, REACHED);
            let still_open = load(state, OPEN) & !squares;
            store(state, OPEN, still_open);
            store(state, REACHED, 0);
            let part = window::<PART_WORDS>(self.parts, index.wrapping_mul(PART_WORDS))?;
            store(part, 0, squares);
            part[2] = tile;
            visit(tile as usize, squares);
        }
        for index in 0..count {
            let part = window::<PART_WORDS>(self.parts, index.wrapping_mul(PART_WORDS))?;
            let (squares, tile) = (load(part, 0), part[2]);
            self.move_from(tile as usize, squares)?;
        }
        Some(())
    }

    /// Makes every move from some squares of a tile, into it and its eight neighbours.
    #[inline(always)]
    fn move_from(&mut self, tile: usize, squares: u64) -> Option<()> {
        let list = window::<SPARE>(self.list, self.listed)?;
        let mut added = 0;
        for (row, targets) in (0..3_usize).zip(attacks(squares)) {
            let place = tile.wrapping_add(row.wrapping_mul(self.columns));
            let states =
                window::<{ 3 * STATE_WORDS }>(self.states, place.wrapping_mul(STATE_WORDS))?;
            for (column, target) in (0..3).zip(targets) {
                // A branch here would be mispredicted, so the tile is written either way.
                list[added % SPARE] =
                    place.wrapping_sub(self.columns).wrapping_add(column).wrapping_sub(1) as u32;
                added += usize::from(reach(states, column, target));
            }
        }
        self.listed = self.listed.wrapping_add(added);
        Some(())
    }
}

/// Adds the open ones of some squares to the `index`th of some states, and says whether they
/// are the first that the ring has reached there.
#[inline(always)]
fn reach(states: &mut [u32], index: usize, squares: u64) -> bool {
    let before = load(states, 2 * index + REACHED);
    let after = before | squares & load(states, 2 * index + OPEN);
    store(states, 2 * index + REACHED, after);
    // `after` has every bit of `before`, so this says that only `before` is 0, in one comparison.
    after.wrapping_sub(1) < before.wrapping_sub(1)
}

/// Where knights on these squares can move: the three tiles of the row below, of their own row
/// and of the row above, each from the left.
#[inline(always)]
fn attacks(squares: u64) -> [[u64; 3]; 3] {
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
    let each_column =
        |shift: fn(u64, u64) -> u64| [0, 1, 2].map(|at| shift(one_across[at], two_across[at]));
    [
        each_column(|one, two| one << 48 | two << 56),
        each_column(|one, two| one << 16 | one >> 16 | two << 8 | two >> 8),
        each_column(|one, two| one >> 48 | two >> 56),
    ]
}

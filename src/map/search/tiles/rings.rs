//! From one ring to the next.

use super::{Layout, load, store, window};

/// A tile's *state* is two bitboards: the squares that are still open, and those of them that
/// the next ring has reached.
const STATE_WORDS: usize = 4;
const OPEN: usize = 0;
const REACHED: usize = 1;

/// A tile's part of a ring is a bitboard, and then the tile's number. Once the part has moved on,
/// its first word has a bit for each of the nine tiles that it was the first to reach.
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

    /// Closes the squares that have been reached, and gives each tile's part of them. They are
    /// the next ring, and it is `None` if there are none.
    #[inline(always)]
    pub fn close_ring(&mut self) -> Option<impl Iterator<Item = (usize, u64)> + Clone> {
        let parts = self.parts.get_mut(..self.listed.wrapping_mul(PART_WORDS))?;
        let states = self.states.get_mut(self.columns.wrapping_add(1).wrapping_mul(STATE_WORDS)..)?;
        for (part, &tile) in parts.chunks_exact_mut(PART_WORDS).zip(&*self.list) {
            let state = window::<STATE_WORDS>(states, (tile as usize).wrapping_mul(STATE_WORDS))?;
            let (open, squares) = (load(state, OPEN), load(state, REACHED));
            store(state, OPEN, open ^ squares);
            store(state, REACHED, 0);
            store(part, 0, squares);
            part[2] = tile;
        }
        let parts = parts.chunks_exact(PART_WORDS).map(|part| (part[2] as usize, load(part, 0)));
        (self.listed > 0).then_some(parts)
    }

    /// Makes every move from the ring that has just been closed.
    #[inline(always)]
    pub fn move_on(&mut self) -> Option<()> {
        let parts = self.parts.get_mut(..self.listed.wrapping_mul(PART_WORDS))?;
        for part in parts.chunks_exact_mut(PART_WORDS) {
            let mut newly_reached = 0;
            for (row, targets) in (0..3_usize).zip(attacks(load(part, 0))) {
                let place = (part[2] as usize).wrapping_add(row.wrapping_mul(self.columns));
                let states = window::<{ 3 * STATE_WORDS }>(self.states, place.wrapping_mul(STATE_WORDS))?;
                for (column, target) in (0..3).zip(targets) {
                    newly_reached = newly_reached << 1 | u32::from(reach(states, column, target));
                }
            }
            part[0] = newly_reached;
        }
        // The list has a loop of its own. Where a tile goes in it depends on the tiles before, and
        // the loads above would have to wait for that.
        self.listed = 0;
        for part in parts.chunks_exact(PART_WORDS) {
            let (list, mut added) = (window::<SPARE>(self.list, self.listed)?, 0);
            for neighbour in 0..9_usize {
                let place = (neighbour / 3).wrapping_mul(self.columns).wrapping_add(neighbour % 3);
                // A branch here would be mispredicted, so the tile is written either way.
                list[added % SPARE] = part[2].wrapping_add(place.wrapping_sub(self.columns).wrapping_sub(1) as u32);
                added += (part[0] >> (8 - neighbour) & 1) as usize;
            }
            self.listed = self.listed.wrapping_add(added);
        }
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

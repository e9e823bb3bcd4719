//! From one ring to the next.

use super::attacks::{self, Attacks, OPEN, REACHED, STATE_WORDS};
use super::{Layout, load, store, words_at};
use crate::invariant::surely;

/// A tile's part of a ring is a bitboard, and then the tile's number. Once the part has moved on,
/// its first word has a bit for each of the nine tiles that it was the first to reach.
const PART_WORDS: usize = 3;

/// Tiles are written to the list before it is known whether they belong, so it has room to spare.
const SPARE: usize = 16;

/// The open squares of a tile before the flood asks about it. A ring that comes to a tile
/// leaves it at least one square short of this.
const UNTOUCHED: u64 = u64::MAX;

/// For three bits, the lowest for the left: the columns that have one, and last how many they are.
const COLUMNS: [[u32; 4]; 8] = {
    let (mut table, mut bits) = ([[0; 4]; 8], 0);
    while bits < 8 {
        let (mut column, mut count) = (0, 0);
        while column < 3 {
            table[bits][count] = column;
            count += bits >> column & 1;
            column += 1;
        }
        table[bits][3] = count as u32;
        bits += 1;
    }
    table
};

pub struct Rings<'memory> {
    columns: usize,
    /// Before the first tile's state and after the last stands a border of closed ones, a row
    /// and one more. So a tile's number is the place of its lower left neighbour's state.
    states: &'memory mut [u32],
    /// The first `listed` are the tiles that the next ring has reached.
    list: &'memory mut [u32],
    listed: usize,
    parts: &'memory mut [u32],
    /// How many more tiles to ask about as rings reach them. It is `None` once all are known.
    patience: Option<usize>,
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

    /// With no tile asked about.
    pub fn new(layout: Layout, memory: &'memory mut [u32]) -> Self {
        let [for_states, for_list, _] = Rings::sizes(layout);
        let (states, rest) = surely(memory.split_at_mut_checked(for_states)).unwrap_or_default();
        let (list, parts) = surely(rest.split_at_mut_checked(for_list)).unwrap_or_default();
        let border = layout.columns.wrapping_add(1);
        let on_board = border..border.wrapping_add(layout.tiles);
        for (place, state) in (0..usize::MAX).zip(states.chunks_exact_mut(STATE_WORDS)) {
            store(state, OPEN, if on_board.contains(&place) { UNTOUCHED } else { 0 });
            store(state, REACHED, 0);
        }
        let patience = Some(layout.tiles / 16 + 4);
        Rings { columns: layout.columns, states, list, listed: 0, parts, patience }
    }

    #[inline(always)]
    fn state(&mut self, tile: usize) -> Option<&mut [u32; STATE_WORDS]> {
        let place = tile.wrapping_add(self.columns).wrapping_add(1);
        words_at(self.states, place.wrapping_mul(STATE_WORDS))
    }

    /// Whether each tile may have a square that a ring has reached.
    pub fn touched(&self) -> impl Iterator<Item = bool> + Clone {
        let states = self.states.chunks_exact(STATE_WORDS).skip(self.columns.wrapping_add(1));
        states.map(|state| load(state, OPEN) != UNTOUCHED)
    }

    /// Once the flood is plainly not shut in, asks about all the other tiles. It is quicker to
    /// do that in order, since `blocked` usually reads an array.
    #[inline(always)]
    pub fn ask_ahead(&mut self, free_squares: impl Fn(u32) -> u64) {
        if self.patience == Some(0) {
            self.patience = None;
            let states = self.states.chunks_exact_mut(STATE_WORDS);
            for (tile, state) in (0..u32::MAX).zip(states.skip(self.columns.wrapping_add(1))) {
                if load(state, OPEN) == UNTOUCHED {
                    store(state, OPEN, free_squares(tile));
                }
            }
        }
    }

    /// Whether a ring has closed a free square.
    #[inline(always)]
    pub fn has_closed(&mut self, tile: usize, square: u64) -> bool {
        self.state(tile).is_some_and(|state| load(state, OPEN) & square == 0)
    }

    /// Adds a square to the first ring. If it is blocked, closing the ring drops it.
    pub fn start_at(&mut self, tile: usize, square: u64) {
        if self.state(tile).is_some_and(|state| attacks::reach(state, square)) {
            if let Some(entry) = surely(self.list.get_mut(self.listed)) {
                *entry = tile as u32;
            }
            self.listed = self.listed.wrapping_add(1);
        }
    }

    /// Whether the last ring reached no open square.
    #[inline(always)]
    pub fn have_ended(&self) -> bool {
        self.listed == 0
    }

    /// Closes the free squares that have been reached, and gives each tile's part of them. They
    /// are the next ring. This and [`Rings::move_on`] are `None` only if the memory is too short.
    #[inline(always)]
    pub fn close_ring(
        &mut self,
        free_squares: impl Fn(u32) -> u64,
    ) -> Option<impl Iterator<Item = (usize, u64)> + Clone> {
        let parts = self.parts.get_mut(..self.listed.wrapping_mul(PART_WORDS))?;
        let states =
            self.states.get_mut(self.columns.wrapping_add(1).wrapping_mul(STATE_WORDS)..)?;
        for (part, &tile) in parts.chunks_exact_mut(PART_WORDS).zip(self.list.get(..self.listed)?) {
            let state = words_at::<STATE_WORDS>(states, (tile as usize).wrapping_mul(STATE_WORDS))?;
            let mut open = load(state, OPEN);
            if let Some(patience) = self.patience.filter(|_| open == UNTOUCHED) {
                (open, self.patience) = (free_squares(tile), Some(patience.saturating_sub(1)));
            }
            let squares = load(state, REACHED) & open;
            store(state, OPEN, open ^ squares);
            store(state, REACHED, 0);
            store(part, 0, squares);
            part[2] = tile;
        }
        Some(parts.chunks_exact(PART_WORDS).map(|part| (part[2] as usize, load(part, 0))))
    }

    /// Makes every move from the ring that has just been closed.
    #[inline(always)]
    #[must_use]
    pub fn move_on(&mut self, attacks: impl Attacks) -> Option<()> {
        let parts = self.parts.get_mut(..self.listed.wrapping_mul(PART_WORDS))?;
        for part in parts.chunks_exact_mut(PART_WORDS) {
            let (mut place, mut newly_reached) = (part[2], 0);
            for row in attacks.rows(load(part, 0)) {
                let states = words_at(self.states, (place as usize).wrapping_mul(STATE_WORDS))?;
                newly_reached = newly_reached << 3 | attacks.reach(states, row);
                place = place.wrapping_add(self.columns as u32);
            }
            part[0] = newly_reached;
        }
        // The list has a loop of its own. Where a tile goes in it depends on the tiles before, and
        // the loads above would have to wait for that.
        let mut listed = 0;
        for part in parts.chunks_exact(PART_WORDS) {
            let (list, mut added) = (words_at::<SPARE>(self.list, listed)?, 0);
            let (newly_reached, tile) = (part[0], part[2]);
            let mut leftmost = tile.wrapping_sub(self.columns as u32).wrapping_sub(1);
            for row in [6, 3, 0] {
                // A branch here would be mispredicted, so all four words are written either way.
                let columns @ [.., count] = COLUMNS[newly_reached.wrapping_shr(row) as usize % 8];
                *words_at(list, added % 8)? = columns.map(|column| leftmost.wrapping_add(column));
                added = added.wrapping_add(count as usize);
                leftmost = leftmost.wrapping_add(self.columns as u32);
            }
            listed = listed.wrapping_add(added);
        }
        self.listed = listed;
        Some(())
    }
}

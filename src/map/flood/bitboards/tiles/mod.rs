//! A large board, flooded 64 squares at a time.
//!
//! The board is cut into *tiles* of 8 x 8 squares, so that a set of a tile's squares is a
//! bitboard. `rings` goes from each ring to the next, a tile at a time, `attacks` makes all of a
//! tile's moves at once, and `marks` notes their distance.

mod attacks;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod marks;
mod rings;

use core::iter;

use super::free::FreeTiles;
use super::{Task, write_up_to_eight};
use crate::bits::tile::{SIDE, Step};
use crate::geometry::board::Board;
use crate::geometry::error::UNREACHABLE;
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::leaper::Leaper;
use crate::map::mark::{BLOCKED_GOAL, GOAL};
use attacks::{Attacks, Portable};
use marks::{MOST_BYTES, Marks, Recorder};
use rings::Rings;

/// How a board is cut up. Tiles are numbered rank by rank from the lowest corner.
#[derive(Clone, Copy)]
pub struct Layout {
    board: Board,
    /// The tiles in a row. They cover a long step more than the board's files, and those are never
    /// free. A move off either side lands there, so no move needs a test.
    columns: usize,
    tiles: usize,
    /// The bytes that a mark has room for.
    mark_bytes: usize,
}

/// A flood in progress.
struct Flood<'query> {
    rings: Rings<'query>,
    recorder: Recorder<'query>,
    layout: Layout,
    free: FreeTiles<'query>,
    limit: Option<u32>,
    /// The tile and the bitboard of a square that ends the flood.
    until: Option<(usize, u64)>,
}

/// What a finished flood knows.
#[derive(Clone)]
pub struct Tiled<'memory> {
    layout: Layout,
    marks: Marks<'memory>,
}

impl Layout {
    /// With marks as wide as so many words allow. It is `None` if a move can pass the next tile,
    /// or the marks cannot count the moves from one end of the board to the other.
    #[inline]
    pub fn new(board: Board, leaper: Leaper, words: usize) -> Option<Layout> {
        let (width, height) = (board.width() as usize, board.height() as usize);
        let long = usize::from(leaper.steps().1);
        let columns = width.wrapping_add(long).div_ceil(SIDE);
        let tiles = columns.wrapping_mul(height.div_ceil(SIDE));
        let with_bytes = |mark_bytes| Layout { board, columns, tiles, mark_bytes };
        let fits = |&it: &Layout| Rings::words(it).saturating_add(Recorder::words(it)) <= words;
        let layout = (1..=MOST_BYTES).rev().map(with_bytes).find(fits)?;
        let marks = 1_usize.wrapping_shl(8 * (layout.mark_bytes % 4) as u32);
        (long < SIDE && width.max(height) < marks.wrapping_mul(long)).then_some(layout)
    }

    /// A square's tile, and its bit in that tile.
    #[inline]
    fn locate(&self, square: Square) -> Option<(usize, usize)> {
        let (x, y) = self.board.relative(square);
        let (x, y) = (x as usize, y as usize);
        let tile = (y / SIDE).wrapping_mul(self.columns).wrapping_add(x / SIDE);
        self.board.contains(square).then_some((tile, y % SIDE * SIDE + x % SIDE))
    }

    /// A square's tile, and the bitboard of that square alone.
    #[inline]
    fn part(&self, square: Square) -> Option<(usize, u64)> {
        self.locate(square).map(|(tile, bit)| (tile, 1 << (bit % 64)))
    }

    /// How far a tile's lowest square is from the board's, on each axis.
    #[inline]
    fn corner(&self, tile: u32) -> (u32, u32) {
        let columns = (self.columns as u32).max(1);
        ((tile % columns).wrapping_mul(8), (tile / columns).wrapping_mul(8))
    }
}

/// Floods the board in `memory` that the layout fits, and counts the first words, which hold
/// the marks. It is `None` if a mark outgrows its bytes, and the map must be made another way.
pub fn flood(
    layout: Layout,
    task: &Task<'_>,
    free: FreeTiles<'_>,
    memory: &mut [u32],
) -> Option<usize> {
    let (for_marks, for_rings) = surely(memory.split_at_mut_checked(Recorder::words(layout)))?;
    let mut flood = Flood {
        rings: Rings::new(layout, for_rings),
        recorder: Recorder::new(layout, for_marks),
        layout,
        free,
        limit: task.limit,
        until: task.until.and_then(|square| surely(layout.part(square))),
    };
    for (tile, square) in task.goals.iter().filter_map(|&goal| surely(layout.part(goal))) {
        flood.rings.start_at(tile, square);
        flood.recorder.record(BLOCKED_GOAL.into(), iter::once((tile, square)))?;
    }
    let steps = Step::both(task.leaper.steps());
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = super::avx2::Avx2::detect() {
        return avx2.run(
            #[inline(always)]
            || flood.spread(avx2::Lanes(avx2, steps)),
        );
    }
    flood.spread(Portable(steps))
}

impl Flood<'_> {
    /// Marks ring after ring, until one is empty or the task is done.
    #[inline(always)]
    fn spread(self, attacks: impl Attacks) -> Option<usize> {
        let Flood { mut rings, mut recorder, layout, free, .. } = self;
        let free_squares = |tile| {
            let (x, y) = layout.corner(tile);
            free(x, y)
        };
        for moves in 0..u32::MAX {
            if rings.have_ended() {
                break;
            }
            recorder.record(GOAL.wrapping_add(moves), surely(rings.close_ring(free_squares))?)?;
            let has_arrived = self.until.is_some_and(|(tile, bit)| rings.has_closed(tile, bit));
            if has_arrived || Some(moves) == self.limit {
                break;
            }
            rings.ask_ahead(free_squares);
            surely(rings.move_on(attacks))?;
        }
        Some(recorder.finish(&rings.touched()))
    }
}

impl<'memory> Tiled<'memory> {
    /// Over the words that a [`flood`] counted.
    #[inline]
    pub fn new(layout: Layout, words: &'memory [u32]) -> Self {
        Tiled { layout, marks: Marks::new(layout, words) }
    }

    #[inline]
    pub fn board(&self) -> Board {
        self.layout.board
    }

    #[inline]
    pub fn mark(&self, square: Square) -> Option<u32> {
        let (tile, bit) = self.layout.locate(square)?;
        Some(self.marks.of_square(tile, bit))
    }

    /// Writes the moves left from every square, rank by rank, but a tile's rank at a time.
    pub fn write_distances(&self, out: &mut [u32]) {
        let width = (self.layout.board.width() as usize).max(1);
        for (y, rank) in (0..usize::MAX).zip(out.chunks_mut(width)) {
            let first_tile = (y / SIDE).wrapping_mul(self.layout.columns);
            for (tile, entries) in (first_tile..usize::MAX).zip(rank.chunks_mut(SIDE)) {
                let marks = self.marks.of_rank(tile, y % SIDE);
                let moves = marks.map(|mark| mark.checked_sub(GOAL).unwrap_or(UNREACHABLE));
                write_up_to_eight(entries, moves);
            }
        }
    }
}

/// The `index`th bitboard in some words. Their number is a constant, so the checks fold.
#[inline(always)]
fn load(words: &[u32], index: usize) -> u64 {
    let pair = words.get(index.wrapping_mul(2)..).and_then(<[u32]>::first_chunk);
    let Some(&[low, high]) = surely(pair) else { return 0 };
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn store(words: &mut [u32], index: usize, bitboard: u64) {
    if let Some(pair) = words_at(words, index.wrapping_mul(2)) {
        *pair = [bitboard as u32, (bitboard >> 32) as u32];
    }
}

/// The `N` words from `start`, which are always there.
#[inline(always)]
fn words_at<const N: usize>(words: &mut [u32], start: usize) -> Option<&mut [u32; N]> {
    surely(words.get_mut(start..start.wrapping_add(N)).and_then(<[u32]>::first_chunk_mut))
}

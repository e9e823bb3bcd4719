//! The knight's whole map, flooded 64 squares at a time.
//!
//! The board is cut into *tiles* of 8 x 8 squares, so that a set of a tile's squares is a
//! bitboard. A *ring* is the squares at one distance. `rings` goes from each to the next, a
//! tile at a time, `attacks` makes all of a tile's moves at once, and `marks` notes their distance.
#![allow(clippy::inline_always, reason = "the loop's state must stay in registers")]
#![allow(clippy::cast_possible_truncation, reason = "a searched board has under 2^30 squares")]

mod attacks;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod marks;
mod rings;

use crate::geometry::board::Board;
use crate::geometry::error::{DistanceError, UNREACHABLE};
use crate::geometry::square::Square;
use attacks::{Attacks, Portable};
use marks::{Marks, Recorder};
use rings::Rings;

/// The side of a tile.
const SIDE: usize = 8;

/// A square's *mark* is 0 if the flood never came. This is the mark of a blocked goal.
const BLOCKED_GOAL: u32 = 1;
/// The mark of a goal. Each move farther adds 1.
const GOAL: u32 = 2;

/// How a board is cut up. Tiles are numbered rank by rank from the lowest corner.
#[derive(Clone, Copy)]
pub struct Layout {
    board: Board,
    /// The tiles in a row. They cover two more files than the board has, which are closed. A move
    /// off either side lands there, so no move needs a test.
    columns: usize,
    tiles: usize,
    /// The bytes of the largest possible mark.
    mark_bytes: usize,
}

/// What a finished flood knows.
#[derive(Clone)]
pub struct Tiled<'memory> {
    layout: Layout,
    marks: Marks<'memory>,
}

impl Layout {
    /// `None` unless the flood fits so many words. It does not on small or thin boards, whose
    /// tiles are mostly empty, nor above 2^24 squares, where a mark may need four bytes.
    #[inline]
    pub fn new(board: Board, words: usize) -> Option<Layout> {
        let (width, height) = (board.width() as usize, board.height() as usize);
        if width.min(height) < SIDE {
            return None;
        }
        let columns = width.wrapping_add(2).div_ceil(SIDE);
        let tiles = columns.wrapping_mul(height.div_ceil(SIDE));
        // A block of 4 x 4 squares is four loops of four moves, and a shortest route misses a
        // square of each. So every mark is below the number of squares.
        let largest_mark = width.wrapping_mul(height).wrapping_sub(1);
        let mark_bytes = (usize::BITS - largest_mark.leading_zeros()).div_ceil(u8::BITS) as usize;
        let layout = Layout { board, columns, tiles, mark_bytes };
        (Rings::words(layout).saturating_add(Recorder::words(layout)) <= words).then_some(layout)
    }

    /// A square's tile, and its bit in that tile.
    #[inline]
    fn locate(&self, square: Square) -> Option<(usize, usize)> {
        let (x, y) = self.board.relative(square);
        let (x, y) = (x as usize, y as usize);
        let tile = (y / SIDE).wrapping_mul(self.columns).wrapping_add(x / SIDE);
        self.board.contains(square).then_some((tile, y % SIDE * SIDE + x % SIDE))
    }

    /// The squares of a tile that are on the board and not blocked. `corner` is its lowest.
    #[inline(always)]
    fn open_squares(&self, corner: (usize, usize), blocked: &impl Fn(Square) -> bool) -> u64 {
        let files = (self.board.width() as usize).saturating_sub(corner.0).min(SIDE);
        let ranks = (self.board.height() as usize).saturating_sub(corner.1).min(SIDE);
        let left = self.board.min().x.wrapping_add_unsigned(corner.0 as u32);
        let bottom = self.board.min().y.wrapping_add_unsigned(corner.1 as u32);
        let open_files = |rank: usize, files: usize| {
            let y = bottom.wrapping_add_unsigned(rank as u32);
            let is_blocked =
                |file| blocked(Square::new(left.wrapping_add_unsigned(file as u32), y));
            let walls =
                (0..files).rfold(0, |walls: u64, file| walls << 1 | u64::from(is_blocked(file)));
            walls ^ (0xFF >> (SIDE - files))
        };
        (0..ranks).rfold(0, |open, rank| {
            // With a constant length, the loop over a whole rank is unrolled.
            open << SIDE
                | if files == SIDE { open_files(rank, SIDE) } else { open_files(rank, files) }
        })
    }
}

/// Floods the board from the goals, in `memory` that the layout fits.
#[inline]
pub fn flood<'memory>(
    layout: Layout,
    memory: &'memory mut [u32],
    goals: &[Square],
    blocked: impl Fn(Square) -> bool,
) -> Result<Tiled<'memory>, DistanceError> {
    let (for_rings, for_marks) =
        memory.split_at_mut_checked(Rings::words(layout)).unwrap_or_default();
    let (mut rings, mut recorder) =
        (Rings::new(layout, for_rings), Recorder::new(layout, for_marks));
    let mut tile = 0;
    for y in (0..layout.board.height() as usize).step_by(SIDE) {
        for column in 0..layout.columns {
            rings.open(tile, layout.open_squares((column.wrapping_mul(SIDE), y), &blocked));
            tile = tile.wrapping_add(1);
        }
    }
    for &goal in goals {
        let (tile, bit) = layout.locate(goal).ok_or(DistanceError::OffBoard)?;
        if !rings.start_at(tile, 1 << (bit % 64)) {
            recorder.record(BLOCKED_GOAL, core::iter::once((tile, 1 << (bit % 64))));
        }
    }
    Ok(Tiled { layout, marks: finish(rings, recorder) })
}

/// The part of a flood that does not ask `blocked`, on the best instructions that there are.
fn finish<'memory>(rings: Rings<'_>, mut recorder: Recorder<'memory>) -> Marks<'memory> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = avx2::Avx2::detect() {
        avx2.spread(rings, &mut recorder);
        return recorder.finish();
    }
    spread(Portable, rings, &mut recorder);
    recorder.finish()
}

/// Marks ring after ring, until one is empty.
#[inline(always)]
fn spread(attacks: impl Attacks, mut rings: Rings<'_>, recorder: &mut Recorder<'_>) {
    for mark in GOAL..u32::MAX {
        let Some(ring) = rings.close_ring() else { break };
        recorder.record(mark, ring);
        rings.move_on(attacks);
    }
}

impl Tiled<'_> {
    /// The moves left after landing on a square, if a piece may, and the flood got there.
    #[inline]
    pub fn after_landing(&self, square: Square) -> Option<u32> {
        self.mark(square)?.checked_sub(GOAL)
    }

    #[inline]
    pub fn is_blocked_goal(&self, square: Square) -> bool {
        self.mark(square) == Some(BLOCKED_GOAL)
    }

    #[inline]
    fn mark(&self, square: Square) -> Option<u32> {
        let (tile, bit) = self.layout.locate(square)?;
        Some(self.marks.of_square(tile, bit))
    }

    /// Writes every [`Tiled::after_landing`], rank by rank, but a tile's rank at a time.
    pub fn write_distances(&self, out: &mut [u32]) {
        let width = (self.layout.board.width() as usize).max(1);
        for (y, rank) in (0..usize::MAX).zip(out.chunks_mut(width)) {
            let first_tile = (y / SIDE).wrapping_mul(self.layout.columns);
            for (tile, entries) in (first_tile..usize::MAX).zip(rank.chunks_mut(SIDE)) {
                let marks = self.marks.of_rank(tile, y % SIDE);
                let moves = marks.map(|mark| mark.checked_sub(GOAL).unwrap_or(UNREACHABLE));
                match entries.first_chunk_mut() {
                    Some(whole) => *whole = moves,
                    None => entries.iter_mut().zip(moves).for_each(|(entry, moves)| *entry = moves),
                }
            }
        }
    }
}

/// The `index`th bitboard in some words. Their number is a constant, so the checks fold.
#[inline(always)]
fn load(words: &[u32], index: usize) -> u64 {
    let Some(&[low, high, ..]) = words.get(index.wrapping_mul(2)..) else { return 0 };
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn store(words: &mut [u32], index: usize, bitboard: u64) {
    if let Some(pair) = window(words, index.wrapping_mul(2)) {
        *pair = [bitboard as u32, (bitboard >> 32) as u32];
    }
}

/// The `N` words from `start`.
#[inline(always)]
fn window<const N: usize>(words: &mut [u32], start: usize) -> Option<&mut [u32; N]> {
    words.get_mut(start..start.checked_add(N)?)?.first_chunk_mut()
}

/// Otherwise the tests of the tiles would pass on the simple flood.
#[test]
fn the_tiles_fit_every_square_board_from_side_33_to_4096() {
    for side in 33..=4096 {
        let board = Board::new(side, side).unwrap();
        assert!(Layout::new(board, (side * side + 1) as usize).is_some(), "side {side}");
    }
}

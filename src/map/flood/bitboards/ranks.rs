//! A small board, flooded as one bitboard, so that a pass over its ranks makes every move.
//!
//! The flood runs on the stack. It leaves a word for each square, with its mark.

use core::iter::zip;

use super::free::FreeTiles;
use super::{Task, write_up_to_eight};
use crate::bits::tile::{self, Step};
use crate::geometry::board::Board;
use crate::invariant::surely;
use crate::leaper::Leaper;
use crate::map::mark::{BLOCKED_GOAL, GOAL};

/// The longest side.
const SIDE: usize = u32::BITS as usize;

/// A shortest route lands on no square twice, so no mark needs more bits than this.
const MARK_BITS: usize = (SIDE * SIDE + GOAL as usize).ilog2() as usize + 1;

/// A set of squares, with `FILES` bits for each rank. A rank's lowest bit is its left end.
/// With constant sizes, a pass over the words is a few vector instructions.
#[derive(Clone, Copy)]
struct Set<const FILES: usize, const WORDS: usize>([u32; WORDS]);

/// Up to a chessboard, a rank is a byte, and the whole set stays in a register.
type Tile = Set<8, 2>;
/// Beyond that a rank is a word, and a set has 16 or 32 of them.
type Low = Set<SIDE, 16>;
type Whole = Set<SIDE, SIDE>;

/// Whether the board is small enough, and a step short enough to be a shift.
#[inline]
pub fn suit(board: Board, leaper: Leaper) -> bool {
    let longer = board.width().max(board.height());
    longer <= SIDE as u64 && u64::from(leaper.steps().1) < longer
}

/// Writes the mark of each square into `marks`, rank by rank.
pub fn flood(task: &Task<'_>, free: FreeTiles<'_>, marks: &mut [u32]) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(avx2) = super::avx2::Avx2::detect() {
        return avx2.run(
            #[inline(always)]
            || flood_in_the_least_set(task, free, marks),
        );
    }
    flood_portably(task, free, marks);
}

/// Inlined, its frame would lie on the stack under the other form's.
#[inline(never)]
fn flood_portably(task: &Task<'_>, free: FreeTiles<'_>, marks: &mut [u32]) {
    flood_in_the_least_set(task, free, marks);
}

#[inline(always)]
fn flood_in_the_least_set(task: &Task<'_>, free: FreeTiles<'_>, marks: &mut [u32]) {
    match (task.board.width(), task.board.height()) {
        (..=8, ..=8) => Tile::flood(task, free, marks, Tile::mover(task.leaper)),
        (_, ..=16) => Low::flood(task, free, marks, Low::mover(task.leaper)),
        _ => Whole::flood(task, free, marks, Whole::mover(task.leaper)),
    }
}

impl<const FILES: usize, const WORDS: usize> Set<FILES, WORDS> {
    const EMPTY: Self = Set([0; WORDS]);
    const RANKS: usize = WORDS * SIDE / FILES;

    /// The word that holds a square, and its bit in that word.
    #[inline(always)]
    fn place(x: u32, y: u32) -> (usize, usize) {
        let number = y as usize % Self::RANKS * FILES + x as usize % FILES;
        (number / SIDE, number % SIDE)
    }

    /// The bits from a square onwards.
    #[inline(always)]
    fn files(&self, x: u32, y: u32) -> u32 {
        let (word, bit) = Self::place(x, y);
        self.0[word] >> bit
    }

    #[inline(always)]
    fn add_files(&mut self, x: u32, y: u32, files: u32) {
        let (word, bit) = Self::place(x, y);
        self.0[word] |= files << bit;
    }

    /// The first file of each eight that the board has.
    #[inline(always)]
    fn columns(board: Board) -> impl Iterator<Item = u32> {
        (0..board.width().div_ceil(8).min(FILES as u64 / 8)).map(|column| 8 * column as u32)
    }

    #[inline(always)]
    fn free(board: Board, free: FreeTiles<'_>) -> Self {
        let mut set = Self::EMPTY;
        for row in 0..board.height().div_ceil(8).min(Self::RANKS as u64 / 8) as u32 {
            for x in Self::columns(board) {
                let ranks = zip(0..8, free(x, 8 * row).to_le_bytes());
                ranks.for_each(|(rank, files)| set.add_files(x, 8 * row + rank, files.into()));
            }
        }
        set
    }

    /// Marks ring after ring, until one is empty or the task is done.
    #[inline(always)]
    fn flood(
        task: &Task<'_>,
        free: FreeTiles<'_>,
        marks: &mut [u32],
        mut moved: impl FnMut(&Self) -> Self,
    ) {
        let (mut open, mut goals) = (Self::free(task.board, free), Self::EMPTY);
        for (x, y) in task.goals.iter().map(|&goal| task.board.relative(goal)) {
            goals.add_files(x, y, 1);
        }
        // For each bit of a mark, the squares that have it. Every goal starts as `BLOCKED_GOAL`.
        let mut marked = [Self::EMPTY; MARK_BITS];
        marked[BLOCKED_GOAL.ilog2() as usize] = goals;
        let (mut ring, mut mark) = (goals, GOAL);
        while ring.take_from(&mut open) {
            let mut bits = mark;
            while bits != 0 {
                let Some(squares) = surely(marked.get_mut(bits.trailing_zeros() as usize)) else {
                    break;
                };
                zip(&mut squares.0, &ring.0).for_each(|(squares, ring)| *squares |= ring);
                bits &= bits.wrapping_sub(1);
            }
            if Some(mark.wrapping_sub(GOAL)) == task.limit {
                break;
            }
            (ring, mark) = (moved(&ring), mark.wrapping_add(1));
        }
        let bits = (u32::BITS - mark.leading_zeros()) as usize;
        Self::write_marks(task.board, surely(marked.get(..bits)).unwrap_or(&marked), marks);
    }

    /// Keeps only the squares that are open, and closes those. Says whether there are any.
    #[inline(always)]
    fn take_from(&mut self, open: &mut Self) -> bool {
        let mut any = 0;
        for (ring, open) in zip(&mut self.0, &mut open.0) {
            *ring &= *open;
            *open ^= *ring;
            any |= *ring;
        }
        any != 0
    }

    /// Gathers the bits of each square's mark, for eight files at a time. The last eight of a
    /// rank may run over into the next rank, which is written later.
    #[inline(always)]
    fn write_marks(board: Board, marked: &[Self], out: &mut [u32]) {
        let (width, height) = (board.width() as u32, board.height() as u32);
        for y in 0..height {
            for x in Self::columns(board) {
                let mut marks = [0_u32; 8];
                for sets in marked.chunks(4).rev() {
                    let bytes =
                        sets.iter().rfold(0, |bytes, set| bytes << 8 | set.files(x, y) & 0xFF);
                    for (file, mark) in marks.iter_mut().enumerate() {
                        // The product has the file's bit from each of the four bytes at its top.
                        *mark = *mark << 4
                            | (bytes >> file & 0x0101_0101).wrapping_mul(0x0102_0408) >> 24;
                    }
                }
                let first = y.wrapping_mul(width).wrapping_add(x) as usize;
                write_up_to_eight(surely(out.get_mut(first..)).unwrap_or_default(), marks);
            }
        }
    }
}

impl Tile {
    /// Gives every square one move from a set.
    #[inline(always)]
    fn mover(leaper: Leaper) -> impl FnMut(&Tile) -> Tile {
        let steps = Step::both(leaper.steps());
        #[inline(always)]
        move |&Set([low, high])| {
            let reached = tile::moves(steps, u64::from(low) | u64::from(high) << 32);
            Set([reached as u32, (reached >> 32) as u32])
        }
    }
}

impl<const RANKS: usize> Set<SIDE, RANKS> {
    /// Gives every square one move from a set. A bit past the board's edge is never open.
    #[inline(always)]
    fn mover(leaper: Leaper) -> impl FnMut(&Self) -> Self {
        let (short, long) = leaper.steps();
        // Empty ranks stand below and above the set, so that no move needs a test.
        let mut padded = [[0; RANKS]; 3];
        #[inline(always)]
        move |set| {
            padded[1] = set.0;
            let above_and_below = |y: usize, step: u16| {
                let (ranks, step) = (padded.as_flattened(), usize::from(step).min(RANKS));
                ranks[RANKS + y + step] | ranks[RANKS + y - step]
            };
            let left_and_right = |rank: u32, step: u16| {
                rank.wrapping_shl(step.into()) | rank.wrapping_shr(step.into())
            };
            let mut next = Self::EMPTY;
            for (y, rank) in next.0.iter_mut().enumerate() {
                let (far, near) = (above_and_below(y, long), above_and_below(y, short));
                *rank = left_and_right(far, short) | left_and_right(near, long);
            }
            next
        }
    }
}

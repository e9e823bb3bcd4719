//! A leaper on a board that is too cramped for a formula: cut the board down, and flood it.
//!
//! The piece has no common factor, and `src/guide/leapers.md` shows why each cut changes nothing.

use super::{Leaper, LeaperError};
use crate::bits::ranks::{self, FILES};
use crate::bits::tile;
use crate::geometry::board::Board;
use crate::geometry::square::Square;
use crate::invariant::surely;

/// The most files that whole strides leave of a strip. They are the ranks of its flood.
const STRIP_FILES: u32 = 38;

/// The longest side of a board that is flooded whole.
#[expect(clippy::cast_possible_truncation, reason = "it is 32")]
const SIDE: u32 = FILES as u32;

/// How a piece crosses a long board that is too narrow for it.
#[derive(Clone, Copy)]
struct Strip {
    /// From this offset on, each *stride* of two long steps adds two moves.
    settled: u32,
    /// An end of the board that is farther than this from the journey changes nothing.
    margin: u32,
}

/// A journey as seen on one axis, counted from the board's edge.
#[derive(Clone, Copy)]
struct Axis {
    from: u32,
    to: u32,
    last: u32,
}

impl Leaper {
    /// For a board of up to 8 x 8. The piece can move along both axes, so its steps are shorter than that.
    #[inline]
    pub(super) const fn on_a_tile(
        self,
        board: Board,
        from: Square,
        to: Square,
    ) -> Result<u64, LeaperError> {
        let [x, y] = Axis::both(board, from, to);
        let [from, to, last] = Axis::in_bytes(x, y);
        found(tile::distance(self.steps(), last, from, to))
    }

    /// `open` is the distance on the plane.
    #[inline]
    pub(super) const fn cramped_distance(
        self,
        board: Board,
        from: Square,
        to: Square,
        open: u64,
    ) -> Result<u64, LeaperError> {
        let [x, y] = Axis::both(board, from, to);
        let (across, along) = if x.last < y.last { (x, y) } else { (y, x) };
        if along.last < SIDE {
            return self.flood(across, along);
        }
        if let Some(strip) = self.strip() {
            return self.along_a_strip(strip, across, along);
        }
        // A short route is found in the part of the board around it.
        if open <= self.short_route() {
            if let Ok(moves) = self.flood(across.cut_to(SIDE), along.cut_to(SIDE)) {
                if moves <= self.short_route() {
                    return Ok(moves);
                }
            }
        }
        Err(LeaperError::NeedsSearch)
    }

    /// Whether [`Leaper::distance`] finds every route of up to `limit` moves on a cramped board.
    #[inline]
    pub(super) const fn floods_within(self, board: Board, limit: u64) -> bool {
        let is_small = board.spans().0 < SIDE && board.spans().1 < SIDE;
        is_small || self.strip().is_some() || limit <= 1 || limit <= self.short_route()
    }

    /// The most moves that cannot span more than [`SIDE`] squares.
    #[inline]
    const fn short_route(self) -> u64 {
        match (SIDE - 1).checked_div(self.long as u32) {
            Some(moves) => moves as u64,
            None => 0,
        }
    }

    /// Tests check these against a search, on every width that is cramped.
    #[inline]
    const fn strip(self) -> Option<Strip> {
        match self.steps() {
            (1, 3) => Some(Strip { settled: 7, margin: 3 }),
            (2, 3) => Some(Strip { settled: 12, margin: 7 }),
            (1, 4) => Some(Strip { settled: 17, margin: 7 }),
            _ => None,
        }
    }

    #[inline]
    const fn along_a_strip(
        self,
        strip: Strip,
        across: Axis,
        along: Axis,
    ) -> Result<u64, LeaperError> {
        let stride = 2 * self.long as u32;
        let Some(strides) =
            surely(along.offset().saturating_sub(strip.settled).checked_div(stride))
        else {
            return Err(LeaperError::NeedsSearch);
        };
        let along = along.shortened(strides.wrapping_mul(stride)).with_margin(strip.margin);
        let along = if along.last < STRIP_FILES { along } else { along.cut_to(STRIP_FILES) };
        match self.flood(across, along) {
            Ok(moves) => Ok(moves.wrapping_add(2 * strides as u64)),
            error => error,
        }
    }

    /// For a board of up to [`SIDE`] by [`STRIP_FILES`].
    // Inlined, its ranks would lie on the stack of every other query too.
    #[inline(never)]
    const fn flood(self, across: Axis, along: Axis) -> Result<u64, LeaperError> {
        const BYTES: usize = ranks::word_size(FILES);
        const ROOM: usize = BYTES * ranks::WORDS;
        let [from, to, last] = Axis::in_bytes(across, along);
        let mut room = [[0; ROOM]; STRIP_FILES as usize];
        let Some((ranks, _)) = surely(room.split_at_mut_checked(last.1 as usize + 1)) else {
            return Err(LeaperError::NeedsSearch);
        };
        ranks::open::<BYTES, ROOM>(ranks, last.0 as usize + 1, &[]);
        found(ranks::flood::<BYTES, ROOM>(ranks, self.small_steps(), from, to))
    }
}

#[inline]
const fn found(moves: Option<u16>) -> Result<u64, LeaperError> {
    match moves {
        Some(moves) => Ok(moves as u64),
        None => Err(LeaperError::Unreachable),
    }
}

/// No coordinate here leaves its board, so nothing wraps.
impl Axis {
    #[inline]
    const fn both(board: Board, from: Square, to: Square) -> [Axis; 2] {
        let (from, to, last) = (board.relative(from), board.relative(to), board.spans());
        [
            Axis { from: from.0, to: to.0, last: last.0 },
            Axis { from: from.1, to: to.1, last: last.1 },
        ]
    }

    /// The start, the goal and the last square of a board that is flooded.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the board is small")]
    const fn in_bytes(x: Axis, y: Axis) -> [(u8, u8); 3] {
        [(x.from as u8, y.from as u8), (x.to as u8, y.to as u8), (x.last as u8, y.last as u8)]
    }

    #[inline]
    const fn offset(self) -> u32 {
        self.from.abs_diff(self.to)
    }

    /// With so many squares taken out from between the two ends.
    #[inline]
    const fn shortened(self, by: u32) -> Axis {
        let (Axis { from, to, .. }, last) = (self, self.last.wrapping_sub(by));
        if from < to {
            Axis { from, to: to.wrapping_sub(by), last }
        } else {
            Axis { from: from.wrapping_sub(by), to, last }
        }
    }

    /// With at most so many squares beyond each end.
    #[inline]
    const fn with_margin(self, margin: u32) -> Axis {
        let Axis { from, to, last } = self;
        let (low, high) = if from < to { (from, to) } else { (to, from) };
        let (first, end) = (low.saturating_sub(margin), high.saturating_add(margin));
        let last = (if end < last { end } else { last }).wrapping_sub(first);
        Axis { from: from.wrapping_sub(first), to: to.wrapping_sub(first), last }
    }

    /// With equal margins, in at most so many squares. The offset is less than that.
    #[inline]
    const fn cut_to(self, squares: u32) -> Axis {
        self.with_margin(squares.wrapping_sub(self.offset()).wrapping_sub(1) / 2)
    }
}

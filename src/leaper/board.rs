//! A leaper between edges.

use super::{Leaper, LeaperError};
use crate::bits::tile;
use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::solver::reduce::Offset;

/// How a board suits a piece, which decides the formula.
enum Fit {
    /// The piece is the knight, whose solver takes every board.
    Knight,
    /// No edge lengthens a route of (0,1) or (1,1).
    Free,
    /// One side is too short for the long step.
    Zigzag,
    /// Only a corner can force a detour.
    Corners,
    /// There is no formula.
    Cramped,
}

impl Leaper {
    /// The fewest moves between two squares without leaving the board, in bounded time.
    ///
    /// There is always an answer for the knight, the camel, the zebra and the giraffe, and for any
    /// piece on a board up to 32 x 32. On a larger board, for steps `a <= b`, there is one when
    /// - one side is at least `2b` and the other at least `a + 2b`,
    /// - a side is at most `b`,
    /// - the piece is (0,b), (a,a) or a multiple of a named piece, or
    /// - the journey takes one move, or at most `31 / b`.
    ///
    /// Where the board is too cramped for a formula, it floods at most 32 x 32 squares, in about 700
    /// bytes of stack. That can take a microsecond or more, so for many queries there, keep a map
    /// from [`Search`](crate::Search).
    ///
    /// # Errors
    ///
    /// [`LeaperError::OffBoard`] and [`LeaperError::Unreachable`], as for the knight. In any case
    /// that is not listed above, it may be [`LeaperError::NeedsSearch`].
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, LeaperError, Square};
    ///
    /// let (from, to) = (Square::new(0, 0), Square::new(15, 0));
    /// let distance = |height| Leaper::GIRAFFE.distance(Board::new(16, height).unwrap(), from, to);
    /// assert_eq!(distance(8), Ok(7));
    /// assert_eq!(distance(6), Ok(7)); // too cramped for a formula
    /// assert_eq!(distance(4), Err(LeaperError::Unreachable));
    /// ```
    #[inline]
    pub const fn distance(
        self,
        board: Board,
        from: Square,
        to: Square,
    ) -> Result<u64, LeaperError> {
        if self.is_knight() {
            return widened(board.distance(from, to));
        }
        if !board.contains(from) || !board.contains(to) {
            return Err(LeaperError::OffBoard);
        }
        // This flood needs none of the tests below, and on so small a board they would be mispredicted.
        if cfg!(desktop) && self.is_cramped_on_a_tile(board) {
            return self.on_a_tile(board, from, to);
        }
        let Some(open) = self.plane_distance(from, to) else {
            return Err(LeaperError::Unreachable);
        };
        if open <= 1 || self.short == 0 {
            return Ok(open);
        }
        let (piece, (board, from, to)) = (self.unscaled(), self.own_squares(board, from, to));
        match piece.fit(board) {
            Fit::Knight => widened(board.distance(from, to)),
            _ if !piece.can_move(board, from) || !piece.can_move(board, to) => {
                Err(LeaperError::Unreachable)
            }
            Fit::Free => Ok(open),
            Fit::Zigzag => piece.zigzag(board, from, to),
            Fit::Corners => Ok(piece.round_corners(board, from, to, open)),
            Fit::Cramped => piece.cramped_distance(board, from, to, open),
        }
    }

    /// Whether [`Leaper::distance`] finds every route of up to `limit` moves to a square of the board.
    #[inline]
    pub(crate) const fn answers_within(self, board: Board, to: Square, limit: u64) -> bool {
        let (piece, (board, to, _)) = (self.unscaled(), self.own_squares(board, to, to));
        let answers_all = !matches!(piece.fit(board), Fit::Cramped) || !piece.can_move(board, to);
        answers_all || piece.floods_within(board, limit)
    }

    #[inline]
    const fn is_cramped_on_a_tile(self, board: Board) -> bool {
        let is_a_tile = ((board.spans().0 | board.spans().1) as usize) < tile::SIDE;
        is_a_tile && self.lattice.factor.get() == 1 && matches!(self.fit(board), Fit::Cramped)
    }

    /// The same piece with the common factor of its steps taken out.
    #[inline]
    const fn unscaled(self) -> Leaper {
        let (factor, lattice) = (self.lattice.factor.get(), self.lattice.unscaled());
        if factor == 1 {
            return self;
        }
        Leaper { short: self.short / factor, long: self.long / factor, lattice }
    }

    /// For an unscaled piece.
    #[inline]
    const fn fit(self, board: Board) -> Fit {
        let (a, b) = (self.short as u32, self.long as u32);
        let (x_span, y_span) = board.spans();
        let (narrow, wide) = if x_span < y_span { (x_span, y_span) } else { (y_span, x_span) };
        if a == 1 && b == 2 {
            Fit::Knight
        } else if a == 0 || a == b {
            Fit::Free
        } else if narrow < b {
            Fit::Zigzag
        } else if narrow.saturating_add(1) >= 2 * b && wide.saturating_add(1) >= a + 2 * b {
            Fit::Corners
        } else {
            Fit::Cramped
        }
    }

    /// The journey on a board of only the rows and columns that the steps can reach.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "it is a quotient by at least 2")]
    const fn own_squares(self, board: Board, from: Square, to: Square) -> (Board, Square, Square) {
        let factor = self.lattice.factor.get() as u32;
        if factor == 1 {
            return (board, from, to);
        }
        let (from, to, spans) = (board.relative(from), board.relative(to), board.spans());
        let last = (spans.0.wrapping_sub(from.0 % factor), spans.1.wrapping_sub(from.1 % factor));
        macro_rules! scaled {
            ($at:expr) => {
                Square::new(($at.0 / factor) as i32, ($at.1 / factor) as i32)
            };
        }
        (Board::spanning(Square::new(0, 0), scaled!(last)), scaled!(from), scaled!(to))
    }

    #[inline]
    const fn can_move(self, board: Board, from: Square) -> bool {
        const fn room(at: u32, span: u32) -> u32 {
            let ahead = span.wrapping_sub(at);
            if at > ahead { at } else { ahead }
        }
        let (a, b) = (self.short as u32, self.long as u32);
        let (at, spans) = (board.relative(from), board.spans());
        let (x, y) = (room(at.0, spans.0), room(at.1, spans.1));
        (x >= a && y >= b) || (x >= b && y >= a)
    }

    /// The distance when every move takes its long step along the same axis.
    #[inline]
    const fn zigzag(self, board: Board, from: Square, to: Square) -> Result<u64, LeaperError> {
        let (a, b) = (self.short as u32, self.long as u32);
        let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let offset = if board.spans().1 < b { Offset { x, y } } else { Offset { x: y, y: x } };
        match (offset.x.checked_div(b), offset.y.checked_div(a)) {
            (Some(x), Some(y)) if offset.x % b == 0 && offset.y % a == 0 && x % 2 == y % 2 => {
                Ok(if x > y { x } else { y } as u64)
            }
            _ => Err(LeaperError::Unreachable),
        }
    }

    /// The distance on a board with room, where only a corner can force a detour.
    /// `open` is the distance on the plane, and at least 2.
    #[inline]
    const fn round_corners(self, board: Board, from: Square, to: Square, open: u64) -> u64 {
        let ((starts, first), (ends, last)) = (self.exits(board, from), self.exits(board, to));
        if first == 0 && last == 0 {
            return open;
        }
        let (mut fewest, mut pair) = (u64::MAX, 0);
        while pair < 4 {
            match self.plane_distance(starts[pair / 2], ends[pair % 2]) {
                Some(between) if between < fewest => fewest = between,
                _ => {}
            }
            pair += 1;
        }
        fewest.saturating_add(first.wrapping_add(last))
    }

    /// Where a route from `end` has its freedom, and after how many moves: at the
    /// only two moves of a square in a corner, and otherwise at once.
    #[inline]
    const fn exits(self, board: Board, end: Square) -> ([Square; 2], u64) {
        const fn inward(at: u32, span: u32, step: u32) -> i32 {
            (at < step) as i32 - (span.wrapping_sub(at) < step) as i32
        }
        let (at, spans, step) = (board.relative(end), board.spans(), self.short as u32);
        let (x, y) = (inward(at.0, spans.0, step), inward(at.1, spans.1, step));
        if x == 0 || y == 0 {
            return ([end; 2], 0);
        }
        let (a, b) = (self.short as i32, self.long as i32);
        let flat = Square::new(end.x.wrapping_add(x * b), end.y.wrapping_add(y * a));
        let upright = Square::new(end.x.wrapping_add(x * a), end.y.wrapping_add(y * b));
        ([flat, upright], 1)
    }

    /// Whether two squares are one move apart.
    #[inline]
    pub(crate) const fn joins(self, from: Square, to: Square) -> bool {
        let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (a, b) = (self.short as u32, self.long as u32);
        (x == a && y == b) || (x == b && y == a)
    }
}

#[inline]
const fn widened(distance: Result<u32, DistanceError>) -> Result<u64, LeaperError> {
    match distance {
        Ok(moves) => Ok(moves as u64),
        Err(DistanceError::OffBoard) => Err(LeaperError::OffBoard),
        Err(DistanceError::Unreachable) => Err(LeaperError::Unreachable),
    }
}

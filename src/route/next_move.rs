//! One move of a shortest route, without an iterator's state.

use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::leap::LEAPS;
use crate::geometry::small_board::SmallBoard;
use crate::geometry::square::Square;

/// The first move that gets closer. The start is weighed in the same loop as the
/// moves, so that firmware holds one copy of `distance`.
macro_rules! first_closer {
    ($board:ident, $from:ident, $to:ident, |$leap:ident| $after:expr) => {{
        let (mut next, mut leaps, mut moves) = ($from, LEAPS.as_slice(), 0);
        loop {
            match $board.distance(next, $to) {
                Ok(left) if left < moves => return Ok(Some(next)),
                Ok(0) => return Ok(None),
                Ok(left) if moves == 0 => moves = left,
                Err(error) if moves == 0 => return Err(error),
                _ => {}
            }
            // Some move always gets closer, so the list does not run out.
            let [$leap, later @ ..] = leaps else { return Ok(None) };
            (next, leaps) = ($after, later);
        }
    }};
}

impl Board {
    /// The first of [`Board::best_moves`], or `None` on arrival.
    ///
    /// Following it gives a shortest route, in less flash than [`Board::path`]
    /// takes, though not one near the straight line.
    ///
    /// ```
    /// use knight_distance::{Board, Square};
    ///
    /// let (b1, c3, d5) = (Square::new(1, 0), Square::new(2, 2), Square::new(3, 4));
    /// assert_eq!(Board::CHESS.next_move(b1, d5), Ok(Some(c3)));
    /// assert_eq!(Board::CHESS.next_move(d5, d5), Ok(None));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Board::distance`].
    #[inline]
    pub const fn next_move(
        self,
        from: Square,
        to: Square,
    ) -> Result<Option<Square>, DistanceError> {
        // A move out of `i32` stays put, which is no closer.
        first_closer!(self, from, to, |leap| match from.after(leap.widened()) {
            Some(next) => next,
            None => from,
        })
    }
}

impl SmallBoard {
    /// The move that [`Board::next_move`] gives, or `None` on arrival.
    ///
    /// ```
    /// use knight_distance::SmallBoard;
    ///
    /// let (mut at, mut moves) = ((0, 0), 0);
    /// while let Ok(Some(next)) = SmallBoard::CHESS.next_move(at, (7, 7)) {
    ///     (at, moves) = (next, moves + 1);
    /// }
    /// assert_eq!((at, moves), ((7, 7), 6));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Board::distance`].
    #[inline(always)]
    pub const fn next_move(
        self,
        from: (u8, u8),
        to: (u8, u8),
    ) -> Result<Option<(u8, u8)>, DistanceError> {
        /// A move out of the byte wraps to a square off the board, unless the side is 255.
        const fn step(from: u8, step: i8, last: u8) -> u8 {
            let next = from.wrapping_add_signed(step);
            if last == u8::MAX - 1 && next.abs_diff(from) > 2 { u8::MAX } else { next }
        }
        let last = self.last;
        first_closer!(self, from, to, |leap| (
            step(from.0, leap.x, last.0),
            step(from.1, leap.y, last.1)
        ))
    }
}

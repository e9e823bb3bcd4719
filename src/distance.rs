//! Distance on a board.

use crate::arithmetic::WIDE;
use crate::board::{Board, Shape};
use crate::error::{DistanceError, decode, encode};
use crate::plane::{far_distance, near_or};
use crate::reduce::{Offset, Reduction};
use crate::square::Square;
use crate::table;
use crate::window::{Cell, Configuration, Room};

impl Board {
    /// The fewest knight moves from one square to another without leaving the board.
    ///
    /// ```
    /// use knight_distance::{Board, DistanceError, Square};
    ///
    /// let (from, to) = (Square::new(0, 0), Square::new(3, 0));
    /// let on = |width, height| Board::new(width, height).unwrap().distance(from, to);
    /// assert_eq!(on(8, 8), Ok(3));
    /// assert_eq!(on(4, 8), Ok(5));
    /// assert_eq!(on(8, 2), Err(DistanceError::Unreachable));
    /// assert_eq!(on(3, 3), Err(DistanceError::OffBoard));
    /// ```
    ///
    /// # Errors
    ///
    /// [`DistanceError::OffBoard`] if either square is off the board, and
    /// otherwise [`DistanceError::Unreachable`] if no route joins them.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs as much as the query")]
    pub const fn distance(self, from: Square, to: Square) -> Result<u32, DistanceError> {
        if !WIDE {
            return self.distance_in_general(from, to);
        }

        // A shortcut for the pairs that no edge can affect, small enough to inline.
        let (low, high) = from.bounds(to);
        if self.encloses(low, high) {
            let offset = Offset { x: ascent(low.x, high.x), y: ascent(low.y, high.y) };
            let far = far_distance(offset);
            // A sum that wraps only misses this early return.
            if offset.wrapping_sum() > self.far_beyond {
                return Ok(far);
            }
            if matches!(self.shape, Shape::Roomy) && !offset.cell().is(Cell::DIAGONAL) {
                return Ok(near_or(far, offset));
            }
        }
        decode(Board::distance_out_of_line(from, to, self.min, self.max, self.shape))
    }

    #[cold]
    #[inline(never)]
    const fn distance_out_of_line(
        from: Square,
        to: Square,
        min: Square,
        max: Square,
        shape: Shape,
    ) -> u32 {
        encode(Board { min, max, shape, ..Board::MAX }.distance_in_general(from, to))
    }

    /// The whole method, for any pair on any board.
    #[inline]
    const fn distance_in_general(&self, from: Square, to: Square) -> Result<u32, DistanceError> {
        let (low, high) = from.bounds(to);
        if !self.encloses(low, high) {
            return Err(DistanceError::OffBoard);
        }
        let offset = Offset { x: ascent(low.x, high.x), y: ascent(low.y, high.y) };
        let (moves, rest) = match self.shape {
            Shape::Roomy | Shape::Narrow if offset.in_window() => {
                let x = room(from.x < to.x, ascent(self.min.x, low.x), ascent(high.x, self.max.x));
                let y = room(from.y < to.y, ascent(self.min.y, low.y), ascent(high.y, self.max.y));
                let (along, across) = if offset.x < offset.y { (y, x) } else { (x, y) };
                (
                    0,
                    table::lookup(
                        Configuration { along, across },
                        Cell::new(offset.long(), offset.short()),
                    ),
                )
            }
            Shape::Roomy | Shape::Narrow => return Ok(far_distance(offset)),
            Shape::Line if offset.long() > 0 => (0, None),
            Shape::Strip | Shape::Line => {
                let Reduction { moves, residual } = offset.reduce_on_strip();
                (moves, table::strip(residual.x, residual.y))
            }
        };
        match rest {
            Some(rest) => Ok(moves + rest),
            None => Err(DistanceError::Unreachable),
        }
    }
}

/// The clearances below and above a journey, seen in its direction of travel.
#[inline]
const fn room(rising: bool, below: u32, above: u32) -> Room {
    if rising { Room { behind: below, ahead: above } } else { Room { behind: above, ahead: below } }
}

/// `high - low` for `low <= high`.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "the true difference is from 0 to 2^32 - 1")]
const fn ascent(low: i32, high: i32) -> u32 {
    high.wrapping_sub(low) as u32
}

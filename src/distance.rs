//! Distance on a board.

use crate::arithmetic::WIDE;
use crate::board::{Board, Shape};
use crate::error::DistanceError;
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

        // Shortcuts for the pairs that no edge can affect, small enough to inline.
        let (low, high) = from.bounds(to);
        if !self.encloses(low, high) {
            return Err(DistanceError::OffBoard);
        }
        let offset = Offset { x: ascent(low.x, high.x), y: ascent(low.y, high.y) };
        let far = far_distance(offset);
        // A sum that wraps only misses this shortcut.
        if offset.wrapping_sum() > self.far_beyond {
            return Ok(far);
        }
        if !matches!(self.shape, Shape::Roomy) || offset.cell().is(Cell::DIAGONAL) {
            return match Board::distance_out_of_line(from, to, self.min, self.max) {
                Some(moves) => Ok(moves),
                None => Err(DistanceError::Unreachable),
            };
        }
        Ok(near_or(far, offset))
    }

    /// For two squares known to be on the board. It takes the corners, which the
    /// caller has in registers: a whole `Board` would be copied to the stack.
    #[cold]
    #[inline(never)]
    const fn distance_out_of_line(from: Square, to: Square, a: Square, b: Square) -> Option<u32> {
        match Board::spanning(a, b).distance_in_general(from, to) {
            Ok(moves) => Some(moves),
            Err(_) => None,
        }
    }

    /// The whole method, for any pair on any board.
    #[inline]
    const fn distance_in_general(&self, from: Square, to: Square) -> Result<u32, DistanceError> {
        let Some(x) = Leg::new(from.x, to.x, self.min.x, self.max.x) else {
            return Err(DistanceError::OffBoard);
        };
        let Some(y) = Leg::new(from.y, to.y, self.min.y, self.max.y) else {
            return Err(DistanceError::OffBoard);
        };
        let (along, across) = if x.length < y.length { (y, x) } else { (x, y) };
        let offset = Offset { x: x.length, y: y.length };

        let (moves, rest) = match self.shape {
            Shape::Roomy | Shape::Narrow if offset.in_window() => {
                let configuration = Configuration { along: along.room, across: across.room };
                (0, table::lookup(configuration, offset.cell()))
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

/// A journey as seen on one axis.
#[derive(Clone, Copy)]
struct Leg {
    length: u32,
    room: Room,
}

impl Leg {
    /// `None` unless both ends lie from `min` to `max`.
    #[inline]
    const fn new(from: i32, to: i32, min: i32, max: i32) -> Option<Leg> {
        let (low, high) = if from < to { (from, to) } else { (to, from) };
        if low < min || max < high {
            return None;
        }
        let (below, above) = (ascent(min, low), ascent(high, max));
        let (behind, ahead) = if from < to { (below, above) } else { (above, below) };
        Some(Leg { length: ascent(low, high), room: Room { behind, ahead } })
    }
}

/// `high - low` for `low <= high`.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "the true difference is from 0 to 2^32 - 1")]
const fn ascent(low: i32, high: i32) -> u32 {
    high.wrapping_sub(low) as u32
}

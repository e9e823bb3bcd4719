//! Distance on a board.

use crate::distance::plane::{far_distance, near_or, plane_distance};
use crate::geometry::board::{Board, Shape};
use crate::geometry::error::{DistanceError, decode, encode};
use crate::geometry::square::Square;
use crate::solver::arithmetic::WIDE;
use crate::solver::reduce::{Offset, Reduction};
use crate::table;
use crate::table::layout::{Cell, Configuration, REACH, Room};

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
    // On a desktop a call costs as much as the query. Firmware keeps one copy.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline)]
    #[allow(clippy::inline_always, reason = "explained above")]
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

    /// Takes what the caller has in registers: a whole `Board` would be copied to the stack.
    #[cold]
    #[inline(never)]
    const fn distance_out_of_line(
        from: Square,
        to: Square,
        min: Square,
        max: Square,
        shape: Shape,
    ) -> u32 {
        let (board, (low, high)) = (Board { min, max, shape, ..Board::MAX }, from.bounds(to));
        // The usual case here, and free of the branches on direction that follow.
        let cornered = board.has_corner(from) | board.has_corner(to);
        if matches!(shape, Shape::Roomy) && board.encloses(low, high) && !cornered {
            return plane_distance(from, to);
        }
        encode(board.distance_in_general(from, to))
    }

    /// The whole method, for any pair on any board.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "on small processors it is the body of `distance`")]
    const fn distance_in_general(self, from: Square, to: Square) -> Result<u32, DistanceError> {
        let Some(x) = Leg::new(from.x, to.x, self.min.x, self.max.x) else {
            return Err(DistanceError::OffBoard);
        };
        let Some(y) = Leg::new(from.y, to.y, self.min.y, self.max.y) else {
            return Err(DistanceError::OffBoard);
        };
        let offset = Offset { x: x.length, y: y.length };

        let moves = if matches!(self.shape, Shape::Strip | Shape::Line) {
            let Reduction { moves, residual } = offset.reduce_on_strip();
            let stuck = matches!(self.shape, Shape::Line) && offset.long() > 0;
            match table::strip(residual.x, residual.y) {
                Some(rest) if !stuck => Some(moves + rest),
                _ => None,
            }
        } else if offset.long() <= REACH {
            let (along, across) = if x.length < y.length { (y, x) } else { (x, y) };
            let configuration = Configuration { along: along.room, across: across.room };
            table::lookup(configuration, Cell::new(along.length, across.length))
        } else {
            Some(far_distance(offset))
        };
        match moves {
            Some(moves) => Ok(moves),
            None => Err(DistanceError::Unreachable),
        }
    }
}

/// A journey as seen on one axis.
#[derive(Clone, Copy)]
struct Leg {
    length: u32,
    /// A [`Room::index`].
    room: usize,
}

impl Leg {
    /// `None` unless both ends lie from `min` to `max`.
    ///
    /// One axis at a time, a branch for each direction, fits the eight registers
    /// of a Cortex-M0. Out of line it would take a fifth more instructions there.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "explained above")]
    const fn new(from: i32, to: i32, min: i32, max: i32) -> Option<Leg> {
        let (length, behind, ahead) = if from <= to {
            if from < min || max < to {
                return None;
            }
            (ascent(from, to), ascent(min, from), ascent(to, max))
        } else {
            if to < min || max < from {
                return None;
            }
            (ascent(to, from), ascent(from, max), ascent(min, to))
        };
        Some(Leg { length, room: Room { behind, ahead }.index() })
    }
}

/// `high - low` for `low <= high`.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "the true difference is from 0 to 2^32 - 1")]
const fn ascent(low: i32, high: i32) -> u32 {
    high.wrapping_sub(low) as u32
}

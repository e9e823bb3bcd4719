//! Rectangular boards.

use core::fmt;

use crate::geometry::square::Square;
use crate::table::layout::{NARROW_SIDE, REACH, ROOMY_SIDE};

/// Once the sides add up to this, so few pairs are near each other that testing
/// for it with a branch is cheaper than looking every pair up in the window.
const LARGE_SIDES: u32 = 128;

/// An empty rectangular board, anywhere in the range of `i32`.
///
/// Edges matter. From a corner, the diagonal neighbour takes four moves, not two:
///
/// ```text
/// 3  2  3  2
/// 2  1  4  3
/// 3  4  1  2
/// N  3  2  3
/// ```
///
/// ```
/// use knight_distance::{Board, Square};
///
/// assert_eq!(Board::CHESS.distance(Square::new(0, 0), Square::new(1, 1)), Ok(4));
/// assert_eq!(Board::CHESS.distance(Square::new(1, 1), Square::new(2, 2)), Ok(2));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) min: Square,
    pub(crate) max: Square,
    pub(crate) shape: Shape,
    /// Offsets whose sum is above this go straight to the reduction. It is
    /// `u32::MAX` on strips, and where the test would be unpredictable.
    pub(crate) far_beyond: u32,
}

/// What a board's shorter side means for the solver.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// Only the corners differ from the plane.
    Roomy,
    /// Three or four squares wide: edges change several cells of the window.
    Narrow,
    /// Two squares wide: the knight can only zigzag.
    Strip,
    /// One square wide: the knight cannot move.
    Line,
}

impl Board {
    /// The 8 x 8 chessboard, from a1 at 0,0 to h8 at 7,7.
    pub const CHESS: Board = Board::spanning(Square::new(0, 0), Square::new(7, 7));

    /// Every square with no negative coordinate.
    pub const QUADRANT: Board = Board::spanning(Square::new(0, 0), Board::MAX.max);

    /// Every [`Square`]. It differs from the plane only between its four corners
    /// and their diagonal neighbours.
    pub const MAX: Board =
        Board::spanning(Square::new(i32::MIN, i32::MIN), Square::new(i32::MAX, i32::MAX));

    /// A board with a corner at 0,0, or `None` if a side is 0 or above 2^31.
    ///
    /// ```
    /// use knight_distance::Board;
    ///
    /// assert_eq!(Board::new(8, 8), Some(Board::CHESS));
    /// assert_eq!(Board::new(8, 0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(width: u32, height: u32) -> Option<Board> {
        let last_x = (-1_i32).checked_add_unsigned(width);
        let last_y = (-1_i32).checked_add_unsigned(height);
        match (last_x, last_y) {
            (Some(x @ 0..), Some(y @ 0..)) => {
                Some(Board::spanning(Square::new(0, 0), Square::new(x, y)))
            }
            _ => None,
        }
    }

    /// The board with opposite corners `a` and `b`, both included, in any order.
    ///
    /// ```
    /// use knight_distance::{Board, Square};
    ///
    /// let board = Board::spanning(Square::new(4, -1), Square::new(-4, 1));
    /// assert_eq!((board.width(), board.height()), (9, 3));
    /// assert_eq!(board.min(), Square::new(-4, -1));
    /// ```
    #[inline]
    #[must_use]
    pub const fn spanning(a: Square, b: Square) -> Board {
        let (min, max) = a.bounds(b);
        // A span is a side less one, which always fits u32.
        let (x_span, y_span) = (max.x.abs_diff(min.x), max.y.abs_diff(min.y));
        let shorter = if x_span < y_span { x_span } else { y_span };
        let shape = match shorter.saturating_add(1) {
            ROOMY_SIDE.. => Shape::Roomy,
            NARROW_SIDE.. => Shape::Narrow,
            2 => Shape::Strip,
            _ => Shape::Line,
        };
        let far_beyond = match shape {
            Shape::Roomy if x_span.saturating_add(y_span) < LARGE_SIDES - 2 => u32::MAX,
            Shape::Roomy | Shape::Narrow => 2 * REACH,
            Shape::Strip | Shape::Line => u32::MAX,
        };
        Board { min, max, shape, far_beyond }
    }

    /// The corner with the lowest coordinates.
    #[inline]
    #[must_use]
    pub const fn min(self) -> Square {
        self.min
    }

    /// The corner with the highest coordinates.
    #[inline]
    #[must_use]
    pub const fn max(self) -> Square {
        self.max
    }

    /// The number of files. [`Board::MAX`] has 2^32, one too many for `u32`.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u64 {
        self.max.x.abs_diff(self.min.x) as u64 + 1
    }

    /// The number of ranks.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u64 {
        self.max.y.abs_diff(self.min.y) as u64 + 1
    }

    /// Whether `square` is on the board.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.encloses(square, square)
    }

    /// Whether `square` is one of the four corners.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "branches would be mispredicted")]
    pub(crate) const fn has_corner(self, Square { x, y }: Square) -> bool {
        ((x == self.min.x) | (x == self.max.x)) & ((y == self.min.y) | (y == self.max.y))
    }

    /// Whether the box from `low` up to `high` is on the board.
    #[inline]
    pub(crate) const fn encloses(self, low: Square, high: Square) -> bool {
        self.min.x <= low.x && high.x <= self.max.x && self.min.y <= low.y && high.y <= self.max.y
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Board { min, max, .. } = self;
        f.debug_struct("Board").field("min", min).field("max", max).finish_non_exhaustive()
    }
}

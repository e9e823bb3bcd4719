//! Rectangular boards.

use core::fmt;
use core::iter::{self, FusedIterator};

use super::extent::Extent;
use super::shape::Shape;
use super::square::Square;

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
    /// Kept so that a query need not work it out.
    #[cfg(desktop)]
    extent: Extent,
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
        let (x_span, y_span) = (max.x.abs_diff(min.x), max.y.abs_diff(min.y));
        Board {
            min,
            max,
            shape: Shape::new(x_span, y_span),
            #[cfg(desktop)]
            extent: Extent::new(x_span, y_span),
        }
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
        self.spans().0 as u64 + 1
    }

    /// The number of ranks.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u64 {
        self.spans().1 as u64 + 1
    }

    /// Whether `square` is on the board.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        let (Board { min, max, .. }, Square { x, y }) = (self, square);
        min.x <= x && x <= max.x && min.y <= y && y <= max.y
    }

    /// Every square, rank by rank from the lowest corner.
    ///
    /// ```
    /// use knight_distance::{Board, Square};
    ///
    /// assert_eq!(Board::CHESS.squares().count(), 64);
    /// assert_eq!(Board::CHESS.squares().nth(8), Some(Square::new(0, 1)));
    /// ```
    #[inline]
    #[must_use]
    pub fn squares(self) -> impl FusedIterator<Item = Square> + Clone + fmt::Debug {
        let Board { min, max, .. } = self;
        iter::successors(Some(min), move |&Square { x, y }| {
            if x < max.x {
                Some(Square::new(x + 1, y))
            } else {
                (y < max.y).then(|| Square::new(min.x, y + 1))
            }
        })
    }

    /// Elsewhere than on a desktop, only the build's check of the solver asks.
    #[inline]
    pub(crate) const fn extent(self) -> Extent {
        #[cfg(desktop)]
        return self.extent;
        #[cfg(not(desktop))]
        Extent::new(self.spans().0, self.spans().1)
    }

    /// Each side less one, which always fits `u32`.
    #[inline]
    pub(crate) const fn spans(self) -> (u32, u32) {
        (ascent(self.min.x, self.max.x), ascent(self.min.y, self.max.y))
    }

    /// A square's coordinates from the lowest corner. One that is off the board
    /// comes out above its span, if need be by wrapping.
    #[inline]
    pub(crate) const fn relative(self, square: Square) -> (u32, u32) {
        (ascent(self.min.x, square.x), ascent(self.min.y, square.y))
    }

    /// The square with these coordinates from the lowest corner.
    #[inline]
    pub(crate) const fn absolute(self, x: u32, y: u32) -> Square {
        Square::new(self.min.x.wrapping_add_unsigned(x), self.min.y.wrapping_add_unsigned(y))
    }

    /// Where an array with an entry for each square, rank by rank, has the one for a square of the board.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the array is as long as the board")]
    pub(crate) const fn index(self, square: Square) -> usize {
        let (x, y) = self.relative(square);
        (y as usize).wrapping_mul(self.width() as usize).wrapping_add(x as usize)
    }
}

/// `high - low`, modulo 2^32.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "a true ascent is from 0 to 2^32 - 1")]
pub(crate) const fn ascent(low: i32, high: i32) -> u32 {
    high.wrapping_sub(low) as u32
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Board { min, max, .. } = self;
        f.debug_struct("Board").field("min", min).field("max", max).finish_non_exhaustive()
    }
}

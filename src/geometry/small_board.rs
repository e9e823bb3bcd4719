//! Boards whose coordinates fit a byte.

use core::fmt;

use super::board::Board;
use super::shape::Shape;
use super::square::Square;

/// A board from 0,0 with sides up to 255, for small processors.
///
/// It gives the answers of [`Board`] by the same method. An 8-bit processor works it
/// in bytes, with no table in RAM. A square is a pair `(x, y)`. As a constant, the
/// board sheds the code that its shape does not need.
///
/// ```
/// use knight_distance::{Board, SmallBoard};
///
/// assert_eq!(SmallBoard::CHESS.distance((0, 0), (7, 7)), Ok(6));
/// assert_eq!(Board::from(SmallBoard::CHESS), Board::CHESS);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SmallBoard {
    /// The highest corner.
    pub(crate) last: (u8, u8),
}

impl SmallBoard {
    /// The 8 x 8 chessboard, from a1 at `(0, 0)` to h8 at `(7, 7)`.
    pub const CHESS: SmallBoard = SmallBoard { last: (7, 7) };

    /// A board with these sides, or `None` if one is 0.
    #[inline]
    #[must_use]
    pub const fn new(width: u8, height: u8) -> Option<SmallBoard> {
        match (width.checked_sub(1), height.checked_sub(1)) {
            (Some(x), Some(y)) => Some(SmallBoard { last: (x, y) }),
            _ => None,
        }
    }

    /// The number of files.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u8 {
        self.last.0.wrapping_add(1)
    }

    /// The number of ranks.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u8 {
        self.last.1.wrapping_add(1)
    }

    /// Whether `square` is on the board.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: (u8, u8)) -> bool {
        square.0 <= self.last.0 && square.1 <= self.last.1
    }

    #[inline]
    pub(crate) const fn widened(self) -> Board {
        Board::spanning(Square::new(0, 0), Square::from_small(self.last))
    }

    #[inline]
    pub(crate) const fn shape(self) -> Shape {
        Shape::new(self.last.0 as u32, self.last.1 as u32)
    }
}

impl From<SmallBoard> for Board {
    #[inline]
    fn from(board: SmallBoard) -> Board {
        board.widened()
    }
}

impl fmt::Debug for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.width(), self.height());
        f.debug_struct("SmallBoard").field("width", &width).field("height", &height).finish()
    }
}

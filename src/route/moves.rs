//! The moves from one square.

use core::iter::FusedIterator;

use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::leap::LEAPS;
use crate::geometry::square::Square;

/// An iterator over up to eight squares, each one knight move from the same square.
///
/// Made by [`Board::moves`] and [`Board::best_moves`]. The order is
/// anticlockwise, starting with the move (2,1).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Moves {
    from: Square,
    /// One bit for each of `LEAPS` that is still to come.
    leaps: u8,
}

impl Board {
    /// The squares that a knight on `from` can move to. There are none if `from`
    /// is off the board.
    ///
    /// ```
    /// use knight_distance::{Board, Square};
    ///
    /// let moves: Vec<Square> = Board::CHESS.moves(Square::new(0, 0)).collect();
    /// assert_eq!(moves, [Square::new(2, 1), Square::new(1, 2)]);
    /// ```
    #[inline]
    pub fn moves(self, from: Square) -> Moves {
        Moves::to(from, |next| self.contains(from) && self.contains(next))
    }

    /// The moves from `from` that start a shortest route to `to`. There are none
    /// if the two are the same square.
    ///
    /// ```
    /// use knight_distance::{Board, Square};
    ///
    /// let moves = Board::CHESS.best_moves("b1".parse()?, "d5".parse()?)?;
    /// assert_eq!(moves.collect::<Vec<Square>>(), ["c3".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Board::distance`].
    #[inline]
    pub fn best_moves(self, from: Square, to: Square) -> Result<Moves, DistanceError> {
        let moves = self.distance(from, to)?;
        Ok(Moves::to(from, |next| self.distance(next, to).is_ok_and(|left| left < moves)))
    }
}

impl Moves {
    /// The moves from `from` to the squares that `accept` accepts.
    #[inline]
    fn to(from: Square, accept: impl Fn(Square) -> bool) -> Moves {
        let accepted = LEAPS.iter().map(|&leap| from.after(leap.widened()).is_some_and(&accept));
        Moves { from, leaps: accepted.rfold(0, |leaps, bit| (leaps << 1) | u8::from(bit)) }
    }
}

impl Iterator for Moves {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let leap = *LEAPS.get(self.leaps.trailing_zeros() as usize)?;
        self.leaps &= self.leaps.wrapping_sub(1);
        self.from.after(leap.widened())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.leaps.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

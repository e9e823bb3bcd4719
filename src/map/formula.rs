//! The map of an empty board, which works each distance out as it is read.

use super::DistanceMap;
use super::source::Source;
use crate::geometry::board::Board;
use crate::geometry::square::Square;
use crate::leaper::{Leaper, LeaperError};

impl Leaper {
    /// The moves left from every square of an empty board to `goal`. The map takes no
    /// memory, and constant time to make. Each distance that is read costs a [`Leaper::distance`].
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, LeaperError, Square};
    ///
    /// let map = Leaper::ZEBRA.map(Board::QUADRANT, Square::new(0, 0))?;
    /// assert_eq!(map.distance(Square::new(3_000_000, 2_000_000)), Ok(1_000_000));
    ///
    /// let cramped = Leaper::GIRAFFE.map(Board::CHESS, Square::new(0, 0))?;
    /// assert_eq!(cramped.distance(Square::new(5, 5)), Ok(2));
    /// # Ok::<(), LeaperError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`LeaperError::OffBoard`] if the goal is off the board, and
    /// [`LeaperError::NeedsSearch`] if [`Leaper::distance`] might say so. That is never on a board up
    /// to 32 x 32, nor for a named piece. [`Search::map`](crate::Search::map) then makes the map.
    #[inline]
    pub const fn map(
        self,
        board: Board,
        goal: Square,
    ) -> Result<DistanceMap<'static>, LeaperError> {
        self.map_within(board, goal, u64::MAX)
    }

    /// [`Leaper::map`] for the squares within `limit` moves of the goal. The rest count as
    /// unreachable. No board is too cramped for a limit of 1, nor for one of up to `31 / b`, where `b`
    /// is the long step.
    ///
    /// # Errors
    ///
    /// As for [`Leaper::map`].
    // Inlined, a constant knight makes no pointer to the other pieces' arithmetic.
    #[inline(always)]
    pub const fn map_within(
        self,
        board: Board,
        goal: Square,
        limit: u64,
    ) -> Result<DistanceMap<'static>, LeaperError> {
        fn of_the_knight(_: &Leaper, board: &Board, from: Square, goal: Square) -> Option<u64> {
            board.distance(from, goal).ok().map(u64::from)
        }
        fn of_any_piece(leaper: &Leaper, board: &Board, from: Square, goal: Square) -> Option<u64> {
            leaper.distance(*board, from, goal).ok()
        }
        if !board.contains(goal) {
            return Err(LeaperError::OffBoard);
        }
        let distance = if self.is_knight() {
            of_the_knight
        } else if self.answers_within(board, goal, limit) {
            of_any_piece
        } else {
            return Err(LeaperError::NeedsSearch);
        };
        Ok(DistanceMap { board, leaper: self, source: Source::Formula { goal, distance }, limit })
    }
}

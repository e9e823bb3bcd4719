//! Distance on a small board.

use crate::geometry::error::DistanceError;
use crate::geometry::small_board::SmallBoard;
use crate::solver::lookup::{Leg, Legs};
use crate::solver::small;

impl SmallBoard {
    /// The fewest knight moves from one square to another without leaving the board.
    ///
    /// ```
    /// use knight_distance::{DistanceError, SmallBoard};
    ///
    /// const PANEL: SmallBoard = SmallBoard::new(16, 4).unwrap();
    /// assert_eq!(PANEL.distance((0, 0), (15, 3)), Ok(8));
    /// assert_eq!(PANEL.distance((0, 0), (3, 15)), Err(DistanceError::OffBoard));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Board::distance`](crate::Board::distance).
    // Only once inlined can a constant board shed what it does not need.
    #[inline(always)]
    pub const fn distance(self, from: (u8, u8), to: (u8, u8)) -> Result<u8, DistanceError> {
        if cfg!(target_pointer_width = "16") {
            return self.distance_in_bytes(from, to);
        }
        // A wider processor would spend an instruction on cutting each result to a byte.
        match small::distance(self, from, to) {
            #[expect(clippy::cast_possible_truncation, reason = "no distance here exceeds 170")]
            Ok(moves) => Ok(moves as u8),
            Err(error) => Err(error),
        }
    }

    #[inline(always)]
    pub(super) const fn distance_in_bytes(
        self,
        from: (u8, u8),
        to: (u8, u8),
    ) -> Result<u8, DistanceError> {
        let Some(x) = Leg::<u8>::new(from.0, to.0, 0, self.last.0) else {
            return Err(DistanceError::OffBoard);
        };
        let Some(y) = Leg::<u8>::new(from.1, to.1, 0, self.last.1) else {
            return Err(DistanceError::OffBoard);
        };
        Legs { shape: self.shape(), x, y }.distance()
    }
}

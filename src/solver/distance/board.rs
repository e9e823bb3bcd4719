//! Distance on a board.

use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::solver::desktop;
use crate::solver::lookup::{Leg, Legs};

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
    #[cfg_attr(desktop, inline(always))]
    #[cfg_attr(not(desktop), inline)]
    pub const fn distance(self, from: Square, to: Square) -> Result<u32, DistanceError> {
        if cfg!(desktop) {
            desktop::distance(self, from, to)
        } else {
            self.firmware_distance(from, to)
        }
    }

    /// A desktop compiles this too, but only its tests call it.
    #[inline(always)]
    pub(super) const fn firmware_distance(
        self,
        from: Square,
        to: Square,
    ) -> Result<u32, DistanceError> {
        let Board { min, max, shape, .. } = self;
        let Some(x) = Leg::<u32>::new(from.x, to.x, min.x, max.x) else {
            return Err(DistanceError::OffBoard);
        };
        let Some(y) = Leg::<u32>::new(from.y, to.y, min.y, max.y) else {
            return Err(DistanceError::OffBoard);
        };
        Legs { shape, x, y }.distance()
    }
}

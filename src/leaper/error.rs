//! Why a leaper has no distance.

use core::fmt;

use crate::geometry::error::DistanceError;

/// Why [`Leaper::distance`](crate::Leaper::distance) has no number, or [`Leaper::map`](crate::Leaper::map) no map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LeaperError {
    /// At least one of the squares is not on the board.
    OffBoard,
    /// No route joins the squares.
    Unreachable,
    /// The board is too cramped for a formula, and has a side over 32. This never happens to the four
    /// named pieces. [`Search`](crate::Search) has the answer.
    /// A later release may settle more of these journeys itself.
    NeedsSearch,
}

impl From<DistanceError> for LeaperError {
    #[inline]
    fn from(error: DistanceError) -> LeaperError {
        match error {
            DistanceError::OffBoard => LeaperError::OffBoard,
            DistanceError::Unreachable => LeaperError::Unreachable,
        }
    }
}

impl fmt::Display for LeaperError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LeaperError::OffBoard => DistanceError::OffBoard.fmt(f),
            LeaperError::Unreachable => DistanceError::Unreachable.fmt(f),
            LeaperError::NeedsSearch => f.pad("board is too cramped to answer without a search"),
        }
    }
}

impl core::error::Error for LeaperError {}

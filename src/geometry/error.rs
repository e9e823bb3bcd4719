//! Why a query has no answer, as an error and as a code.

use core::fmt;

/// Why two squares have no distance on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DistanceError {
    /// At least one of the squares is not on the board.
    OffBoard,
    /// Both squares are on the board, but no route joins them. For a knight with no
    /// obstacles, this happens only on boards one or two squares wide, and for the
    /// centre of 3 x 3.
    Unreachable,
}

/// Why a count of routes has no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountError {
    /// At least one of the squares is not on the board.
    OffBoard,
    /// There are more shortest routes than the result's type holds.
    Overflow,
    /// The scratch lent to [`DistanceMap::count_paths`](crate::DistanceMap::count_paths) ran out.
    MemoryTooSmall,
}

/// Stands for [`DistanceError::Unreachable`] in batch output and in C. No
/// distance is this large.
pub const UNREACHABLE: u32 = u32::MAX;

/// Stands for [`DistanceError::OffBoard`] in batch output and in C. No distance
/// is this large.
pub const OFF_BOARD: u32 = u32::MAX - 1;

/// The distance, or the code that stands for its error.
#[inline]
pub(crate) const fn encode(distance: Result<u32, DistanceError>) -> u32 {
    match distance {
        Ok(moves) => moves,
        Err(DistanceError::OffBoard) => OFF_BOARD,
        Err(DistanceError::Unreachable) => UNREACHABLE,
    }
}

impl fmt::Display for DistanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            DistanceError::OffBoard => "square is off the board",
            DistanceError::Unreachable => "square is unreachable",
        })
    }
}

impl core::error::Error for DistanceError {}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CountError::OffBoard => DistanceError::OffBoard.fmt(f),
            CountError::Overflow => {
                f.pad("the number of shortest routes overflows 64 bits, or 32 on a small map")
            }
            CountError::MemoryTooSmall => f.pad("too little scratch to count the routes"),
        }
    }
}

impl core::error::Error for CountError {}

//! Filling a small map: the checks, and the choice between `ranks` and `sweeps`.

use core::fmt;

/// Why a [`SmallMap`](crate::SmallMap) or a [`SmallPath`](crate::SmallPath) could not be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FillError {
    /// A goal, or a path's start, is not on the board.
    OffBoard,
    /// The blocked squares are neither empty nor a bit for each square.
    TooFewBytes,
    /// A free square is more than 252 moves from the nearest goal of a map.
    TooFar,
    /// The blocked squares have more bytes than a bitboard of whole `u64`s would. They may be a
    /// byte for each square, where a bit is expected.
    TooManyBytes,
}

/// Whether `blocked` is empty, or has a bit for each square of a board with these sides.
#[inline(always)]
pub const fn check_blocked(blocked: &[u8], sides: (usize, usize)) -> Result<(), FillError> {
    let bytes = sides.0.wrapping_mul(sides.1).div_ceil(8);
    if !blocked.is_empty() && blocked.len() < bytes {
        return Err(FillError::TooFewBytes);
    }
    // A bitboard may be padded to whole `u64`s. Anything longer is not a bit a square.
    if blocked.len() > bytes.wrapping_add(7) & !7 {
        return Err(FillError::TooManyBytes);
    }
    Ok(())
}

/// Adds `fill_from` to a type that has `steps`, `sides`, `entry` and `set`.
macro_rules! fill {
    ($goal:ty) => {
        $crate::map::small::ranks::fill_by_ranks!($goal);
        $crate::map::small::sweeps::fill_by_sweeps!($goal);

        /// Fills the map, with no distance above `farthest`. After an error, nothing is reachable.
        #[inline(always)]
        const fn fill_from(
            &mut self,
            goals: &[$goal],
            blocked: &[u8],
            farthest: u8,
        ) -> Result<(), FillError> {
            let (steps, mut result) = (self.steps, self.check(goals, blocked));
            if matches!(self.sides(), (8, ..=8)) {
                self.clear();
                if result.is_ok() {
                    self.fill_by_ranks(steps, goals, blocked);
                }
                return result;
            }
            if result.is_ok() {
                result = self.fill_by_sweeps(steps, goals, blocked, farthest);
            }
            if result.is_err() {
                self.clear();
            }
            result
        }

        #[inline(always)]
        const fn check(&self, mut goals: &[$goal], blocked: &[u8]) -> Result<(), FillError> {
            if let Err(error) = $crate::map::small::fill::check_blocked(blocked, self.sides()) {
                return Err(error);
            }
            while let [goal, later @ ..] = goals {
                if !self.holds(goal.0 as usize, goal.1 as usize) {
                    return Err(FillError::OffBoard);
                }
                goals = later;
            }
            Ok(())
        }

        /// Leaves every square without a route.
        #[inline(always)]
        const fn clear(&mut self) {
            use $crate::map::small::entries::{NO_ROUTE, for_each_square};

            for_each_square!(self, |x, y| {
                self.set(x, y, NO_ROUTE);
            });
        }
    };
}

pub(crate) use fill;

impl fmt::Display for FillError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            FillError::OffBoard => "start or goal is off the board",
            FillError::TooFewBytes => "too few bytes for the blocked squares",
            FillError::TooManyBytes => "too many bytes for the blocked squares: each takes a bit",
            FillError::TooFar => "a distance does not fit a byte",
        })
    }
}

impl core::error::Error for FillError {}

//! Many queries at a time.
#![allow(clippy::inline_always, reason = "vector code must inline into its entry point")]

mod arch;
mod backend;
mod job;
#[cfg(test)]
mod tests;

#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
))]
mod kernel;

use core::fmt;

use crate::geometry::board::Board;
use crate::geometry::square::Square;
pub use backend::Backend;
use job::{Job, Starts};

/// The slices given to a batch query differ in length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LengthMismatch;

impl Board {
    /// Writes the distance from `from[i]` to `to[i]` into `out[i]`.
    ///
    /// Each element is what [`Board::distance`] gives, with
    /// [`OFF_BOARD`](crate::OFF_BOARD) and [`UNREACHABLE`](crate::UNREACHABLE) in
    /// place of its errors. [`Backend::detect`] tells which instructions are used.
    ///
    /// ```
    /// use knight_distance::{Board, OFF_BOARD, Square};
    ///
    /// let from = [Square::new(0, 0), Square::new(4, 3)];
    /// let to = [Square::new(7, 7), Square::new(8, 3)];
    /// let mut out = [0; 2];
    /// Board::CHESS.distances_pairwise(&from, &to, &mut out)?;
    /// assert_eq!(out, [6, OFF_BOARD]);
    /// # Ok::<(), knight_distance::LengthMismatch>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the three slices differ in length. Nothing is written then.
    #[inline]
    pub fn distances_pairwise(
        self,
        from: &[Square],
        to: &[Square],
        out: &mut [u32],
    ) -> Result<(), LengthMismatch> {
        if from.len() != to.len() || to.len() != out.len() {
            return Err(LengthMismatch);
        }
        backend::run(Job { board: self, from: Starts::Each(from), to, out });
        Ok(())
    }

    /// Writes the distance from `from` to `to[i]` into `out[i]`, as
    /// [`Board::distances_pairwise`] does.
    ///
    /// ```
    /// use knight_distance::{Board, Square, UNREACHABLE};
    ///
    /// let to = [Square::new(2, 2), Square::new(1, 1)];
    /// let mut out = [0; 2];
    /// Board::new(3, 3).unwrap().distances_from(Square::new(0, 0), &to, &mut out)?;
    /// assert_eq!(out, [4, UNREACHABLE]);
    /// # Ok::<(), knight_distance::LengthMismatch>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the two slices differ in length. Nothing is written then.
    #[inline]
    pub fn distances_from(
        self,
        from: Square,
        to: &[Square],
        out: &mut [u32],
    ) -> Result<(), LengthMismatch> {
        if to.len() != out.len() {
            return Err(LengthMismatch);
        }
        backend::run(Job { board: self, from: Starts::One(from), to, out });
        Ok(())
    }
}

impl fmt::Display for LengthMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("slices differ in length")
    }
}

impl core::error::Error for LengthMismatch {}

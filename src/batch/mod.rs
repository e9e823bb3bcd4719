//! Many queries at a time.
#![allow(clippy::inline_always, reason = "vector code must inline into its entry point")]

// Soft-float targets have no vector registers, and so neither `sse2` nor `neon`.
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "arch/x86_64/mod.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "arch/neon.rs"
)]
#[cfg_attr(
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    )),
    path = "arch/portable.rs"
)]
mod arch;
mod backend;
mod job;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
))]
mod kernel;
#[cfg(test)]
mod tests;

use core::fmt;

use crate::geometry::board::Board;
use crate::geometry::square::Square;
pub use backend::Backend;
use job::Slot;
pub use job::{Ground, Starts};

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
        run(Ground::Board(&self), from, to, out)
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
        run(Ground::Board(&self), from, to, out)
    }
}

/// Writes the distance on the plane from `from[i]` to `to[i]` into `out[i]`.
///
/// Each element is what [`plane_distance`](crate::plane_distance) gives, for any squares.
/// [`Backend::detect`] tells which instructions are used.
///
/// ```
/// use knight_distance::{Square, plane_distances_pairwise};
///
/// let from = [Square::new(0, 0), Square::new(i32::MIN, i32::MIN)];
/// let to = [Square::new(1, 1), Square::new(i32::MAX, i32::MAX)];
/// let mut out = [0; 2];
/// plane_distances_pairwise(&from, &to, &mut out)?;
/// assert_eq!(out, [2, 2_863_311_530]);
/// # Ok::<(), knight_distance::LengthMismatch>(())
/// ```
///
/// # Errors
///
/// If the three slices differ in length. Nothing is written then.
#[inline]
pub fn plane_distances_pairwise(
    from: &[Square],
    to: &[Square],
    out: &mut [u32],
) -> Result<(), LengthMismatch> {
    run(Ground::Plane, from, to, out)
}

/// Writes the distance on the plane from `from` to `to[i]` into `out[i]`, as
/// [`plane_distances_pairwise`] does.
///
/// ```
/// use knight_distance::{Square, plane_distances_from};
///
/// let mut out = [0; 2];
/// plane_distances_from(Square::new(0, 0), &[Square::new(-1, 0), Square::new(30, 50)], &mut out)?;
/// assert_eq!(out, [3, 28]);
/// # Ok::<(), knight_distance::LengthMismatch>(())
/// ```
///
/// # Errors
///
/// If the two slices differ in length. Nothing is written then.
#[inline]
pub fn plane_distances_from(
    from: Square,
    to: &[Square],
    out: &mut [u32],
) -> Result<(), LengthMismatch> {
    run(Ground::Plane, from, to, out)
}

/// Inlined, it leaves a program only the ground that it asks about.
#[inline(always)]
pub fn run<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>> + Copy,
    to: &[Square],
    out: &mut [impl Slot],
) -> Result<(), LengthMismatch> {
    if !from.into().match_up(to, out) {
        return Err(LengthMismatch);
    }
    if !arch::run(ground, from, to, out) {
        job::run_singly(ground, from.into(), to, out);
    }
    Ok(())
}

impl fmt::Display for LengthMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("slices differ in length")
    }
}

impl core::error::Error for LengthMismatch {}

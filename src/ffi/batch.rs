//! Batches, for C.
//!
//! # Safety
//!
//! In each function, `to`, `out` and a pairwise `from` must be null or valid for `count`
//! elements, and `out` must overlap no other argument.

use super::array::{borrowed, borrowed_mut};
use super::board::{Corners, NULL_POINTER, board};
use crate::batch::{LengthMismatch, plane_distances_from, plane_distances_pairwise};
use crate::geometry::square::Square;

/// Runs a batch whose slices all have one length, and so cannot fail by it.
///
/// # Safety
///
/// As for the module.
unsafe fn run(
    to: *const Square,
    out: *mut u32,
    count: usize,
    batch: impl FnOnce(&[Square], &mut [u32]) -> Result<Result<(), LengthMismatch>, u32>,
) -> u32 {
    // SAFETY: the caller vouches for both.
    let slices = unsafe { borrowed(to, count).and_then(|to| Ok((to, borrowed_mut(out, count)?))) };
    slices.and_then(|(to, out)| batch(to, out)).err().unwrap_or(0)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_plane_distances_pairwise(
    from: *const Square,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    // SAFETY: the caller vouches for all three.
    unsafe {
        run(to, out, count, |to, out| Ok(plane_distances_pairwise(borrowed(from, count)?, to, out)))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_plane_distances_from(
    from: Option<&Square>,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    let Some(&from) = from else { return NULL_POINTER };
    // SAFETY: the caller vouches for both.
    unsafe { run(to, out, count, |to, out| Ok(plane_distances_from(from, to, out))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distances_pairwise(
    corners: Option<&Corners>,
    from: *const Square,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    // SAFETY: the caller vouches for all three.
    unsafe {
        run(to, out, count, |to, out| {
            Ok(board(corners)?.distances_pairwise(borrowed(from, count)?, to, out))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distances_from(
    corners: Option<&Corners>,
    from: Option<&Square>,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    let Some(&from) = from else { return NULL_POINTER };
    // SAFETY: the caller vouches for both.
    unsafe { run(to, out, count, |to, out| Ok(board(corners)?.distances_from(from, to, out))) }
}

//! Batches, for C.

use super::board::{Corners, read_board};
use super::code::status;
use super::pointer::{input, output, read};
use crate::batch::{self, Ground, Starts};
use crate::geometry::square::Square;

/// # Safety
///
/// As for the exports.
#[inline]
unsafe fn run<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>> + Copy,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> Result<(), u32> {
    // SAFETY: the caller vouches for both.
    let (to, out) = unsafe { (input(to, count)?, output(out, count)?) };
    // The slices all have one length, so the batch cannot fail.
    let _ = batch::run(ground, from, to, out);
    Ok(())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_plane_distances_pairwise(
    from: *const Square,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    status(|| unsafe { run(Ground::Plane, input(from, count)?, to, out, count) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_plane_distances_from(
    from: *const Square,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    status(|| unsafe { run(Ground::Plane, read(from)?, to, out, count) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distances_pairwise(
    board: *const Corners,
    from: *const Square,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    status(|| unsafe {
        run(Ground::Board(&read_board(board)?), input(from, count)?, to, out, count)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distances_from(
    board: *const Corners,
    from: *const Square,
    to: *const Square,
    out: *mut u32,
    count: usize,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    status(|| unsafe { run(Ground::Board(&read_board(board)?), read(from)?, to, out, count) })
}

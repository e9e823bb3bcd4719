//! [`Board`] and the plane, for C.
//!
//! Compilers agree on how to pass a pointer everywhere, but on how to pass a struct
//! only on some targets. Elsewhere the header calls the `_at` functions.

use super::code::{self, INVALID_BOARD, NULL_POINTER, number_or_code};
use super::pointer::{deliver, read};
use crate::geometry::board::Board;
use crate::geometry::error::encode;
use crate::geometry::square::Square;
use crate::solver::distance::plane::plane_distance;

/// `knight_board`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Corners {
    pub min: Square,
    pub max: Square,
}

/// The board from C, or the code for what is wrong with it.
///
/// # Safety
///
/// `corners` must be null, or valid for reading.
pub unsafe fn read_board(corners: *const Corners) -> Result<Board, u32> {
    // SAFETY: the caller vouches for it.
    let Corners { min, max } = unsafe { read(corners) }?;
    if min.x <= max.x && min.y <= max.y {
        Ok(Board::spanning(min, max))
    } else {
        Err(INVALID_BOARD)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn knight_plane_distance(from: Square, to: Square) -> u32 {
    plane_distance(from, to)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_plane_distance_at(from: *const Square, to: *const Square) -> u32 {
    // SAFETY: the caller vouches for both.
    number_or_code(|| unsafe { Ok(plane_distance(read(from)?, read(to)?)) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distance(
    board: *const Corners,
    from: Square,
    to: Square,
) -> u32 {
    // SAFETY: the caller vouches for it.
    number_or_code(|| Ok(encode(unsafe { read_board(board) }?.distance(from, to))))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_distance_at(
    board: *const Corners,
    from: *const Square,
    to: *const Square,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    number_or_code(|| unsafe { Ok(knight_board_distance(board, read(from)?, read(to)?)) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_path(
    board: *const Corners,
    from: Square,
    to: Square,
    out: *mut Square,
    capacity: usize,
) -> u32 {
    if out.is_null() && capacity > 0 {
        return NULL_POINTER;
    }
    number_or_code(|| {
        // SAFETY: the caller vouches for it.
        let path = unsafe { read_board(board) }?.path(from, to).map_err(code::of_distance)?;
        let length = path.remaining();
        for (index, square) in (0..capacity).zip(path) {
            // SAFETY: `index` is below `capacity`, so `out` is not null and the caller vouches for it.
            unsafe { out.add(index).write(square) };
        }
        Ok(length)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_path_at(
    board: *const Corners,
    from: *const Square,
    to: *const Square,
    out: *mut Square,
    capacity: usize,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    number_or_code(|| unsafe {
        Ok(knight_board_path(board, read(from)?, read(to)?, out, capacity))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_count_paths(
    board: *const Corners,
    from: *const Square,
    to: *const Square,
    count: *mut u64,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    unsafe {
        deliver(count, || {
            let (from, to) = (read(from)?, read(to)?);
            read_board(board)?.count_paths(from, to).map_err(code::of_count)
        })
    }
}

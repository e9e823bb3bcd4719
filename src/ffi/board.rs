//! [`Board`] and the plane, for C.
//!
//! Compilers agree on how to pass a pointer everywhere, but on how to pass a struct
//! only on some targets. Elsewhere the header calls the `_at` functions.

use crate::geometry::board::Board;
use crate::geometry::error::{CountError, OFF_BOARD, encode};
use crate::geometry::square::Square;
use crate::solver::distance::plane::plane_distance;

pub const INVALID_BOARD: u32 = OFF_BOARD - 1;
pub const NULL_POINTER: u32 = OFF_BOARD - 2;
pub const OVERFLOW: u32 = OFF_BOARD - 3;
pub const TOO_SMALL: u32 = OFF_BOARD - 4;
pub const NEEDS_SEARCH: u32 = OFF_BOARD - 5;
pub const INVALID_PIECE: u32 = OFF_BOARD - 6;
pub const TOO_LARGE: u32 = OFF_BOARD - 7;

/// `knight_board`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Corners {
    pub min: Square,
    pub max: Square,
}

/// The board from C, or the code for what is wrong with it.
pub fn board(corners: Option<&Corners>) -> Result<Board, u32> {
    let &Corners { min, max } = corners.ok_or(NULL_POINTER)?;
    if min.x <= max.x && min.y <= max.y {
        Ok(Board::spanning(min, max))
    } else {
        Err(INVALID_BOARD)
    }
}

pub fn count_code(error: CountError) -> u32 {
    match error {
        CountError::OffBoard => OFF_BOARD,
        CountError::Overflow => OVERFLOW,
        CountError::MemoryTooSmall => TOO_SMALL,
    }
}

/// Writes a result and returns 0, or returns its code.
///
/// # Safety
///
/// `out` must be null, or valid for writing.
pub unsafe fn deliver<T>(out: *mut T, result: impl FnOnce() -> Result<T, u32>) -> u32 {
    if out.is_null() {
        return NULL_POINTER;
    }
    // SAFETY: it is not null, so the caller vouches for it. Every input has been read by now.
    result().map(|value| unsafe { out.write_unaligned(value) }).err().unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "C" fn knight_plane_distance(from: Square, to: Square) -> u32 {
    plane_distance(from, to)
}

#[unsafe(no_mangle)]
pub extern "C" fn knight_plane_distance_at(from: Option<&Square>, to: Option<&Square>) -> u32 {
    from.zip(to).map_or(NULL_POINTER, |(&from, &to)| plane_distance(from, to))
}

#[unsafe(no_mangle)]
pub extern "C" fn knight_board_distance(
    corners: Option<&Corners>,
    from: Square,
    to: Square,
) -> u32 {
    board(corners).map_or_else(|code| code, |board| encode(board.distance(from, to)))
}

#[unsafe(no_mangle)]
pub extern "C" fn knight_board_distance_at(
    corners: Option<&Corners>,
    from: Option<&Square>,
    to: Option<&Square>,
) -> u32 {
    from.zip(to).map_or(NULL_POINTER, |(&from, &to)| knight_board_distance(corners, from, to))
}

/// # Safety
///
/// Unless it is null, `corners` must be valid for reading, and `out` for writing
/// `capacity` squares. They may overlap, which is why neither is a reference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_path(
    corners: *const Corners,
    from: Square,
    to: Square,
    out: *mut Square,
    capacity: usize,
) -> u32 {
    if out.is_null() && capacity > 0 {
        return NULL_POINTER;
    }
    // SAFETY: the caller vouches for it, and the borrow ends before the first write.
    let path = match board(unsafe { corners.as_ref() }).map(|board| board.path(from, to)) {
        Ok(Ok(path)) => path,
        Ok(Err(error)) => return encode(Err(error)),
        Err(code) => return code,
    };
    let length = path.remaining();
    for (index, square) in (0..capacity).zip(path) {
        // SAFETY: `index` is below `capacity`, so `out` is not null and the caller vouches for it.
        unsafe { out.add(index).write(square) };
    }
    length
}

/// # Safety
///
/// As for [`knight_board_path`], and `from` and `to` must be null or valid for reading.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_path_at(
    corners: *const Corners,
    from: *const Square,
    to: *const Square,
    out: *mut Square,
    capacity: usize,
) -> u32 {
    // SAFETY: the caller vouches for each pointer, and the squares are copied first.
    unsafe {
        let (Some(&from), Some(&to)) = (from.as_ref(), to.as_ref()) else { return NULL_POINTER };
        knight_board_path(corners, from, to, out, capacity)
    }
}

/// # Safety
///
/// `count` must be null, or valid for writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_count_paths(
    corners: Option<&Corners>,
    from: Option<&Square>,
    to: Option<&Square>,
    count: *mut u64,
) -> u32 {
    let routes = || {
        let (&from, &to) = from.zip(to).ok_or(NULL_POINTER)?;
        board(corners)?.count_paths(from, to).map_err(count_code)
    };
    // SAFETY: the caller vouches for it.
    unsafe { deliver(count, routes) }
}

//! The C interface. `knight_distance.h`, beside this file, documents it.
#![expect(unsafe_code, reason = "exported symbols, and pointers from C")]

#[cfg(feature = "c-runtime")]
mod runtime;
#[cfg(test)]
mod tests;

use crate::distance::plane::plane_distance;
use crate::geometry::board::Board;
use crate::geometry::error::{OFF_BOARD, encode};
use crate::geometry::square::Square;

const INVALID_BOARD: u32 = OFF_BOARD - 1;
const NULL_POINTER: u32 = OFF_BOARD - 2;

/// `knight_board`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Corners {
    min: Square,
    max: Square,
}

/// The board behind a pointer from C, or the code for what is wrong with it.
fn board(corners: Option<&Corners>) -> Result<Board, u32> {
    let &Corners { min, max } = corners.ok_or(NULL_POINTER)?;
    if min.x <= max.x && min.y <= max.y {
        Ok(Board::spanning(min, max))
    } else {
        Err(INVALID_BOARD)
    }
}

#[unsafe(no_mangle)]
extern "C" fn knight_plane_distance(from: Square, to: Square) -> u32 {
    plane_distance(from, to)
}

#[unsafe(no_mangle)]
extern "C" fn knight_board_distance(corners: Option<&Corners>, from: Square, to: Square) -> u32 {
    board(corners).map_or_else(|code| code, |board| encode(board.distance(from, to)))
}

/// # Safety
///
/// Unless it is null, `out` must be valid for writing `capacity` squares.
#[unsafe(no_mangle)]
unsafe extern "C" fn knight_board_path(
    corners: Option<&Corners>,
    from: Square,
    to: Square,
    out: *mut Square,
    capacity: usize,
) -> u32 {
    if out.is_null() && capacity > 0 {
        return NULL_POINTER;
    }
    let path = match board(corners).map(|board| board.path(from, to)) {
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

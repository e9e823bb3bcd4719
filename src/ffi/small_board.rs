//! [`SmallBoard`], for C.

use super::code::{self, INVALID_BOARD, NULL_POINTER, low_byte};
use crate::geometry::error::{DistanceError, encode};
use crate::geometry::small_board::SmallBoard;

#[unsafe(no_mangle)]
pub extern "C" fn knight_small_distance(
    width: u8,
    height: u8,
    from_x: u8,
    from_y: u8,
    to_x: u8,
    to_y: u8,
) -> u8 {
    let Some(board) = SmallBoard::new(width, height) else { return low_byte(INVALID_BOARD) };
    low_byte(encode(board.distance((from_x, from_y), (to_x, to_y)).map(u32::from)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_next_move(
    width: u8,
    height: u8,
    x: *mut u8,
    y: *mut u8,
    to_x: u8,
    to_y: u8,
) -> u8 {
    let Some(board) = SmallBoard::new(width, height) else { return low_byte(INVALID_BOARD) };
    // SAFETY: the caller vouches for both.
    unsafe { advance(x, y, |from| board.next_move(from, (to_x, to_y))) }
}

/// Makes the move that `next_move` gives, and returns 1. Otherwise it is 0, or a code.
///
/// # Safety
///
/// `x` and `y` must be null, or valid for reading and writing.
#[inline]
pub unsafe fn advance(
    x: *mut u8,
    y: *mut u8,
    next_move: impl FnOnce((u8, u8)) -> Result<Option<(u8, u8)>, DistanceError>,
) -> u8 {
    if x.is_null() || y.is_null() {
        return low_byte(NULL_POINTER);
    }
    // SAFETY: neither is null, so the caller vouches for both.
    unsafe { land(x, y, next_move((*x, *y))) }
}

/// Writes the square on which a move lands, and returns 1. Otherwise it is 0, or a code.
///
/// # Safety
///
/// `x` and `y` must be valid for writing.
#[inline]
pub unsafe fn land(x: *mut u8, y: *mut u8, next: Result<Option<(u8, u8)>, DistanceError>) -> u8 {
    // SAFETY: the caller vouches for both.
    unsafe {
        match next {
            Ok(Some(next)) => {
                (*x, *y) = next;
                1
            }
            Ok(None) => 0,
            Err(error) => low_byte(code::of_distance(error)),
        }
    }
}

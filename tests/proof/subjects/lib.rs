//! The functions that are proved, called as a user calls them. Every argument is arbitrary.
#![no_std]

use knight_distance::{Board, DistanceError, OFF_BOARD, SmallBoard, Square, UNREACHABLE};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

fn code(distance: Result<u32, DistanceError>) -> u32 {
    match distance {
        Ok(moves) => moves,
        Err(DistanceError::Unreachable) => UNREACHABLE,
        Err(DistanceError::OffBoard) => OFF_BOARD,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn plane(x1: i32, y1: i32, x2: i32, y2: i32) -> u32 {
    knight_distance::plane_distance(Square::new(x1, y1), Square::new(x2, y2))
}

#[unsafe(no_mangle)]
pub extern "C" fn plane_i64(x1: i64, y1: i64, x2: i64, y2: i64) -> u64 {
    knight_distance::plane_distance_i64((x1, y1), (x2, y2))
}

#[unsafe(no_mangle)]
pub extern "C" fn board(
    left: i32,
    bottom: i32,
    right: i32,
    top: i32,
    x1: i32,
    y1: i32,
    x2: i32,
    y2: i32,
) -> u32 {
    let board = Board::spanning(Square::new(left, bottom), Square::new(right, top));
    code(board.distance(Square::new(x1, y1), Square::new(x2, y2)))
}

#[unsafe(no_mangle)]
pub extern "C" fn small_board(width: u8, height: u8, x1: u8, y1: u8, x2: u8, y2: u8) -> u32 {
    SmallBoard::new(width, height)
        .map_or(OFF_BOARD, |board| code(board.distance((x1, y1), (x2, y2)).map(u32::from)))
}

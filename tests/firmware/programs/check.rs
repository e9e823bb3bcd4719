//! Compares the library with the host's search. The status is 0, or the number
//! of the first failed check in the generated `checks.rs`. An `ATmega328P` has no room for
//! every check, so two more programs have the rest.
#![no_std]
#![no_main]
#![expect(clippy::unreadable_literal, reason = "generated checks")]

use core::hint::black_box;

use firmware as _;
use knight_distance::{
    Board, DistanceError, SmallBoard, Square, UNREACHABLE, plane_distance, plane_distance_i64,
    plane_distances_from,
};

include!("../src/digest.rs");
include!(concat!(env!("OUT_DIR"), "/checks.rs"));

#[cfg(not(target_arch = "avr"))]
#[path = "../src/beyond.rs"]
mod beyond;

/// Routes are slow under an emulator, so only one pair in this many gets one.
const ROUTE_EVERY: u32 = 11;
const STEPS_CHECKED: u32 = 12;

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    first_failure()
}

#[inline(never)]
fn board(min: (i32, i32), max: (i32, i32), expected: u32) -> bool {
    let board = black_box(Board::spanning(min.into(), max.into()));
    let (mut sum, mut pairs, mut right) = (0, 0, true);
    for from in board.squares() {
        for to in board.squares() {
            let moves = board.distance(from, to);
            sum = digest(sum, moves.unwrap_or(UNREACHABLE));
            pairs += 1;
            right &= moves != Err(DistanceError::OffBoard);
            right &= pairs % ROUTE_EVERY != 0 || route(board, from, to, moves);
        }
    }
    let outside = Square::new(min.0.wrapping_sub(1), min.1);
    right
        && sum == expected
        && batch(board)
        && board.distance(board.max(), outside) == Err(DistanceError::OffBoard)
}

#[inline(never)]
fn small_board(width: u8, height: u8, expected: u32) -> bool {
    let Some(board) = black_box(SmallBoard::new(width, height)) else { return false };
    let squares = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let distance = |from, to| small_distance(board, from, to);
    let (mut sum, mut right) = (0, distance((width, 0), (0, 0)) == Err(DistanceError::OffBoard));
    for from in squares() {
        for to in squares() {
            let moves = distance(from, to);
            sum = digest(sum, moves.map_or(UNREACHABLE, u32::from));
            let after =
                |next: Option<_>| next.map_or(Ok(0), |next| distance(next, to).map(|n| n + 1));
            right &= board.next_move(from, to).and_then(after) == moves;
        }
    }
    right && sum == expected
}

#[inline(never)]
fn small_distance(board: SmallBoard, from: (u8, u8), to: (u8, u8)) -> Result<u8, DistanceError> {
    board.distance(from, to)
}

/// Whether the route has the given length, and is legal as far as it is checked.
#[inline(never)]
fn route(board: Board, from: Square, to: Square, moves: Result<u32, DistanceError>) -> bool {
    let mut path = match board.path(from, to) {
        Ok(path) if moves == Ok(path.remaining()) => path,
        other => return other.err() == moves.err() && moves.is_err(),
    };
    let mut at = from;
    for _ in 0..STEPS_CHECKED.min(path.remaining()) {
        let Some(next) = path.next() else { return false };
        let leap = (at.x.abs_diff(next.x), at.y.abs_diff(next.y));
        if !matches!(leap, (1, 2) | (2, 1)) || board.distance(next, to) != Ok(path.remaining()) {
            return false;
        }
        at = next;
    }
    path.remaining() > 0 || (at == to && path.next().is_none())
}

#[inline(never)]
fn batch(board: Board) -> bool {
    let (mut to, mut out) = ([board.max(); 10], [0; 10]);
    to.iter_mut().zip(board.squares()).for_each(|(slot, square)| *slot = square);
    let single = |to| board.distance(board.min(), to).unwrap_or(UNREACHABLE);
    board.distances_from(board.min(), &to, &mut out).is_ok()
        && to.into_iter().map(single).eq(out)
        && plane_distances_from(board.min(), &to, &mut out).is_ok()
        && to.into_iter().map(|to| plane_distance(board.min(), to)).eq(out)
}

#[inline(never)]
fn plane_around_origin(radius: i32, expected: u32) -> bool {
    let area = Board::spanning(Square::new(-radius, -radius), Square::new(radius, radius));
    black_box(area).squares().map(|to| plane_distance(Square::new(0, 0), to)).fold(0, digest)
        == expected
}

#[inline(never)]
fn far(to: (i32, i32), expected: u32) -> bool {
    let (from, to) = black_box((Board::MAX.min(), to.into()));
    plane_distance(from, to) == expected && route(Board::MAX, to, from, Ok(expected))
}

#[inline(never)]
fn far_i64(to: (i64, i64), expected: u64) -> bool {
    plane_distance_i64(black_box((i64::MIN, i64::MIN)), black_box(to)) == expected
}

//! As `check`, for the searches of a constant knight on a chessboard.
#![no_std]
#![no_main]
#![expect(clippy::unreadable_literal, reason = "generated checks")]

use core::hint::black_box;

use firmware as _;
use knight_distance::{Board, Leaper, Search, Square, UNREACHABLE};

include!("../src/digest.rs");
include!(concat!(env!("OUT_DIR"), "/search-checks.rs"));

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    first_failure()
}

#[inline(never)]
fn chessboard(goal: (i32, i32), expected: u32) -> bool {
    let mut memory = [u32::MAX; Search::words(Board::CHESS).unwrap()];
    let Ok(mut search) = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory) else {
        return false;
    };
    let (goal, blocked) = (black_box(Square::from(goal)), |at: Square| scattered(at.x, at.y));
    let (mut sum, mut right) = (0, true);
    for from in Board::CHESS.squares() {
        let route = search.path(from, goal, blocked).ok();
        let moves = route.and_then(|route| u32::try_from(route.len() - 1).ok());
        sum = digest(sum, moves.unwrap_or(UNREACHABLE));
        let mapped = search.map(&[goal], blocked).and_then(|map| map.distance(from));
        right &= mapped.ok() == moves.map(u64::from);
    }
    right && sum == expected
}

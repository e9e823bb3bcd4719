//! Races your function against ours. Edit this file, and run `cargo bench --bench yours`.
//! For a function in C, edit `yours.c` too, and run `benches/yours-in-c`.
//!
//! It is first checked where formulas go wrong: at the corners, on every offset up to 64, and at
//! every scale up to the ends of `i32`. The program prints what it checked, or names the first wrong
//! pair. Then it times your function beside ours, with warm caches and with cold.

mod duel;
mod suite;

use std::ops::RangeInclusive;

use knight_distance::{Board, Square};

/// The board that your function is for, such as `Board::new(100, 4)`. `None` is the plane.
const BOARD: Option<Board> = Some(Board::CHESS);

/// The coordinates that it is meant for, such as `0..=9999`. No pair beyond them is checked.
const COORDINATES: RangeInclusive<i32> = i32::MIN..=i32::MAX;

/// The fewest moves, or `u32::MAX` if there is no route. Replace the body with your own.
#[cfg_attr(yours_in_c, expect(dead_code, reason = "`yours.c` takes its place"))]
#[inline]
fn yours(from: Square, to: Square) -> u32 {
    let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let in_corner = |at: Square| at.x % 7 == 0 && at.y % 7 == 0;
    match (x.max(y), x.min(y)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if in_corner(from) || in_corner(to) => 4,
        (long, _) => {
            let least = long.div_ceil(2).max((x + y).div_ceil(3));
            least + (least + x + y) % 2
        }
    }
}

fn main() -> std::process::ExitCode {
    duel::run()
}

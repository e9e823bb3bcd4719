//! As `check`, for `SmallMap`, `SmallPath` and bitboards.
#![no_std]
#![no_main]
#![expect(clippy::unreadable_literal, reason = "generated checks")]

use core::hint::black_box;

use firmware as _;
use knight_distance::{Leaper, SmallMap, SmallPath, UNREACHABLE, chess};

include!("../src/digest.rs");
include!(concat!(env!("OUT_DIR"), "/small-checks.rs"));

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    first_failure()
}

/// `expected` has the checksums of every distance to the goal, and of every count.
#[inline(never)]
fn small_map<const WIDTH: usize, const HEIGHT: usize>(
    steps: (u16, u16),
    goal: (u8, u8),
    expected: (u32, u32),
) -> bool {
    let Some(leaper) = black_box(Leaper::new(steps.0, steps.1)) else { return false };
    let (mut map, blocked) = (SmallMap::<WIDTH, HEIGHT>::new(leaper), pieces(WIDTH, HEIGHT));
    let (mut sums, mut right) =
        ((0, 0), map.fill(&[goal], &blocked[..(WIDTH * HEIGHT).div_ceil(8)]).is_ok());
    for from in squares(WIDTH, HEIGHT) {
        let moves = map.distance(from);
        sums.0 = digest(sums.0, moves.map_or(UNREACHABLE, u32::from));
        sums.1 = digest(sums.1, map.count_paths(from).unwrap_or(u32::MAX));
        let after = |next: Option<_>| next.map_or(Ok(0), |next| map.distance(next).map(|n| n + 1));
        right &= map.next_move(from).and_then(after) == moves;
    }
    right && sums == expected
}

/// `expected` is the checksum of every distance to the goal. Each route must be that long, and free.
#[inline(never)]
fn small_path<const WIDTH: usize, const HEIGHT: usize>(
    steps: (u16, u16),
    goal: (u8, u8),
    expected: u32,
) -> bool {
    let Some(leaper) = black_box(Leaper::new(steps.0, steps.1)) else { return false };
    let (mut path, blocked) = (SmallPath::<WIDTH, HEIGHT>::new(leaper), pieces(WIDTH, HEIGHT));
    let (mut sum, mut right) = (0, true);
    for mut at in squares(WIDTH, HEIGHT) {
        right &= path.fill(at, goal, &blocked[..(WIDTH * HEIGHT).div_ceil(8)]).is_ok();
        sum = digest(sum, path.distance().map_or(UNREACHABLE, u32::from));
        let Ok(moves) = path.distance() else { continue };
        for _ in 0..moves {
            let Ok(Some(next)) = path.next_move() else { return false };
            let (x, y) = (at.0.abs_diff(next.0).into(), at.1.abs_diff(next.1).into());
            right &=
                ((x, y) == steps || (y, x) == steps) && !scattered(next.0.into(), next.1.into());
            at = next;
        }
        right &= at == goal && path.next_move() == Ok(None);
    }
    right && sum == expected
}

fn squares(width: usize, height: usize) -> impl Iterator<Item = (u8, u8)> {
    (0..=u8::MAX).take(height).flat_map(move |y| (0..=u8::MAX).take(width).map(move |x| (x, y)))
}

fn pieces(width: usize, height: usize) -> [u8; 32] {
    let mut blocked = [0; 32];
    for (number, (x, y)) in squares(width, height).enumerate() {
        blocked[number / 8] |= u8::from(scattered(x.into(), y.into())) << (number % 8);
    }
    blocked
}

#[inline(never)]
fn bitboards(goal: (u8, u8), expected: u32) -> bool {
    let squares = || (0..64).map(|number| (1_u64 << number, (number % 8, number / 8)));
    let pieces = squares().filter(|&(_, (x, y))| scattered(x, y)).map(|(bit, _)| bit).sum();
    let to = 1 << (goal.0 + 8 * goal.1);
    let (mut sum, mut right) = (0, true);
    for (from, _) in squares() {
        let moves = chess::distance_avoiding(from, to, pieces);
        sum = digest(sum, moves.unwrap_or(UNREACHABLE));
        let after = chess::distance_avoiding(chess::best_moves(from, to, pieces), to, pieces);
        right &= after == moves.and_then(|moves| moves.checked_sub(1));
    }
    right && sum == expected
}

//! What `yours.rs` runs: it checks a user's function, and then races it.

mod pairs;

use std::collections::HashSet;
use std::panic;
use std::process::ExitCode;

use knight_distance::{Board, Square, UNREACHABLE, plane_distance};

use crate::suite::query::Query;
use crate::suite::timing::{self, percentile};
use crate::suite::workload::{Mode, Pair};
use crate::suite::{calls, single};
use crate::{BOARD, COORDINATES};
use pairs::EVERY_OFFSET;

/// On the plane, the timed pairs lie within this of 0,0.
const PLANE_REACH: i32 = 1000;

/// Where a loop happens to lie in memory can change its time by this much.
const ALIGNMENT_NOISE: f64 = 0.05;

/// The board is a constant for ours, as it is for yours. A function in C cannot be inlined, so
/// against one of those ours is not either.
#[cfg_attr(yours_in_c, inline(never))]
#[cfg_attr(not(yours_in_c), inline)]
fn ours(from: Square, to: Square) -> u32 {
    match BOARD {
        Some(board) => board.distance(from, to).unwrap_or(UNREACHABLE),
        None => plane_distance(from, to),
    }
}

#[cfg(not(yours_in_c))]
use crate::yours;

/// The function of `yours.c`, which `benches/yours-in-c` links.
#[cfg(yours_in_c)]
#[expect(unsafe_code, reason = "it is declared as `yours.c` defines it")]
#[inline]
fn yours(from: Square, to: Square) -> u32 {
    unsafe extern "C" {
        safe fn yours(from_x: i32, from_y: i32, to_x: i32, to_y: i32) -> u32;
    }
    yours(from.x, from.y, to.x, to.y)
}

/// The part of a board whose coordinates lie from `low` to `high`, if it has one.
fn within(board: Board, low: i32, high: i32) -> Option<Board> {
    let min = Square::new(board.min().x.max(low), board.min().y.max(low));
    let max = Square::new(board.max().x.min(high), board.max().y.min(high));
    (min.x <= max.x && min.y <= max.y).then(|| Board::spanning(min, max))
}

pub fn run() -> ExitCode {
    the_check_can_fail();
    let Some(area) = within(BOARD.unwrap_or(Board::MAX), *COORDINATES.start(), *COORDINATES.end())
    else {
        eprintln!("No square of BOARD lies within COORDINATES.");
        return ExitCode::FAILURE;
    };
    let timed_area = within(area, -PLANE_REACH, PLANE_REACH).filter(|_| BOARD.is_none());
    let timed_area = timed_area.unwrap_or(area);
    let (hard, timed) = (pairs::hard(area), pairs::random(timed_area));
    let ground = BOARD
        .map_or("the plane".into(), |it| format!("the {} x {} board", it.width(), it.height()));

    if let Some(mistake) = hard.iter().chain(&timed).find_map(|&pair| mistake(yours, ours, pair)) {
        eprintln!("Yours is wrong on {ground}: {mistake}.");
        eprintln!("If it is meant only for smaller coordinates, say so in COORDINATES.");
        return ExitCode::FAILURE;
    }
    println!("Yours is right on {ground}, for every pair that was checked.");
    let range = |area: Board| format!("between {} and {}", area.min(), area.max());
    println!("  {} pairs lie {}. Where they fit, they include", hard.len(), range(area));
    println!("  the corners, every offset up to {EVERY_OFFSET}, and some at each larger scale.");
    println!("  {} more are random, {}. Only those are timed.", timed.len(), range(timed_area));

    // `cargo test --all-targets` runs this program too, unoptimised and without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        println!(
            "\nNanoseconds a query: the median, and in brackets the middle half of the rounds."
        );
        compare("Latency, each query waiting for the last", rounds(Mode::Chain, &timed));
        compare("Throughput, queries overlapping in a loop", rounds(Mode::Independent, &timed));
        compare("One call with cold caches, with the timer's own time", cold_rounds(&timed));
    }
    ExitCode::SUCCESS
}

/// Three common faults must be found: no rule for corners, a division that is exact only for a
/// while, and one wrong entry in a table.
fn the_check_can_fail() {
    let on_a_chessboard = |from, to| Board::CHESS.distance(from, to).unwrap();
    let hasty = |from: Square, to: Square| {
        let sum = u64::from(from.x.abs_diff(to.x)) + u64::from(from.y.abs_diff(to.y));
        plane_distance(from, to) + u32::from((sum * 21_846) >> 16 != sum / 3)
    };
    let is_found = |area, wrong: Function, right: Function| {
        pairs::hard(area).into_iter().any(|pair| mistake(wrong, right, pair).is_some())
    };
    assert!(is_found(Board::CHESS, plane_distance, on_a_chessboard));
    assert!(is_found(Board::MAX, hasty, plane_distance));
    assert!(!is_found(Board::new(16_000, 16_000).unwrap(), hasty, plane_distance));
    for area in [Board::MAX, Board::new(65, 65).unwrap()] {
        let offset = |(from, to): Pair| (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y));
        let tried: HashSet<(i32, i32)> = pairs::hard(area).into_iter().map(offset).collect();
        assert!((-64..=64).all(|x| (-64..=64).all(|y| tried.contains(&(x, y)))));
    }
}

type Function = fn(Square, Square) -> u32;

fn mistake(function: Function, truth: Function, (from, to): Pair) -> Option<String> {
    let describe =
        |moves| if moves == UNREACHABLE { "no route".into() } else { format!("{moves}") };
    let (given, right) = (panic::catch_unwind(|| function(from, to)).ok(), truth(from, to));
    (given != Some(right)).then(|| {
        let deed = given.map_or("panics".into(), |moves| format!("gives {}", describe(moves)));
        format!("from {from} to {to} it {deed}, and the answer is {}", describe(right))
    })
}

fn rounds(mode: Mode, pairs: &[Pair]) -> Vec<Vec<f64>> {
    let cases =
        &mut [single("yours", mode, pairs, ours, yours), single("ours", mode, pairs, ours, ours)];
    timing::rounds(timing::BUDGET, cases)
}

/// Single cold calls vary too much to compare, so a round is the median of many.
fn cold_rounds(pairs: &[Pair]) -> Vec<Vec<f64>> {
    let queries: [&dyn Query; 2] = [&yours, &ours];
    let medians =
        |mut calls: Vec<f64>| calls.chunks_mut(100).map(|it| percentile(it, 500)).collect();
    calls::cold(&queries, pairs).into_iter().map(medians).collect()
}

/// `rounds` has the times of yours, and then of ours.
fn compare(title: &str, mut rounds: Vec<Vec<f64>>) {
    let mut ratios: Vec<f64> =
        rounds[0].iter().zip(&rounds[1]).map(|(yours, ours)| yours / ours).collect();
    let quartiles = |samples: &mut [f64]| [250, 500, 750].map(|rank| percentile(samples, rank));

    println!("\n{title}");
    for (name, times) in ["yours", "ours"].iter().zip(&mut rounds) {
        let [low, median, high] = quartiles(times);
        println!("  {name:5} {median:8.2} ns  ({low:.2} to {high:.2})");
    }
    let [low, median, high] = quartiles(&mut ratios);
    let verdict = if (low..=high).contains(&1.0) || (median - 1.0).abs() <= ALIGNMENT_NOISE {
        "the difference is within the noise"
    } else if median < 1.0 {
        "yours is faster"
    } else {
        "ours is faster"
    };
    println!("  Yours takes {median:.2} times as long ({low:.2} to {high:.2}): {verdict}.");
}

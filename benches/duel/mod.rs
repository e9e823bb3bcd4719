//! What `yours.rs` runs: it checks a user's function, and then races it.

use std::panic;
use std::process::ExitCode;

use knight_distance::{Board, Square, UNREACHABLE, plane_distance};

use crate::suite::single;
use crate::suite::timing::{self, percentile};
use crate::suite::workload::{Mode, PAIRS, Pair};
use crate::{BOARD, yours};

/// On the plane, the timed pairs lie within this of 0,0.
const PLANE_REACH: i32 = 1000;

/// No edge changes the distance of squares that are farther apart than this on an axis.
const NEAR: i32 = 7;

/// Where a loop happens to lie in memory can change its time by this much.
const ALIGNMENT_NOISE: f64 = 0.05;

/// The board is a constant for ours, as it is for yours.
#[inline]
fn ours(from: Square, to: Square) -> u32 {
    match BOARD {
        Some(board) => board.distance(from, to).unwrap_or(UNREACHABLE),
        None => plane_distance(from, to),
    }
}

pub fn run() -> ExitCode {
    let (low, high) =
        (Square::new(-PLANE_REACH, -PLANE_REACH), Square::new(PLANE_REACH, PLANE_REACH));
    let area = BOARD.unwrap_or(Board::spanning(low, high));
    let ground = BOARD
        .map_or("the plane".into(), |it| format!("the {} x {} board", it.width(), it.height()));
    let (hard, timed) = (hard_pairs(area), random_pairs(area));

    // The check must be able to fail: the plane's distance is wrong near a corner of any board.
    assert!(
        BOARD.is_none_or(|it| it.width() * it.height() == 1)
            || hard.iter().any(|&it| mistake(plane_distance, it).is_some())
    );
    if let Some(mistake) = hard.iter().chain(&timed).find_map(|&pair| mistake(yours, pair)) {
        eprintln!("Yours is wrong on {ground}: {mistake}.");
        return ExitCode::FAILURE;
    }
    println!(
        "Yours is right on {ground}, for {} near or corner pairs and {PAIRS} random ones.",
        hard.len()
    );
    // `cargo test --all-targets` runs this program too, unoptimised and without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        println!(
            "\nNanoseconds a query: the median, and in brackets the middle half of the rounds."
        );
        race("Latency, each query waiting for the last", Mode::Chain, &timed);
        race("Throughput, queries overlapping in a loop", Mode::Independent, &timed);
    }
    ExitCode::SUCCESS
}

fn mistake(function: fn(Square, Square) -> u32, (from, to): Pair) -> Option<String> {
    let describe =
        |moves| if moves == UNREACHABLE { "no route".into() } else { format!("{moves}") };
    let (given, right) = (panic::catch_unwind(|| function(from, to)).ok(), ours(from, to));
    (given != Some(right)).then(|| {
        let deed = given.map_or("panics".into(), |moves| format!("gives {}", describe(moves)));
        format!("from {from} to {to} it {deed}, and the answer is {}", describe(right))
    })
}

/// From each square near a corner, an edge's middle or the centre: to every square that is near
/// it, and to each corner. On a small board that is every pair.
fn hard_pairs(area: Board) -> Vec<Pair> {
    let (min, max) = (area.min(), area.max());
    let around = |at: i32, low: i32, high: i32| {
        at.saturating_sub(NEAR).max(low)..=at.saturating_add(NEAR).min(high)
    };
    let starts = |low: i32, high: i32| {
        let middle = low.saturating_add_unsigned(low.abs_diff(high) / 2);
        let mut all: Vec<i32> =
            [low, middle, high].into_iter().flat_map(|at| around(at, low, high)).collect();
        all.sort_unstable();
        all.dedup();
        all
    };
    let corners = [min, Square::new(max.x, min.y), Square::new(min.x, max.y), max];
    let mut pairs = Vec::new();
    for y in starts(min.y, max.y) {
        for x in starts(min.x, max.x) {
            let (files, ranks) = (around(x, min.x, max.x), around(y, min.y, max.y));
            let near = Board::spanning(
                Square::new(*files.start(), *ranks.start()),
                Square::new(*files.end(), *ranks.end()),
            );
            let far_corners = corners.into_iter().filter(|&corner| !near.contains(corner));
            pairs.extend(near.squares().chain(far_corners).map(|to| (Square::new(x, y), to)));
        }
    }
    pairs
}

fn random_pairs(area: Board) -> Vec<Pair> {
    let (mut rng, min, max) = (fastrand::Rng::with_seed(27), area.min(), area.max());
    let mut square = || Square::new(rng.i32(min.x..=max.x), rng.i32(min.y..=max.y));
    (0..PAIRS).map(|_| (square(), square())).collect()
}

fn race(title: &str, mode: Mode, pairs: &[Pair]) {
    let cases =
        &mut [single("yours", mode, pairs, ours, yours), single("ours", mode, pairs, ours, ours)];
    let mut rounds = timing::rounds(timing::BUDGET, cases);
    let mut ratios: Vec<f64> =
        rounds[0].iter().zip(&rounds[1]).map(|(yours, ours)| yours / ours).collect();
    let quartiles = |samples: &mut [f64]| [250, 500, 750].map(|rank| percentile(samples, rank));

    println!("\n{title}");
    for (case, times) in cases.iter().zip(&mut rounds) {
        let [low, median, high] = quartiles(times);
        println!("  {:5} {median:8.2} ns  ({low:.2} to {high:.2})", case.name);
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

//! Time against distance.

use knight_distance::{Square, plane_distance};

use crate::measure::{float, nanoseconds, percentile};
use crate::plot::{self, Series};
use crate::print::{figure, header, label, row};
use crate::suite::workload::{Mode, Pair};
use crate::suite::{self, Case, formulas, searches, single};

/// Where `benches/update` looks for the plot.
const PLOT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/scaling.svg");

/// `count` random pairs exactly `moves` apart, on the board of side `2 * moves + 1`.
fn pairs_apart(moves: i32, count: usize) -> Vec<Pair> {
    let mut rng = fastrand::Rng::with_seed(2);
    // So many moves of (2,1) and (2,-1), in any mix.
    let mut end = || Square::new(2 * moves, moves - 2 * rng.i32(0..=moves / 2));
    (0..count).map(|_| (Square::new(0, 0), end())).collect()
}

fn cases(moves: i32) -> Vec<Case> {
    let (side, truth) = (2 * moves.unsigned_abs() + 1, move |_, _| moves.unsigned_abs());
    let (many, few) =
        (&pairs_apart(moves, 4096), &pairs_apart(moves, if moves > 100 { 1 } else { 64 }));
    let mut cases = vec![
        single(
            "Board::distance",
            Mode::Chain,
            many,
            truth,
            suite::on(suite::square_board(side.max(8))),
        ),
        single("plane_distance", Mode::Chain, many, truth, plane_distance),
        single("max form", Mode::Chain, many, truth, formulas::max_form),
        single("published method", Mode::Chain, few, truth, searches::published),
    ];
    // The next board would need gigabytes.
    if let Ok(side @ ..5000) = u16::try_from(side) {
        cases.push(single("whole-board BFS", Mode::Chain, few, truth, suite::searching(side)));
    }
    cases
}

pub fn report() {
    let mut all: Vec<Series> = Vec::new();
    for power in 0..=9 {
        for (index, mut case) in cases(10_i32.pow(power)).into_iter().enumerate() {
            // The slowest cases take seconds, and one run of those is enough.
            let first = nanoseconds(&mut case.run);
            let runs = if first < 1e7 { 50 } else { 0 };
            let mut samples: Vec<f64> =
                (0..runs).map(|_| nanoseconds(&mut case.run)).chain([first]).collect();
            if power == 0 {
                all.push(Series { name: case.name, times: Vec::new() });
            }
            all[index].times.push(percentile(&mut samples, 500) / float(case.elements));
        }
    }
    header("Moves apart", ["1", "10^3", "10^6", "10^9"]);
    for Series { name, times } in &all {
        row(
            &label(name),
            [0, 3, 6, 9].map(|power| times.get(power).copied().map(figure).unwrap_or_default()),
        );
    }
    std::fs::write(PLOT, plot::svg(&all).unwrap()).unwrap();
    eprintln!("The plot is in {PLOT}");
}

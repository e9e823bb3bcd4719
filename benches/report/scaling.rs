//! Time against distance.

use knight_distance::Square;

use crate::plot::{self, Series};
use crate::print::{figure, header, label, row};
use crate::suite::contenders::{self, Kind};
use crate::suite::timing::{float, nanoseconds, percentile};
use crate::suite::workload::{Ground, Mode, Pair};
use crate::suite::{self, Case};

/// Where `benches/update` looks for the plot.
const PLOT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/scaling.svg");

/// `count` random pairs exactly `moves` apart, on the board of side `2 * moves + 1`.
fn pairs_apart(moves: i32, count: usize) -> Vec<Pair> {
    let mut rng = fastrand::Rng::with_seed(2);
    // So many moves of (2,1) and (2,-1), in any mix.
    let mut end = || Square::new(2 * moves, moves - 2 * rng.i32(0..=moves / 2));
    (0..count).map(|_| (Square::new(0, 0), end())).collect()
}

fn time(mut case: Case) -> f64 {
    // The slowest cases take seconds, and one run of those is enough.
    let first = nanoseconds(&mut case.run);
    let runs = if first < 1e7 { 50 } else { 0 };
    let mut samples: Vec<f64> = (0..runs).map(|_| nanoseconds(&mut case.run)).collect();
    samples.push(first);
    percentile(&mut samples, 500) / float(case.elements)
}

pub fn report() {
    let series = |contender: contenders::Contender| {
        (contender.kind, Series { name: contender.name, times: Vec::new() })
    };
    let (kinds, mut all): (Vec<Kind>, Vec<Series>) =
        contenders::all().into_iter().map(series).unzip();
    for moves in (0..=9).map(|power| 10_i32.pow(power)) {
        let (side, pairs) = ((2 * moves.unsigned_abs() + 1).max(8), pairs_apart(moves, 4096));
        for ground in [Ground::plane(side), Ground::square(side)] {
            for case in suite::singles(ground, Mode::Chain, &pairs) {
                let series = all.iter_mut().find(|series| series.name == case.name).unwrap();
                series.times.push(time(case));
            }
        }
    }
    header("Moves apart", ["1", "10^3", "10^6", "10^9"]);
    for Series { name, times } in &all {
        row(
            &label(name),
            [0, 3, 6, 9].map(|power| times.get(power).copied().map(figure).unwrap_or_default()),
        );
    }
    // The formulas would all hide behind our own lines.
    let is_drawn = |(kind, _): &(Kind, Series)| matches!(kind, Kind::Ours | Kind::Search);
    let drawn: Vec<Series> = kinds.into_iter().zip(all).filter(is_drawn).map(|it| it.1).collect();
    std::fs::write(PLOT, plot::svg(&drawn).unwrap()).unwrap();
    eprintln!("The plot is in {PLOT}");
}

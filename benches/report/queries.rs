//! Single queries and routes.

use knight_distance::{Board, Square};

use crate::measure::{figure, float, header, race, row, side_name, times};
use crate::suite::workload::{Mode, PAIRS, Pair};
use crate::suite::{self, Case, SIDES};

const MODES: [Mode; 2] = [Mode::Independent, Mode::Chain];

pub fn plane() {
    against_peers(suite::plane);
}

pub fn board() {
    against_peers(suite::board);
}

fn against_peers(cases: fn(u32, Mode) -> Vec<Case>) {
    // Our time over each of the two max forms', on every workload.
    let mut ratios = [("", Vec::new()), ("", Vec::new())];
    for (mode, title) in MODES.into_iter().zip(["Independent, side", "Chained, side"]) {
        let races = SIDES.map(|side| race(cases(side, mode)));
        header(title, SIDES.map(side_name));
        times(&races);
        for (peer, (name, all)) in (1..).zip(&mut ratios) {
            let these = races.each_ref().map(|race| race[0].1 / race[peer].1);
            *name = races[0][peer].0;
            row(&format!("**ratio to the {name}**"), these.map(|ratio| format!("**{ratio:.2}**")));
            all.extend(these);
        }
        println!();
    }
    header("Ratio over all eight workloads", ["geometric mean", "worst"]);
    for (name, all) in ratios {
        let mean = all.iter().product::<f64>().powf(1.0 / float(all.len()));
        let worst = all.into_iter().fold(0.0, f64::max);
        row(&format!("to the {name}"), [mean, worst].map(|ratio| format!("**{ratio:.2}**")));
    }
}

/// `Board::distance` on each kind of input that takes its own way through the solver.
pub fn kinds() {
    let kinds = [
        ("far apart on a large board", 10_000, 10_000, None),
        ("near each other on a large board", 10_000, 10_000, Some(5)),
        ("near and far mixed on a large board", 10_000, 10_000, Some(10)),
        ("8 x 8", 8, 8, None),
        ("8 x 8, at most one square apart", 8, 8, Some(1)),
        ("4 x 4", 4, 4, None),
        ("3 x 3", 3, 3, None),
        ("3 x 10", 3, 10, None),
        ("2 x 1000", 2, 1000, None),
    ];
    header("Input", ["independent", "chained"]);
    let mut slowest = ("", 0.0);
    for (name, width, height, spread) in kinds {
        let board = Board::spanning(Square::new(0, 0), Square::new(width - 1, height - 1));
        let mut rng = fastrand::Rng::with_seed(1);
        let mut ends = |side: i32| {
            let (from, spread) = (rng.i32(0..side), spread.unwrap_or(side));
            (from, rng.i32((from - spread).max(0)..(from + spread + 1).min(side)))
        };
        let pair =
            |(x, y): ((i32, i32), (i32, i32))| (Square::new(x.0, y.0), Square::new(x.1, y.1));
        let pairs: Vec<Pair> = (0..PAIRS).map(|_| pair((ends(width), ends(height)))).collect();
        // No peer is right on all of these, so the check is of symmetry.
        let back = |from, to| suite::on(board)(to, from);
        let race = race(
            MODES.map(|mode| suite::single(name, mode, &pairs, back, suite::on(board))).into(),
        );
        row(name, race.iter().map(|case| figure(case.1)));
        slowest = if race[1].1 > slowest.1 { race[1] } else { slowest };
    }
    println!("\nSlowest: {}, at {} ns.", slowest.0, figure(slowest.1));
}

pub fn routes() {
    let mut cases = suite::routes();
    cases.push(suite::board(10_000_000, Mode::Independent).remove(0));
    let mut race = race(cases);
    let (_, query) = race.pop().unwrap();
    header("Route", ["ns a step", "in queries"]);
    for (name, step) in race {
        row(name, [figure(step), figure(step / query)]);
    }
}

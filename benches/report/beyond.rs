//! Routes, counts and other pieces.

use std::hint::black_box;

use knight_distance::Square;

use crate::measure::race;
use crate::print::{figure, header, label, ratio, ratios, remark, row, times};
use crate::suite::timing::nanoseconds;
use crate::suite::workload::{Ground, MODES, Mode, PAIRS, random_pairs};
use crate::suite::{self, leapers};

pub fn routes() {
    let (mut cases, pairs) = (suite::routes::long(), random_pairs(10_000_000, PAIRS));
    cases.extend(suite::routes::steps(300));
    cases.push(suite::singles(Ground::square(10_000_000), Mode::Independent, &pairs).remove(0));
    let mut race = race(cases);
    let (_, query) = race.pop().unwrap();
    header("Route", ["ns a step", "in queries"]);
    for (name, step) in race {
        row(&label(name), [figure(step), figure(step / query)]);
    }
}

pub fn counts() {
    let races = [race(suite::routes::count())];
    header("Counting routes", ["a1 to h8"]);
    times(&races);
    ratios("ratio to the search", &races, |race| race[0].1 / race[1].1);

    let timed = suite::routes::hard_counts().map(|(board, to)| {
        let once =
            |_| nanoseconds(|| _ = black_box(black_box(board).count_paths(Square::new(0, 0), to)));
        ((0..3).map(once).fold(f64::INFINITY, f64::min), board, to)
    });
    let timed: Vec<_> = timed.collect();
    let (time, board, to) = timed.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let (width, height, count) = (board.width(), board.height(), timed.len());
    remark("");
    header(&format!("The slowest of {count} hard inputs"), ["microseconds"]);
    row(&format!("0,0 to {to} on {width} x {height}"), [figure(time / 1000.0)]);
}

pub fn leapers() {
    header("Another piece", ["ns", "in knight queries", "the same, chained", "to the best search"]);
    let [free, chained] = MODES.map(|mode| race(leapers::on_the_plane(mode)));
    for (&(name, time), (_, waiting)) in free.iter().zip(&chained).skip(1) {
        row(
            name,
            [figure(time), ratio(time / free[0].1), ratio(waiting / chained[0].1), String::new()],
        );
    }
    for (name, piece, width, height) in leapers::BOARDS {
        let [free, chained] =
            MODES.map(|mode| race(leapers::on_a_board(piece, width, height, mode)));
        let ratios = [
            free[1].1 / free[0].1,
            chained[1].1 / chained[0].1,
            free[1].1 / free[2].1.min(free[3].1),
        ];
        row(name, [figure(free[1].1)].into_iter().chain(ratios.map(ratio)));
    }
}

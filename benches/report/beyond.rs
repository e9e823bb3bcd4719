//! Routes, counts, other pieces and obstacles.

use std::hint::black_box;

use knight_distance::Square;

use crate::measure::{Race, race};
use crate::print::{figure, header, label, ratio, ratios, remark, row, side_name, times};
use crate::suite::timing::nanoseconds;
use crate::suite::workload::{Ground, MODES, Mode, PAIRS, random_pairs};
use crate::suite::{self, leapers, maps, obstacles};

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
    for mode in MODES {
        let races = leapers::SIDES.map(|side| race(leapers::cases(side, mode)));
        header(&format!("{mode}, side"), leapers::SIDES.map(side_name));
        times(&races);
        ratios("constant piece, in `plane_distance`s", &races, |race| race[1].1 / race[0].1);
        ratios("run-time piece, in `plane_distance`s", &races, |race| race[2].1 / race[0].1);
        remark("");
    }
}

pub fn fills() {
    const SHARES: [u8; 3] = [0, 25, 50];
    let races = SHARES.map(|share| race(obstacles::fills(share)));
    header("Blocked", SHARES.map(|share| format!("{share}%")));
    times(&races);
    ratios("ratio to the usual fill", &races, |race| race[0].1 / race[1].1);
}

pub fn searches() {
    header(
        "Side, blocked",
        ["`Search`, µs", "A\\*, µs", "flat BFS, µs", "ratio to A\\*", "ratio to BFS"],
    );
    for side in obstacles::SIDES {
        for (field, share) in obstacles::FIELDS {
            let race = race(obstacles::searches(side, share));
            let times = race.iter().map(|case| figure(case.1 / 1000.0));
            row(
                &format!("{side}, {field}"),
                times.chain([1, 2].map(|peer| ratio(race[0].1 / race[peer].1))),
            );
        }
    }
}

pub fn maps() {
    let columns =
        ["ns a square", "to the padded BFS", "to the best peer", "the same, written to an array"];
    header("`Search::map`: side, blocked", columns);
    for (side, share) in maps::SIDES.into_iter().flat_map(|side| maps::SHARES.map(|it| (side, it)))
    {
        let race = race(maps::whole(side, share));
        let [ours, flat, padded, written] = [0, 1, 2, 3].map(|case| race[case].1);
        let ratios = [ours / padded, ours / flat.min(padded), written / flat.min(padded)];
        row(&format!("{side}, {share}%"), [figure(ours)].into_iter().chain(ratios.map(ratio)));
    }
}

pub fn map_counts() {
    let fields = || [32, 100].into_iter().flat_map(|side| maps::SHARES.map(|share| (side, share)));
    let races: Vec<Race> = fields().map(|(side, share)| race(maps::counts(side, share))).collect();
    header("A count; side, blocked", fields().map(|(side, share)| format!("{side}, {share}%")));
    times(&races);
    ratios("ratio, from nothing", &races, |race| race[0].1 / race[1].1);
    ratios("ratio, with the map in hand", &races, |race| race[2].1 / race[1].1);
}

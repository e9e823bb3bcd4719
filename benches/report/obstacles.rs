//! Maps and journeys among blocked squares.

use std::time::Duration;

use knight_distance::Board;

use crate::measure::{Race, race, race_for};
use crate::print::{figure, header, ratio, ratios, row, times};
use crate::suite::field::Obstacles::{self, Maze, Random, Room, Wall};
use crate::suite::{Case, fills, journeys, maps, within};

/// A piece's name, and the cases of a board with some obstacles and so many squares in all.
type Piece = (&'static str, fn(Board, Obstacles, u64) -> Vec<Case>);

const KNIGHT: Piece = ("Knight", maps::whole::<1, 2>);
const CAMEL: Piece = ("Camel", maps::whole::<1, 3>);
const ZEBRA: Piece = ("Zebra", maps::whole::<2, 3>);
const GIRAFFE: Piece = ("Giraffe", maps::whole::<1, 4>);
const WAZIR: Piece = ("(0,1)", maps::whole::<0, 1>);
const FERZ: Piece = ("(1,1)", maps::whole::<1, 1>);
const LONGEST: Piece = ("(6,7)", maps::whole::<6, 7>);
const TOO_LONG: Piece = ("(7,8)", maps::whole::<7, 8>);

const MAP_FIELDS: [Obstacles; 4] = [Random(0), Random(20), Random(50), Maze];

fn board((width, height): (u32, u32)) -> Board {
    Board::new(width, height).unwrap()
}

pub fn fills() {
    const SHARES: [u8; 3] = [0, 25, 50];
    let races = SHARES.map(|share| race(fills::cases(share)));
    header("Blocked", SHARES.map(|share| format!("{share}%")));
    times(&races);
    ratios("ratio to the usual fill", &races, |race| race[0].1 / race[1].1);
}

/// The time of a case of [`maps::whole`], over that of the faster peer.
fn to_best_map(race: &Race, case: usize) -> f64 {
    race[case].1 / race[1].1.min(race[2].1)
}

pub fn maps() {
    let squares = |piece, sides: &[u32]| sides.iter().map(|&it| (piece, (it, it))).collect();
    let rows: [Vec<(Piece, (u32, u32))>; 8] = [
        squares(KNIGHT, &[8, 9, 16, 33, 300, 1000]),
        vec![(KNIGHT, (1000, 4))],
        squares(CAMEL, &[16, 300]),
        squares(ZEBRA, &[300]),
        squares(GIRAFFE, &[300]),
        squares(WAZIR, &[16, 33, 300]),
        squares(FERZ, &[16, 33, 300]),
        squares(TOO_LONG, &[64]),
    ];
    let columns = MAP_FIELDS.map(|obstacles| obstacles.to_string());
    let at_20 = ["20%, written to an array".into(), "20%, ns a square".into()];
    header("`Search::map`, to the best peer", columns.into_iter().chain(at_20));
    for ((name, cases), (width, height)) in rows.concat() {
        let races = MAP_FIELDS.map(|it| race(cases(board((width, height)), it, maps::SQUARES)));
        let ratios = races.iter().map(|race| ratio(to_best_map(race, 0)));
        let time = figure(races[1][0].1 / f64::from(width * height));
        let at_20 = [ratio(to_best_map(&races[1], 3)), time];
        row(&format!("{name}, {width} x {height}"), ratios.chain(at_20));
    }
}

pub fn within() {
    header("`Search::map_within`, on side 1,000", ["µs", "to a BFS"]);
    for workload in within::WORKLOADS {
        let race = race(within::cases(workload, 1000));
        row(workload.0, [figure(race[0].1 / 1000.0), ratio(race[0].1 / race[1].1)]);
    }
}

/// Looks for the next cliff: the board on which each piece does worst.
pub fn sweep() {
    const FIELDS: [Obstacles; 5] = [Random(0), Random(20), Random(50), Random(80), Maze];
    let squares = |sides: std::ops::RangeInclusive<u32>| sides.map(|it| (it, it)).collect();
    let thin = (1..=12).flat_map(|side| [(side, 70), (70, side), (side, 1000), (1000, side)]);
    let groups: [(&str, Vec<(u32, u32)>); 3] = [
        ("sides 1 to 7", squares(1..=7)),
        ("sides 8 to 70", squares(8..=70)),
        ("thin", thin.collect()),
    ];
    header("The worst ratio to the padded BFS", FIELDS.map(|obstacles| obstacles.to_string()));
    // For each group of boards and each field, the worst of all the pieces.
    let mut worst = groups.each_ref().map(|_| FIELDS.map(|_| (0.0, String::new())));
    for (name, cases) in [KNIGHT, CAMEL, ZEBRA, GIRAFFE, WAZIR, FERZ, LONGEST, TOO_LONG] {
        for ((group, boards), worst) in groups.iter().zip(&mut worst) {
            let cells = FIELDS.into_iter().zip(worst).map(|(obstacles, worst)| {
                let ratios = boards.iter().map(|&sides| {
                    let mut cases = cases(board(sides), obstacles, maps::SQUARES / 4);
                    let race = race_for(Duration::ZERO, vec![cases.remove(0), cases.remove(1)]);
                    (race[0].1 / race[1].1, sides)
                });
                let (most, (width, height)) = ratios.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
                if most > worst.0 {
                    *worst = (most, format!("{}: {name}, {width} x {height}", ratio(most)));
                }
                format!("{} on {width} x {height}", ratio(most))
            });
            row(&format!("{name}, {group}"), cells);
        }
    }
    for ((group, _), worst) in groups.iter().zip(worst) {
        row(&format!("Any piece, {group}"), worst.map(|(_, cell)| cell));
    }
}

pub fn journeys() {
    const ALL: &[Obstacles] = &[Random(0), Random(20), Random(50), Wall, Maze, Room];
    const SOME: &[Obstacles] = &[Random(0), Random(20), Wall];
    let knight: Piece = ("Knight", journeys::cases::<1, 2>);
    let zebra: Piece = ("Zebra", journeys::cases::<2, 3>);
    let wazir: Piece = ("(0,1)", journeys::cases::<0, 1>);
    header(
        "`Search::distance`",
        ["µs", "to our map", "`path` to our map", "to two-ended BFS", "to A\\*"],
    );
    for ((name, cases), side, fields) in [
        (knight, 8, SOME),
        (knight, 40, SOME),
        (knight, 1000, ALL),
        (zebra, 100, &SOME[1..]),
        (wazir, 100, &SOME[1..]),
    ] {
        for &obstacles in fields {
            let race = race(cases(board((side, side)), obstacles, journeys::SQUARES));
            let [distance, path, map, two_ended, a_star] = [0, 1, 2, 3, 4].map(|it| race[it].1);
            let ratios = [distance / map, path / map, distance / two_ended, distance / a_star];
            let cells = [figure(distance / 1000.0)].into_iter().chain(ratios.map(ratio));
            row(&format!("{name}, side {side}, {obstacles}"), cells);
        }
    }
}

pub fn map_counts() {
    let fields = || [32, 100].into_iter().flat_map(|side| [0, 20, 50].map(|it| (side, Random(it))));
    let races: Vec<Race> = fields().map(|(side, it)| race(maps::counts(side, it))).collect();
    header("A count; side, blocked", fields().map(|(side, it)| format!("{side}, {it}")));
    times(&races);
    ratios("ratio, from nothing", &races, |race| race[0].1 / race[1].1);
    ratios("ratio, with the map in hand", &races, |race| race[2].1 / race[1].1);
}

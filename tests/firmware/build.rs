//! Works out the expected answers on the host, with the tests' own search.
//!
//! They are written as calls rather than as data, because AVR keeps data in its 2 KiB of RAM.

#[expect(dead_code, reason = "the host's tests use the rest")]
#[path = "../support/oracle.rs"]
mod oracle;

use std::error::Error;
use std::fmt::Write;
use std::{env, fs};

include!("src/digest.rs");

fn main() -> Result<(), Box<dyn Error>> {
    let planted = u32::from(env::var_os("CARGO_FEATURE_CONTROL").is_some());
    write("checks.rs", checks(planted, env::var("CARGO_CFG_TARGET_ARCH")? == "avr"))?;
    write("search-checks.rs", chessboard_checks("chessboard", planted))?;
    write(
        "small-checks.rs",
        [chessboard_checks("bitboards", planted), small_map_checks(), small_path_checks()].concat(),
    )
}

fn checks(planted: u32, is_avr: bool) -> Vec<String> {
    let mut checks: Vec<String> = Vec::new();

    // Every pair on each board, with the boards taking turns in the corners of i32.
    let small = oracle::squares(6, 6).map(|(x, y)| (x + 1, y + 1));
    for (turn, (width, height)) in small.chain([(8, 8), (3, 14), (14, 2), (2, 13)]).enumerate() {
        let (right, top) = (i32::MAX - (width - 1), i32::MAX - (height - 1));
        let (x, y) =
            [(0, 0), (i32::MIN, top), (right, i32::MIN), (right, top), (i32::MIN, i32::MIN)]
                [turn % 5];
        let answers =
            oracle::all_pairs(width, height).map(|(_, _, moves)| moves.unwrap_or(u32::MAX));
        let (last, sum) = ((x + (width - 1), y + (height - 1)), answers.fold(0, digest));
        checks.push(format!("board({:?}, {last:?}, {sum})", (x, y)));
        checks.push(format!("small_board({width}, {height}, {sum})"));
    }

    let search = oracle::Bfs::new(61, 61, (30, 30));
    let around = oracle::squares(41, 41).filter_map(|(x, y)| search.to((x + 10, y + 10)));
    checks.insert(0, format!("plane_around_origin(20, {})", around.fold(0, digest) ^ planted));

    // Too far for a search: every residue, in both regimes, at the ends of each width.
    for back in 0..4 {
        for y in [i32::MAX, 0, -1, i32::MIN + 1, 123_456_789] {
            let (to, wide) =
                ((i32::MAX - back, y), (i64::MAX - i64::from(back), i64::from(y) * 0xFFFF_FFFF));
            let moves =
                oracle::plane(to.0.abs_diff(i32::MIN).into(), to.1.abs_diff(i32::MIN).into());
            checks.push(format!("far({to:?}, {moves})"));
            let moves = oracle::plane(wide.0.abs_diff(i64::MIN), wide.1.abs_diff(i64::MIN));
            checks.push(format!("far_i64({wide:?}, {moves})"));
        }
    }

    // The ATmega328P has too little flash for these beside the rest.
    if !is_avr {
        for (piece, from) in
            [((1, 2), (0, 0)), ((1, 2), (9, 7)), ((2, 3), (1, 14)), ((4, 9), (2, 0))]
        {
            let sum = |blocked: fn(oracle::Point) -> bool| {
                let search = oracle::Bfs::avoiding(piece, 16, 16, from, blocked);
                oracle::squares(16, 16).map(|to| search.to(to).unwrap_or(u32::MAX)).fold(0, digest)
            };
            let (open, around) = (sum(|_| false), sum(|(x, y)| scattered(x, y)));
            checks.push(format!("beyond::leaper({piece:?}, {from:?}, {open})"));
            checks.push(format!("beyond::search({piece:?}, {from:?}, {around})"));
        }
        let search = oracle::Bfs::new(100, 50, (0, 0));
        for to in [(7, 7), (99, 49), (99, 0), (49, 49)] {
            checks.push(format!("beyond::count({to:?}, {})", search.routes(to)));
        }
    }
    checks
}

/// Goals on a chessboard, two of them blocked.
const GOALS: [oracle::Point; 3] = [(7, 6), (1, 0), (0, 0)];

/// The checksums of every distance to a goal among the scattered pieces, and of every count.
fn sums(piece: oracle::Point, (width, height): oracle::Point, goal: oracle::Point) -> (u32, u32) {
    oracle::squares(width, height).fold((0, 0), |(moves, routes), from| {
        let search = oracle::Bfs::avoiding(piece, width, height, from, |(x, y)| scattered(x, y));
        let count = search.routes(goal).try_into().unwrap_or(u32::MAX);
        (digest(moves, search.to(goal).unwrap_or(u32::MAX)), digest(routes, count))
    })
}

fn chessboard_checks(function: &str, planted: u32) -> Vec<String> {
    let check = |goal| format!("{function}({goal:?}, {})", sums((1, 2), (8, 8), goal).0 ^ planted);
    GOALS.map(check).to_vec()
}

fn small_map_checks() -> Vec<String> {
    let check = |piece, sides @ (width, height), goal| {
        format!(
            "small_map::<{width}, {height}>({piece:?}, {goal:?}, {:?})",
            sums(piece, sides, goal)
        )
    };
    let pieces = [(1, 2), (1, 4), (0, 1), (2, 2)].into_iter();
    let chessboards = pieces.flat_map(|piece| GOALS.map(|goal| check(piece, (8, 8), goal)));
    chessboards.chain([(1, 2), (1, 33)].map(|piece| check(piece, (50, 3), (1, 0)))).collect()
}

/// A board for each size of word.
fn small_path_checks() -> Vec<String> {
    let boards = [(8, 8), (13, 11), (27, 9)].into_iter();
    let check = |sides @ (width, height), piece| {
        let goal = GOALS[0];
        format!(
            "small_path::<{width}, {height}>({piece:?}, {goal:?}, {})",
            sums(piece, sides, goal).0
        )
    };
    boards.flat_map(|sides| [(1, 2), (1, 4), (0, 1)].map(|piece| check(sides, piece))).collect()
}

fn write(file: &str, checks: Vec<String>) -> Result<(), Box<dyn Error>> {
    let mut source = String::from("#[allow(clippy::too_many_lines)]\nfn first_failure() -> u8 {\n");
    for (number, check) in (1..).zip(checks) {
        writeln!(source, "    if !{check} {{ return {number}; }}")?;
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/" + file, source + "    0\n}\n")?)
}

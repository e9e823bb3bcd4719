//! The headers of `knight table`, compiled with the host's `cc` and compared with a search.
#![cfg(unix)]

use std::fmt::Write;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use crate::oracle::{self, Bfs, Point};
use crate::run::answers;

const UNREACHABLE: u32 = u32::MAX;
const OFF_BOARD: u32 = u32::MAX - 1;

/// The sides and the two squares, and the answer.
type Query = ([i64; 6], u32);

/// `word` is the C type of a coordinate.
fn check(arguments: &str, word: &str, flags: &[&str], queries: &[Query]) {
    let name: String =
        [arguments].iter().chain(flags).flat_map(|it| it.chars()).take(100).collect();
    let directory = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("table {name}"));
    fs::create_dir_all(&directory).unwrap();
    let path = |file| directory.join(file);
    fs::write(path("table.h"), answers(&format!("table --name hops {arguments}"), "")).unwrap();
    fs::write(path("pgmspace.h"), MOCK_PGMSPACE).unwrap();

    let mut cc = Command::new("cc");
    cc.args(["-std=c99", "-Wall", "-Wextra", "-Wconversion", "-Werror", "-pedantic"]).args(flags);
    cc.arg(format!("-DWORD={word}")).arg("-I").arg(&directory).arg("tests/command/ask.c");
    assert!(cc.arg("-o").arg(path("ask")).status().unwrap().success(), "{arguments}");

    let mut input = String::new();
    for ([width, height, x1, y1, x2, y2], _) in queries {
        writeln!(input, "{width} {height} {x1} {y1} {x2} {y2}").unwrap();
    }
    fs::write(path("input"), input).unwrap();
    let output = Command::new(path("ask")).stdin(File::open(path("input")).unwrap()).output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();
    assert_eq!(output.lines().count(), queries.len(), "{arguments}");
    for (line, &(query, moves)) in output.lines().zip(queries) {
        let expected = if word == "uint8_t" { moves & 0xFF } else { moves };
        assert_eq!(line.parse(), Ok(expected), "{query:?} with {arguments}");
    }
}

/// Stands in for the ESP8266's. It misreads data that lacks `PROGMEM`, whose alignment it tests.
const MOCK_PGMSPACE: &str = "#define PROGMEM __attribute__((aligned(256)))
static uint8_t pgm_read_byte(const uint8_t *at) { return (uintptr_t)at % 256 < 16 ? *at : 99; }
";

/// From the squares at and near the ends of each side: to all of those, to a sample of the
/// others, and to squares just off the board.
fn searched(first: (i64, i64), sides: Point, piece: Point, blocked: &[Point]) -> Vec<Query> {
    let is_near_end = |at: i32, side: i32| side <= 16 || at < 3 || at >= side - 3;
    let is_sampled = |at: i32, side: i32| at < 12 || at >= side - 12 || at % 23 == 0;
    let squares = |wanted: &dyn Fn(i32, i32) -> bool| -> Vec<Point> {
        let all = oracle::squares(sides.0, sides.1);
        all.filter(|&(x, y)| wanted(x, sides.0) && wanted(y, sides.1)).collect()
    };
    let query = |from: Point, to: Point| {
        let written = |(x, y): Point| (first.0 + i64::from(x), first.1 + i64::from(y));
        let ((x1, y1), (x2, y2)) = (written(from), written(to));
        [sides.0.into(), sides.1.into(), x1, y1, x2, y2]
    };
    let (targets, mut queries) = (squares(&is_sampled), Vec::new());
    for from in squares(&is_near_end) {
        let search = Bfs::avoiding(piece, sides.0, sides.1, from, |at| blocked.contains(&at));
        let answer = |&to: &Point| (query(from, to), search.to(to).unwrap_or(UNREACHABLE));
        queries.extend(targets.iter().map(answer));
        for outside in [(-1, 0), (0, -1), (sides.0, 0), (0, sides.1)] {
            queries.extend([query(from, outside), query(outside, from)].map(|it| (it, OFF_BOARD)));
        }
    }
    queries
}

fn check_board(first: (i64, i64), sides: Point, word: &str) {
    let last = (first.0 + i64::from(sides.0) - 1, first.1 + i64::from(sides.1) - 1);
    let board = format!("--board {},{}:{},{}", first.0, first.1, last.0, last.1);
    check(&board, word, &[], &searched(first, sides, (1, 2), &[]));
}

#[test]
fn the_knight_on_each_shape_of_board_in_bytes() {
    let small = [(1, 1), (9, 1), (2, 7), (3, 3), (4, 3), (4, 4), (5, 5), (8, 8)];
    for sides in small.into_iter().chain([(2, 255), (255, 3), (16, 4), (4, 200), (255, 255)]) {
        check_board((0, 0), sides, "uint8_t");
    }
    check_board((1, 250), (255, 6), "uint8_t");
    check_board((7, 1), (3, 255), "uint8_t");
    check("--board 8 --origin 1", "uint8_t", &[], &searched((1, 1), (8, 8), (1, 2), &[]));
}

#[test]
fn the_knight_on_each_shape_of_board_in_32_bits() {
    let (low, high) = (i64::from(i32::MIN), i64::from(i32::MAX));
    check_board((0, 0), (300, 300), "int32_t");
    check_board((0, 0), (256, 1), "int32_t");
    check_board((-5, high - 1), (40, 2), "int32_t");
    check_board((low, -1), (3, 9), "int32_t");
    check_board((high - 15, low), (16, 4), "int32_t");
    check_board((low, high - 6), (7, 7), "int32_t");
}

#[test]
fn other_pieces_and_blocked_squares() {
    let wall: Vec<Point> = (0..14).flat_map(|y| [(7, y), (8, y)]).collect();
    for (sides, piece, blocked) in [
        ((10, 10), (1, 3), &[][..]),
        ((100, 90), (2, 3), &[]),
        ((16, 6), (1, 4), &[]),
        ((8, 8), (1, 2), &[(2, 1)]),
        // The most exceptions that are searched with a byte for an index, and a few more.
        ((11, 11), (1, 2), &[(0, 0)]),
        ((12, 12), (1, 2), &[(0, 0)]),
        ((9, 7), (2, 3), &[(4, 0), (4, 1), (4, 2), (4, 3), (4, 4)]),
        ((16, 16), (1, 2), &wall),
    ] {
        let mut arguments =
            format!("--board {}x{} --leaper {},{}", sides.0, sides.1, piece.0, piece.1);
        for (x, y) in blocked {
            write!(arguments, " --avoid {x},{y}").unwrap();
        }
        check(&arguments, "uint8_t", &[], &searched((0, 0), sides, piece, blocked));
    }
}

/// Between coordinates near `ends`, and anywhere between those.
fn far(sides: i64, ends: [i64; 2], margin: i64) -> Vec<Query> {
    let mut rng = fastrand::Rng::with_seed(18);
    let (low, high) = (ends[0] + margin, ends[1] - margin);
    let mut coordinate =
        || [low + rng.i64(0..9), high - rng.i64(0..9), rng.i64(low..=high)][rng.usize(..3)];
    let query = |_| {
        let [x1, y1, x2, y2] = [(); 4].map(|()| coordinate());
        let moves = oracle::plane(x1.abs_diff(x2), y1.abs_diff(y2));
        ([sides, sides, x1, y1, x2, y2], moves.try_into().unwrap())
    };
    (0..20_000).map(query).collect()
}

#[test]
fn the_plane_and_the_largest_boards() {
    let ends = [i32::MIN, i32::MAX].map(i64::from);
    let mut near = searched((-20, -20), (41, 41), (1, 2), &[]);
    let is_inside = |query: &[i64; 6]| query[2..].iter().all(|at| at.abs() < 20);
    near.retain(|(query, _)| is_inside(query));
    check("--board plane", "int32_t", &[], &[near, far(0, ends, 0)].concat());

    let mut largest = far(0, ends, 1);
    largest.push(([0, 0, ends[0], ends[1], ends[0] + 1, ends[1] - 1], 4));
    let board = format!("--board {0},{0}:{1},{1}", ends[0], ends[1]);
    check(&board, "int32_t", &[], &largest);
    check("--board quadrant", "int32_t", &[], &far(0, [0, ends[1]], 1));

    // The board of CSES 3218. Its far corner is past `int32_t`, so the last file there is no edge.
    let mut from_one = far(0, [1, ends[1]], 1);
    from_one.push(([0, 0, 1, 1, 2, 2], 4));
    from_one.push(([0, 0, ends[1], ends[1], ends[1] - 1, ends[1] - 1], 2));
    from_one.extend([0, ends[0]].map(|x| ([0, 0, x, 1, 2, 2], OFF_BOARD)));
    check("--board quadrant --origin 1", "int32_t", &[], &from_one);
}

#[test]
fn any_board() {
    for first in [0, 1] {
        let small = oracle::squares(7, 7).map(|(x, y)| (x + 1, y + 1));
        let sides = small.chain([(2, 40), (40, 3), (4, 40), (16, 11), (300, 300)]);
        let mut queries: Vec<Query> =
            sides.flat_map(|sides| searched((first, first), sides, (1, 2), &[])).collect();
        queries.push(([0, 5, first, first, first, first], OFF_BOARD));
        queries.extend(far(u32::MAX.into(), [first, first + i64::from(u32::MAX) - 1], 1));
        check(&format!("--board any --origin {first}"), "uint32_t", &["-DANY_BOARD"], &queries);
    }
}

#[test]
fn an_esp8266_reads_its_data_from_flash() {
    // A reader that is never called would fail to compile.
    check("--board 16x4", "uint8_t", &["-DESP8266"], &searched((0, 0), (16, 4), (1, 2), &[]));
}

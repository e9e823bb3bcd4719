//! Routes, single steps, and counts of routes.

use std::hint::black_box;

use knight_distance::{Board, Square};

use super::workload::{Mode, PAIRS, random_pairs};
use super::{Case, on, searches, single, square_board};

/// Routes of five million moves.
pub fn long() -> Vec<Case> {
    const MOVES: usize = 5_000_000;
    let route = |(name, x, y)| {
        let (board, to) = (square_board(10_000_001), Square::new(x, y));
        let path = move || black_box(board).path(Square::new(0, 0), black_box(to)).unwrap();
        assert_eq!((path().count(), path().last()), (MOVES, Some(to)), "{name}");
        let run = move || {
            black_box(path().fold(0, |sum: i32, square| sum.wrapping_add(square.x ^ square.y)));
        };
        Case::new(name, MOVES, run)
    };
    [
        ("along an edge", 10_000_000, 0),
        ("near the axis", 10_000_000, 3_141_592),
        ("almost along (2,1)", 9_999_997, 5_000_001),
        ("near the diagonal", 8_141_592, 6_858_408),
    ]
    .map(route)
    .into()
}

/// `Board::moves` and `Board::best_moves`, each counted to its end.
pub fn steps(side: u32) -> Vec<Case> {
    let (board, pairs) = (square_board(side), &random_pairs(side, PAIRS));
    let tally = |sum: u32, square: Square| sum + (square.x ^ square.y).unsigned_abs() % 256 + 1;
    let landings = |from: Square| {
        searches::LEAPS.map(|(x, y)| Square::new(from.x + x, from.y + y)).into_iter()
    };
    let legal = move |from, _| landings(from).filter(|&at| board.contains(at)).fold(0, tally);
    let nearer = move |from, to| {
        landings(from).filter(|&at| on(board)(at, to) < on(board)(from, to)).fold(0, tally)
    };
    vec![
        single("Board::moves", Mode::Independent, pairs, legal, move |from, _| {
            board.moves(from).fold(0, tally)
        }),
        single("Board::best_moves", Mode::Independent, pairs, nearer, move |from, to| {
            board.best_moves(from, to).map_or(0, |moves| moves.fold(0, tally))
        }),
    ]
}

/// The routes from a1 to h8, and then the same by a search.
pub fn count() -> Vec<Case> {
    let pairs = &[(Square::new(0, 0), Square::new(7, 7)); 256];
    let board = square_board(8);
    let ours =
        move |from, to| board.count_paths(from, to).map_or(0, |count| count.try_into().unwrap());
    let search = |from, to| searches::count_on_chessboard(from, to).try_into().unwrap();
    vec![
        single("Board::count_paths", Mode::Independent, pairs, search, ours),
        single("counting BFS", Mode::Independent, pairs, ours, search),
    ]
}

/// Journeys that try `count_paths` hard: every small slack, at many lengths, with and without room.
pub fn hard_counts() -> impl Iterator<Item = (Board, Square)> {
    let lengths = (1..=70).chain([80, 90, 100, 130, 200, 400, 1000, 100_000, 500_000_000]);
    let journeys = lengths.flat_map(|moves: i32| {
        let shortfalls = (0..=moves.min(66))
            .flat_map(|short| [(0, short), (1, short), (short, -short), (short + 1, -short)]);
        shortfalls.map(move |(x, y)| Square::new(2 * moves - x, (moves - y).abs()))
    });
    journeys.flat_map(|to| {
        [0, 1, 2, 3, 100].map(|room| {
            (Board::spanning(Square::new(0, 0), Square::new(to.x + room, to.y + room)), to)
        })
    })
}

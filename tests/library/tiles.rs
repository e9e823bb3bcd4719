//! The knight's whole map, which a desktop floods in tiles. `map_within` never does.

use std::cell::Cell;

use fastrand::Rng;
use knight_distance::{Board, DistanceError, DistanceMap, Leaper, Search, Square, UNREACHABLE};

use crate::support;
use crate::support::oracle::Bfs;

fn written(map: &DistanceMap, board: Board) -> Vec<u32> {
    let mut distances = vec![77; board.squares().count()];
    map.write_distances(&mut distances).unwrap();
    distances
}

/// Returns the distances, once the two floods agree on every square.
fn compare(board: Board, goals: &[Square], blocked: impl Fn(Square) -> bool + Copy) -> Vec<u32> {
    let mut rng = Rng::with_seed(1);
    let mut dirty = || (0..Search::words(board).unwrap()).map(|_| rng.u32(..)).collect::<Vec<_>>();
    let (mut memory, mut other_memory) = (dirty(), dirty());
    let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
    let mut other_search = Search::new(board, Leaper::KNIGHT, &mut other_memory).unwrap();

    let asked = Cell::new(0);
    let counted = |square| {
        assert!(board.contains(square), "asked about {square}");
        asked.set(asked.get() + 1);
        blocked(square)
    };
    let fast = search.map(goals, counted).unwrap();
    let simple = other_search.map_within(goals, u64::MAX, blocked).unwrap();
    assert!(asked.get() <= board.squares().count() + goals.len());
    for square in board.squares() {
        assert_eq!(fast.distance(square), simple.distance(square), "{square} on {board:?}");
    }
    let distances = written(&fast, board);
    assert!(distances == written(&simple, board), "the arrays of {board:?}");
    distances
}

#[test]
fn the_floods_agree_at_sides_around_every_multiple_of_8() {
    let mut rng = Rng::with_seed(27);
    let sides: Vec<i32> =
        (1..=12).flat_map(|tiles| (-3..=1).map(move |it| 8 * tiles + it)).collect();
    for (&width, share) in sides.iter().flat_map(|width| [0, 20, 50, 65].map(|it| (width, it))) {
        for height in [width, sides[rng.usize(..sides.len())]] {
            let corner = support::placements(width, height)[rng.usize(..6)];
            let (board, place) = support::placed(corner, width, height);
            let walls: Vec<bool> = board.squares().map(|_| rng.u8(..100) < share).collect();
            let blocked = |at: Square| {
                walls[usize::try_from((at.y - corner.y) * width + (at.x - corner.x)).unwrap()]
            };
            let count = [1, 1, 2, 40, 0][rng.usize(..5)];
            let goals: Vec<Square> =
                (0..count).map(|_| place((rng.i32(0..width), rng.i32(0..height)))).collect();
            compare(board, &goals, blocked);
        }
    }
}

#[test]
fn every_square_may_be_a_goal_twice() {
    let board = Board::new(46, 40).unwrap();
    let goals: Vec<Square> = board.squares().chain(board.squares()).collect();
    assert!(compare(board, &goals, |_| false).iter().all(|&moves| moves == 0));
}

#[test]
fn distances_past_one_byte_and_past_two_match_a_search() {
    // Walls too thick to jump, open at each end in turn.
    for (side, least) in [(96, 256), (900, 65_536)] {
        let blocked = |Square { x, y }| {
            let gap = if y / 5 % 2 == 0 { x >= side - 4 } else { x < 4 };
            y % 5 >= 3 && !gap
        };
        let (board, _) = support::placed(Square::default(), side, side);
        let distances = compare(board, &[Square::default()], blocked);
        let search = Bfs::avoiding((1, 2), side, side, (0, 0), |at| blocked(at.into()));
        for (square, &moves) in board.squares().zip(&distances) {
            assert_eq!(moves, search.to(square.into()).unwrap_or(UNREACHABLE), "{square}");
        }
        assert!(distances.iter().any(|moves| (least..UNREACHABLE).contains(moves)), "side {side}");
    }
}

#[test]
fn a_goal_off_the_board_is_an_error() {
    let board = Board::new(64, 64).unwrap();
    let mut memory = vec![0; Search::words(board).unwrap()];
    let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
    for goal in [(64, 0), (0, 64), (-1, 3)] {
        let error = search.map(&[Square::new(1, 1), goal.into()], |_| false).unwrap_err();
        assert_eq!(error, DistanceError::OffBoard);
    }
}

//! Routes are legal, shortest and straight, and the move sets are complete.

use std::collections::BTreeSet;

use knight_distance::{Board, DistanceError, Square};

use crate::support;
use crate::support::oracle::{self, Bfs};

/// Walks at most `limit` moves of the route, checking each, and returns how many.
fn walk(board: Board, from: Square, to: Square, limit: usize) -> Result<usize, DistanceError> {
    let (mut path, mut at) = (board.path(from, to)?, from);
    for taken in 0..limit {
        assert_eq!(Ok(path.remaining()), board.distance(at, to), "{from} to {to} on {board:?}");
        assert_eq!(path.len(), path.remaining() as usize);
        let Some(next) = path.next() else {
            assert_eq!((at, path.next()), (to, None), "{from} to {to} on {board:?}");
            return Ok(taken);
        };
        let legal = board.contains(next) && support::neighbours(at).any(|square| square == next);
        assert!(legal, "{at} to {next}, going from {from} to {to} on {board:?}");
        at = next;
    }
    Ok(limit)
}

fn assert_routes_match_search(width: i32, height: i32) {
    let [origin, .., far_corner] = support::placements(width, height);
    for to in oracle::squares(width, height) {
        let search = Bfs::new(width, height, to);
        for (from, corner) in
            oracle::squares(width, height).flat_map(|s| [(s, origin), (s, far_corner)])
        {
            let (board, place) = support::placed(corner, width, height);
            let moves = search.to(from).ok_or(DistanceError::Unreachable);
            let walked = walk(board, place(from), place(to), usize::MAX);
            assert_eq!(
                walked,
                moves.map(|moves| moves as usize),
                "{from:?} to {to:?} on {board:?}"
            );

            let expected = moves.map(|moves| {
                let neighbours = oracle::leaps().map(|(x, y)| (from.0 + x, from.1 + y));
                let closer = |&next: &_| search.to(next).is_some_and(|left| left + 1 == moves);
                neighbours.filter(closer).map(&place).collect::<BTreeSet<_>>()
            });
            let best = board.best_moves(place(from), place(to)).map(Iterator::collect);
            assert_eq!(best, expected, "{from:?} to {to:?} on {board:?}");
        }
    }
}

#[test]
fn routes_and_best_moves_match_search_on_every_board_to_10() {
    for (width, height) in oracle::squares(10, 10) {
        assert_routes_match_search(width + 1, height + 1);
    }
}

#[test]
fn routes_and_best_moves_match_search_on_long_strips() {
    for width in 1..=5 {
        assert_routes_match_search(width, 40);
        assert_routes_match_search(40, width);
    }
}

#[test]
fn routes_are_legal_at_the_ends_of_i32() {
    for (board, from, to) in support::queries(6).take(20_000) {
        let moves = board.distance(from, to).map(|moves| moves.min(30) as usize);
        assert_eq!(walk(board, from, to, 30), moves, "{from} to {to} on {board:?}");
    }
}

#[test]
fn routes_stay_within_three_squares_of_the_straight_line() {
    let mut rng = fastrand::Rng::with_seed(8);
    let near = oracle::squares(81, 81).map(|(x, y)| (x - 40, y - 40));
    let far = (0..300).map(|_| (rng.i32(-9000..9000), rng.i32(-9000..9000)));
    let on_a_move = oracle::squares(9, 9).map(|(x, y)| (4000 + x, 1996 + y));
    for (x, y) in near.chain(far).chain(on_a_move) {
        for at in Board::MAX.path(Square::new(0, 0), Square::new(x, y)).unwrap() {
            let cross = f64::from(at.x) * f64::from(y) - f64::from(at.y) * f64::from(x);
            let off = cross.abs() / f64::from(x).hypot(f64::from(y));
            assert!(off <= 3.0, "{at} is {off} from the line to {x},{y}");
        }
    }
}

#[test]
fn a_clone_continues_the_same_route() {
    let mut path = Board::MAX.path(Square::new(3, -4), Square::new(90, 61)).unwrap();
    path.nth(10);
    assert!(path.clone().eq(path));
}

#[test]
fn moves_are_the_neighbours_on_the_board() {
    for (board, from, _) in support::queries(9).take(20_000) {
        let expected: BTreeSet<_> =
            support::neighbours(from).filter(|&next| board.contains(next)).collect();
        assert_eq!(board.moves(from).len(), expected.len(), "{from} on {board:?}");
        assert_eq!(board.moves(from).collect::<BTreeSet<_>>(), expected, "{from} on {board:?}");
    }
}

#[test]
fn nothing_starts_off_the_board() {
    let (outside, inside) = (Square::new(-1, 0), Square::new(1, 1));
    assert_eq!(Board::CHESS.moves(outside).next(), None);
    assert_eq!(Board::CHESS.best_moves(outside, inside).err(), Some(DistanceError::OffBoard));
    assert_eq!(Board::CHESS.path(inside, outside).err(), Some(DistanceError::OffBoard));
}

#[test]
fn count_and_last_agree_with_walking() {
    let (from, to) = (Board::MAX.min(), Board::MAX.max());
    let longest = Board::MAX.path(from, to).unwrap();
    assert_eq!((longest.clone().count(), longest.last()), (2_863_311_530, Some(to)));

    let mut path = Board::CHESS.path(Square::new(0, 0), Square::new(7, 7)).unwrap();
    for _ in 0..8 {
        let rest: Vec<_> = path.clone().collect();
        assert_eq!((path.clone().count(), path.clone().last()), (rest.len(), rest.last().copied()));
        path.next();
    }
}

#[test]
fn the_next_move_is_the_first_best_move() {
    for (board, from, to) in support::queries(10).take(100_000) {
        let first = board.best_moves(from, to).map(|mut moves| moves.next());
        assert_eq!(board.next_move(from, to), first, "{board:?}: {from} to {to}");
    }
}

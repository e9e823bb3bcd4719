//! `Search::distance` and `Search::path` where a descent alone would be slow.

use std::cell::Cell;

use knight_distance::{Board, DistanceError, Leaper, Search, SmallMap, Square};

use crate::support::oracle::{self, Bfs, Point};
use crate::support::snake;

fn leaper((a, b): Point) -> Leaper {
    Leaper::new(a.try_into().unwrap(), b.try_into().unwrap()).unwrap()
}

/// The distance, once the path agrees with it, and the most questions that either asked.
fn travel(
    search: &mut Search,
    piece: Point,
    (from, to): (Point, Point),
    blocked: impl Fn(Point) -> bool,
) -> (Option<u32>, u32) {
    let asked = Cell::new(0);
    let counted = |square: Square| {
        asked.set(asked.get() + 1);
        blocked(square.into())
    };
    let moves = search.distance(from.into(), to.into(), counted);
    let for_the_distance = asked.take();
    match search.path(from.into(), to.into(), counted) {
        Ok(route) => {
            let (route, leaps): (Vec<Point>, _) =
                (route.map(Point::from).collect(), oracle::leaps_of(piece));
            assert_eq!((route[0], moves), (from, Ok(u32::try_from(route.len()).unwrap() - 1)));
            assert_eq!(route.last(), Some(&to));
            for (before, after) in route.iter().zip(&route[1..]) {
                assert!(leaps.contains(&(after.0 - before.0, after.1 - before.1)), "{route:?}");
                assert!(!blocked(*after), "the route lands on {after:?}");
            }
        }
        Err(error) => assert_eq!((error, moves), (DistanceError::Unreachable, Err(error))),
    }
    (moves.ok(), for_the_distance.max(asked.get()))
}

/// The walls of a room of 19 x 19, too thick for any of the pieces to jump.
fn room((x, y): Point, centre: Point) -> bool {
    (10..14).contains(&(x - centre.0).abs().max((y - centre.1).abs()))
}

#[test]
fn either_end_in_a_closed_room_costs_few_questions_on_any_board() {
    for (width, height) in [(60, 60), (220, 220), (400, 400), (3000, 3000), (200_000, 40)] {
        let board = Board::spanning(Square::new(0, 0), Square::new(width - 1, height - 1));
        let mut memory = vec![0; Search::words(board).unwrap()];
        let inside = (width - 20, height - 20);
        for piece in [(1, 2), (2, 3), (1, 4), (0, 1)] {
            let mut search = Search::new(board, leaper(piece), &mut memory).unwrap();
            for outside in (0..8).map(|eighth| ((width - 40) * eighth / 8, 1)) {
                for ends in [(outside, inside), (inside, outside)] {
                    let (moves, asked) = travel(&mut search, piece, ends, |at| room(at, inside));
                    assert!(moves.is_none() && asked <= 50_000, "{piece:?}, {ends:?}: {asked}");
                }
            }
        }
    }
}

#[test]
fn walls_and_mazes_match_a_search_and_cost_little_more_than_a_map() {
    let wall = |side: i32, (x, y): Point| (0..9).contains(&(x - side / 2)) && y < side * 9 / 10;
    let switchbacks = |side: i32, (x, y): Point| {
        let is_gap = if y / 20 % 2 == 0 { x >= side - 12 } else { x < 12 };
        y % 20 >= 11 && !is_gap
    };
    let open_at_the_back =
        |side: i32, at: Point| room(at, (side - 20, side - 20)) && at.0 < side - 10;
    let mazes: [fn(i32, Point) -> bool; 3] = [wall, switchbacks, open_at_the_back];
    for side in [30, 41, 180] {
        let board = Board::spanning(Square::new(0, 0), Square::new(side - 1, side - 1));
        let mut memory = vec![u32::MAX / 3; Search::words(board).unwrap()];
        for (piece, maze) in [(1, 2), (1, 3), (2, 3), (0, 1), (1, 8)]
            .iter()
            .flat_map(|&piece| mazes.map(|maze| (piece, maze)))
        {
            let mut search = Search::new(board, leaper(piece), &mut memory).unwrap();
            // The start is blocked, as a piece's own square often is.
            for (from, is_occupied) in [((1, 1), false), ((2, 4), true)] {
                let blocked = |at| maze(side, at) || (is_occupied && at == from);
                let expected = Bfs::avoiding(piece, side, side, from, blocked);
                for to in [(side - 1, 1), (side - 20, side - 20), (0, side - 1)] {
                    let (moves, asked) = travel(&mut search, piece, (from, to), blocked);
                    assert_eq!(moves, expected.to(to), "{piece:?} to {to:?} on side {side}");
                    let maps = if cfg!(desktop) { 2 } else { 8 };
                    assert!(asked <= maps * side.unsigned_abs().pow(2), "{piece:?}: {asked}");
                }
            }
        }
    }
}

/// A route by way of a map has room for a move for each 3.2 squares.
#[test]
fn routes_that_cover_much_of_the_board_are_whole() {
    for (piece, side) in [((1, 2), 8), ((1, 2), 32), ((1, 2), 50), ((0, 1), 40)] {
        let board = Board::spanning(Square::new(0, 0), Square::new(side - 1, side - 1));
        let mut memory = vec![0; Search::words(board).unwrap()];
        let mut search = Search::new(board, leaper(piece), &mut memory).unwrap();
        let route = snake(piece, side, side);
        let mut free = route.clone();
        free.sort_unstable();
        for (moves, &to) in (0..).zip(&route) {
            let blocked = |at| free.binary_search(&at).is_err();
            assert_eq!(travel(&mut search, piece, (route[0], to), blocked).0, Some(moves));
        }
        assert!(piece != (0, 1) || route.len() > board.squares().count() / 3);
    }
}

#[test]
fn every_iterator_can_be_unwrapped_and_printed() {
    let (off, on) = (Square::new(9, 9), Square::new(0, 0));
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).unwrap();
    let (map, small) =
        (Leaper::KNIGHT.map(Board::CHESS, on).unwrap(), SmallMap::<8, 8>::new(Leaper::KNIGHT));
    let errors = [
        search.path(on, off, |_| false).unwrap_err(),
        search.distances(off, |_| false).unwrap_err(),
        map.path(off).unwrap_err(),
        map.best_moves(off).unwrap_err(),
        small.path((9, 9)).unwrap_err(),
        small.best_moves((9, 9)).unwrap_err(),
    ];
    assert_eq!(errors, [DistanceError::OffBoard; 6]);
    assert!(
        !format!("{:?}", (Board::CHESS.squares(), Leaper::ZEBRA.moves(Board::CHESS, on)))
            .is_empty()
    );
}

//! `Search` and the chess fills against a separate search.

use std::cell::Cell;

use fastrand::Rng;
use knight_distance::{Board, DistanceError, Leaper, Search, Square, chess};

use crate::support;
use crate::support::oracle::{self, Point};

fn dirty_memory(rng: &mut Rng, board: Board) -> Vec<u32> {
    (0..Search::words(board).unwrap()).map(|_| rng.u32(..)).collect()
}

/// Checks the map from one square, and the distance and route to each of `targets`.
fn check(
    search: &mut Search,
    expected: &oracle::Bfs,
    (piece, corner): (Point, Square),
    from: Point,
    targets: impl Iterator<Item = Point>,
    blocked: impl Fn(Point) -> bool,
) {
    let place = |(x, y)| Square::new(corner.x + x, corner.y + y);
    let point = |square: Square| (square.x - corner.x, square.y - corner.y);
    let closed = |square| blocked(point(square));
    let leaps = oracle::leaps_of(piece);

    let map: Vec<_> = search.distances(place(from), closed).unwrap().collect();
    assert!(map.is_sorted_by_key(|&(_, moves)| moves));
    assert!(map.iter().all(|&(square, moves)| expected.to(point(square)) == Some(moves)));
    let mut squares: Vec<_> = map.iter().map(|&(square, _)| point(square)).collect();
    squares.sort_unstable_by_key(|&(x, y)| (y, x));
    assert_eq!(squares, expected.reached().collect::<Vec<_>>());

    for to in targets {
        let moves = expected.to(to).ok_or(DistanceError::Unreachable);
        assert_eq!(search.distance(place(from), place(to), closed), moves, "{from:?} {to:?}");
        let route = search.path(place(from), place(to), closed);
        let route = route.map(|route| route.map(point).collect::<Vec<_>>());
        assert_eq!(route.as_ref().map(Vec::len).ok(), moves.map(|n| n as usize + 1).ok());
        let Ok(route) = route else { continue };
        assert_eq!((route.first(), route.last()), (Some(&from), Some(&to)));
        for (before, after) in route.iter().zip(&route[1..]) {
            assert!(leaps.contains(&(after.0 - before.0, after.1 - before.1)), "{route:?}");
            assert!(expected.to(*after).is_some(), "{route:?} lands on {after:?}");
        }
    }
}

#[test]
fn any_piece_among_random_obstacles() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..3000 {
        let steps = if rng.bool() { (1, 2) } else { (rng.u16(..5), rng.u16(1..7)) };
        let piece = (steps.0.into(), steps.1.into());
        let most = [4, 12, 45][rng.usize(..3)];
        let (width, height) = (rng.i32(1..most), rng.i32(1..45));
        let (width, height) = if rng.bool() { (width, height) } else { (height, width) };
        let corner = support::placements(width, height)[rng.usize(..6)];
        let (board, _) = support::placed(corner, width, height);
        let mut memory = dirty_memory(&mut rng, board);
        let leaper = Leaper::new(steps.0, steps.1).unwrap();
        let mut search = Search::new(board, leaper, &mut memory).unwrap();
        for percent in [0, rng.u8(..50), rng.u8(40..80)] {
            let grid: Vec<Vec<_>> = (0..height)
                .map(|_| (0..width).map(|_| rng.u8(..100) < percent).collect())
                .collect();
            // This panics if the search asks about a square off the board.
            let blocked =
                |(x, y): Point| grid[usize::try_from(y).unwrap()][usize::try_from(x).unwrap()];
            let mut point = || (rng.i32(0..width), rng.i32(0..height));
            let from = point();
            let expected = oracle::Bfs::avoiding(piece, width, height, from, blocked);
            let targets = [from, point(), point(), point(), point()].into_iter();
            check(&mut search, &expected, (piece, corner), from, targets, blocked);
        }
    }
}

/// Walls two squares thick, each with a gap at the other end from the last.
fn switchbacks((x, y): Point) -> bool {
    x % 6 >= 4 && if x / 6 % 2 == 0 { y < 197 } else { y > 2 }
}

/// Square rings two squares thick, each with a gap on the other side from the last.
fn spiral((x, y): Point) -> bool {
    let ring = (x - 100).abs().max((y - 100).abs());
    let gap = (y - 100).abs() < 2 && (x > 100) == (ring / 6 % 2 == 0);
    ring % 6 >= 4 && !gap
}

fn sealed((x, y): Point) -> bool {
    oracle::leaps().any(|leap| leap == (x - 100, y - 100))
}

#[test]
fn mazes_ask_about_each_square_a_bounded_number_of_times() {
    let board = Board::new(200, 200).unwrap();
    let mut memory = dirty_memory(&mut Rng::with_seed(1), board);
    let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
    for maze in [switchbacks, spiral, sealed] {
        let (from, targets) = ((0, 0), [(100, 100), (199, 199)]);
        let expected = oracle::Bfs::avoiding((1, 2), 200, 200, from, maze);
        check(&mut search, &expected, ((1, 2), Square::default()), from, targets.into_iter(), maze);

        let asked = Cell::new(0);
        let counted = |square: Square| {
            asked.set(asked.get() + 1);
            maze(square.into())
        };
        let moves = search.distance(from.into(), targets[0].into(), counted);
        assert!(!matches!(moves, Ok(..200)), "a maze that is no obstacle: {moves:?}");
        assert!(asked.get() <= 8 * 200 * 200);
    }
}

#[test]
fn a_short_query_leaves_most_of_the_memory_alone() {
    for (width, height) in [(2000, 2000), (400_000, 10), (10, 400_000)] {
        let (board, _) = support::placed(Square::default(), width, height);
        let mut memory = vec![u32::MAX; Search::words(board).unwrap()];
        let from = Square::new(width / 2, height / 2);
        let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
        assert_eq!(search.distance(from, Square::new(from.x + 1, from.y), |_| false), Ok(3));
        assert!(memory.iter().filter(|&&word| word != u32::MAX).count() < 1000);
    }
}

#[test]
fn the_longest_steps_fit() {
    let board = Board::new(131_071, 3).unwrap();
    let mut memory = dirty_memory(&mut Rng::with_seed(2), board);
    let mut search = Search::new(board, Leaper::new(1, u16::MAX).unwrap(), &mut memory).unwrap();
    let (from, to) = (Square::new(0, 0), Square::new(131_070, 0));
    assert_eq!(search.distance(from, to, |_| false), Ok(2));
    assert_eq!(search.distance(from, to, |at| at.y == 1), Err(DistanceError::Unreachable));
}

#[test]
fn too_little_memory_says_how_much_is_needed() {
    let needed = Search::words(Board::CHESS).unwrap();
    let error = Search::new(Board::CHESS, Leaper::KNIGHT, &mut vec![0; needed - 1]).unwrap_err();
    assert_eq!(error.needed(), Some(needed));
    assert!(error.to_string().contains(&needed.to_string()));

    assert!(Search::words(Board::new(1 << 14, 1 << 15).unwrap()).is_some());
    for board in [Board::new((1 << 29) + 1, 1).unwrap(), Board::QUADRANT, Board::MAX] {
        assert_eq!(Search::new(board, Leaper::KNIGHT, &mut []).unwrap_err().needed(), None);
    }
}

#[test]
fn a_square_off_the_board_is_an_error() {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).unwrap();
    let (on, off) = (Square::new(0, 0), Square::new(-1, 2));
    for (from, to) in [(on, off), (off, on), (off, off)] {
        assert_eq!(search.distance(from, to, |_| true), Err(DistanceError::OffBoard));
        assert_eq!(search.path(from, to, |_| false).err(), Some(DistanceError::OffBoard));
    }
    assert_eq!(search.distances(off, |_| false).err(), Some(DistanceError::OffBoard));
}

#[test]
fn chess_fills_match_a_search_from_each_square_of_the_set() {
    let mut rng = Rng::with_seed(64);
    let bit = |(x, y): Point| 1_u64 << (8 * y + x);
    let members = |set: u64| oracle::squares(8, 8).filter(move |&at| set & bit(at) != 0);
    for _ in 0..20_000 {
        let mut few = || (0..rng.u8(..4)).fold(0, |set, _| set | 1 << rng.u8(..64));
        let (from, to) = (few(), few());
        let blocked = (0..rng.u8(..3)).fold(rng.u64(..), |set, _| set & rng.u64(..));
        let search =
            |start| oracle::Bfs::avoiding((1, 2), 8, 8, start, |at| blocked & bit(at) != 0);
        let searches: Vec<_> = members(from).map(search).collect();
        let nearest = |at| searches.iter().filter_map(|search| search.to(at)).min();

        let expected = members(to).filter_map(nearest).min();
        assert_eq!(
            chess::distance_avoiding(from, to, blocked),
            expected,
            "{from:x} {to:x} {blocked:x}"
        );
        let is_best = |&landing: &Point| {
            let onward = || members(to).filter_map(|goal| search(landing).to(goal)).min();
            nearest(landing) == Some(1) && onward().map(|moves| moves + 1) == expected
        };
        let best =
            if expected.is_some() { members(u64::MAX).filter(is_best).map(bit).sum() } else { 0 };
        assert_eq!(chess::best_moves(from, to, blocked), best, "{from:x} {to:x} {blocked:x}");
        for moves in [0, rng.u32(1..6), rng.u32(6..14), u32::MAX] {
            let set = members(u64::MAX).filter(|&at| nearest(at) == Some(moves)).map(bit).sum();
            assert_eq!(chess::ring(from, moves, blocked), set, "{from:x} {moves} {blocked:x}");
        }
    }
}

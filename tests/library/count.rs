//! `Board::count_paths` against a search that counts.

use knight_distance::{Board, CountError, Square};

use crate::support;
use crate::support::oracle::{self, Bfs, Point};

fn expected(search: &Bfs, to: Point) -> Result<u64, CountError> {
    u64::try_from(search.routes(to)).map_err(|_| CountError::Overflow)
}

/// Checks every journey from one square, and returns how many overflow.
fn check_from(corner: Square, width: i32, height: i32, from: Point) -> usize {
    let (board, place) = support::placed(corner, width, height);
    let search = Bfs::new(width, height, from);
    let check = |&to: &Point| {
        let count = board.count_paths(place(from), place(to));
        assert_eq!(count, expected(&search, to), "{width} x {height}, {from:?} to {to:?}");
        count.is_err()
    };
    oracle::squares(width, height).filter(check).count()
}

#[test]
fn every_journey_on_every_board_to_13() {
    for (width, height) in oracle::squares(13, 13).map(|(x, y)| (x + 1, y + 1)) {
        for (from, corner) in oracle::squares(width, height)
            .zip(support::placements(width, height).into_iter().cycle())
        {
            check_from(corner, width, height, from);
        }
    }
}

#[test]
fn long_narrow_boards_on_both_sides_of_the_overflow() {
    for across in 1..=6 {
        for from in oracle::squares(2, (across + 1) / 2) {
            let overflows = check_from(Square::default(), 290, across, from);
            assert_eq!(overflows > 0, across > 2, "{across} wide");
        }
        check_from(Square::default(), across, 290, (0, 289));
    }
}

#[test]
fn every_direction_on_both_sides_of_the_overflow() {
    for from in [(0, 0), (1, 1), (159, 0), (157, 98)] {
        assert!(check_from(Square::default(), 160, 100, from) > 0);
    }
    assert!(check_from(Square::default(), 181, 181, (90, 90)) > 0);
}

/// Close to a line of (2,1) moves, long journeys have few routes, and most of their
/// moves are counted in one jump.
#[test]
fn long_journeys_beside_a_line_of_equal_moves() {
    let (width, height) = (900, 470);
    let board = Board::new(900, 470).unwrap();
    for from in [(0, 0), (0, 1), (3, 0), (9, 9)] {
        let search = Bfs::new(width, height, from);
        let columns = (100..width).step_by(97).chain(width - 4..width);
        for to in columns.flat_map(|x| (-20..20).map(move |y| (x, x / 2 + y))) {
            let (start, end) = (from.into(), to.into());
            assert_eq!(board.count_paths(start, end), expected(&search, to), "{from:?} {to:?}");
            assert_eq!(board.count_paths(end, start), expected(&search, to), "{to:?} {from:?}");
        }
    }
}

/// The guide reduces every journey with more than 64 of slack to one of these.
#[test]
fn the_tightest_journeys_with_65_of_slack_overflow() {
    let slack = |x: i32, y: i32| {
        let moves = oracle::plane(x.unsigned_abs().into(), y.unsigned_abs().into());
        let moves = i32::try_from(moves).unwrap();
        (moves, (2 * moves - x).max((3 * moves - x - y) / 2))
    };
    let along =
        oracle::squares(300, 3).flat_map(|(x, y)| (0..3 - y).map(move |row| (x, y, row, 3)));
    let diagonal = (0..300).map(|x| (x, x, 0, x + 1));
    let mut cases = 0;
    for (x, y, row, height) in along.chain(diagonal).filter(|case| slack(case.0, case.1).1 == 65) {
        let (search, to) = (Bfs::new(x + 1, height, (0, row)), (x, row + y));
        assert_eq!(search.to(to), u32::try_from(slack(x, y).0).ok());
        assert!(search.routes(to) > u64::MAX.into(), "{x},{y} from row {row}");
        cases += 1;
    }
    // Four amounts of the other slack on six pairs of rows, and three on the diagonal.
    assert_eq!(cases, 4 * 6 + 3);
}

/// The routes from a square are those from the squares one move nearer.
#[test]
fn counts_add_up_on_huge_boards() {
    let mut rng = fastrand::Rng::with_seed(12);
    let beside_a_line = std::iter::repeat_with(|| {
        let moves = rng.i32(1..1 << 30) >> rng.u32(..28);
        let to = Square::new(2 * moves + rng.i32(-3..2), moves + rng.i32(-5..5));
        (Board::spanning(Square::new(-rng.i32(0..3), -rng.i32(0..3)), to), Square::default(), to)
    });
    for (board, from, to) in support::queries(12).take(20_000).chain(beside_a_line.take(5000)) {
        let Ok(moves @ 1..) = board.distance(from, to) else { continue };
        let sum = support::neighbours(from)
            .filter(|&next| board.distance(next, to) == Ok(moves - 1))
            .try_fold(0_u64, |sum, next| {
                sum.checked_add(board.count_paths(next, to)?).ok_or(CountError::Overflow)
            });
        assert_eq!(board.count_paths(from, to), sum, "{board:?} {from} {to}");
    }
}

#[test]
fn a_square_off_the_board_is_an_error() {
    let (on, off) = (Square::new(0, 0), Square::new(8, 0));
    for (from, to) in [(on, off), (off, on), (off, off)] {
        assert_eq!(Board::CHESS.count_paths(from, to), Err(CountError::OffBoard));
    }
}

//! `Leaper` against a search, and against the recurrence where no search can go.

use fastrand::Rng;
use knight_distance::{Board, Leaper, LeaperError, Square};

use crate::support;
use crate::support::oracle::{self, Bfs, Point};

const NAMED: [Leaper; 3] = [Leaper::CAMEL, Leaper::ZEBRA, Leaper::GIRAFFE];

fn leapers(most: u16) -> impl Iterator<Item = Leaper> {
    (1..=most).flat_map(|b| (0..=b).filter_map(move |a| Leaper::new(a, b)))
}

fn piece(leaper: Leaper) -> Point {
    (leaper.steps().0.into(), leaper.steps().1.into())
}

/// Whether the docs promise an answer to every journey on the board.
fn promised((a, b): Point, width: i32, height: i32) -> bool {
    let (narrow, wide) = (width.min(height), width.max(height));
    a == 0 || a == b || b == 2 * a || narrow <= b || (narrow >= 2 * b && wide >= a + 2 * b)
}

/// Checks every journey from one square.
fn check_from(leaper: Leaper, corner: Square, width: i32, height: i32, from: Point) {
    let (board, place) = support::placed(corner, width, height);
    let search = Bfs::avoiding(piece(leaper), width, height, from, |_| false);
    for to in oracle::squares(width, height) {
        let expected = search.to(to).map(u64::from).ok_or(LeaperError::Unreachable);
        let answer = leaper.distance(board, place(from), place(to));
        let excused = answer == Err(LeaperError::NeedsSearch)
            && !promised(piece(leaper), width, height)
            && !matches!(expected, Ok(..=2));
        assert!(
            answer == expected || excused,
            "{leaper:?} on {width} x {height}, {from:?} to {to:?}: {answer:?}, not {expected:?}"
        );
    }
}

#[test]
fn every_piece_to_12_on_the_plane() {
    for leaper in leapers(12) {
        let (reach, margin) = (150, 3 * piece(leaper).1);
        let side = reach + 2 * margin;
        let search = Bfs::avoiding(piece(leaper), side, side, (margin, margin), |_| false);
        for (x, y) in oracle::squares(reach, reach) {
            let expected = search.to((margin + x, margin + y)).map(u64::from);
            let distance = leaper.plane_distance(Square::new(x, -y), Square::default());
            assert_eq!(distance, expected, "{leaper:?} to {x},{y}");
        }
    }
}

#[test]
fn every_piece_to_12_on_boards_around_each_limit() {
    let mut rng = Rng::with_seed(12);
    for leaper in leapers(12) {
        let (a, b) = piece(leaper);
        let mut sides =
            vec![1, a.max(1), a + 1, b, b + 1, 2 * b - 1, 2 * b, a + 2 * b - 1, a + 2 * b];
        sides.extend([a + 2 * b + 1, 5 * b]);
        sides.sort_unstable();
        sides.dedup();
        for (&width, &height) in sides.iter().flat_map(|w| sides.iter().map(move |h| (w, h))) {
            let corner = support::placements(width, height)[rng.usize(..6)];
            for within in [1, a.max(1), a + 1, b, 5 * b, 5 * b] {
                let from = (rng.i32(0..within.min(width)), rng.i32(0..within.min(height)));
                check_from(leaper, corner, width, height, from);
            }
        }
    }
}

/// The smallest board with room is the likeliest to break the rule for corners.
#[test]
fn every_journey_of_every_piece_to_12_on_its_tightest_board() {
    for leaper in leapers(12) {
        let (a, b) = piece(leaper);
        for from in oracle::squares((a + 1) / 2 + b, b) {
            check_from(leaper, Square::default(), a + 2 * b, 2 * b, from);
        }
    }
}

/// Offsets up to this are searched on every board that matters. See the guide.
const WINDOW: i32 = 42;

#[test]
fn named_pieces_are_right_on_every_cropped_board_of_the_window() {
    for leaper in NAMED {
        let (a, b) = piece(leaper);
        // A side, and the start's place on it: anywhere if cropping would leave no room.
        let axes = (2 * b..=WINDOW + 2 * a + 1).flat_map(|side| {
            let starts = if side <= a + 2 * b { side } else { a + 1 };
            (0..starts).map(move |start| (side, start))
        });
        for (width, x) in axes.clone() {
            for (height, y) in axes.clone().filter(|&(height, _)| height <= width) {
                check_from(leaper, Square::default(), width, height, (x, y));
            }
        }
    }
}

/// Past the window, one stride shortens the journey and all four between its exits.
/// Past 400, the bound on the twelve candidates shows the same.
#[test]
fn named_pieces_take_a_stride_beyond_the_window() {
    for leaper in NAMED {
        let (a, b) = piece(leaper);
        let distance = |x, y| leaper.plane_distance(Square::default(), Square::new(x, y));
        for (x, y) in (WINDOW + 1..=400).flat_map(|x| (0..=x).map(move |y| (x, y))) {
            // An end at the edge may exit backwards across the narrow axis.
            let turns: &[i32] = if y < 2 * a { &[1, -1] } else { &[1] };
            let exits = turns.iter().flat_map(|turn| [(0, 0), (a, b * turn), (b, a * turn)]);
            let shortens = |stride: Point, moves| {
                exits.clone().flat_map(|e| exits.clone().map(move |f| (e, f))).all(|(e, f)| {
                    let (x, y) = (x - e.0 - f.0, y - e.1 - f.1);
                    distance(x, y) == distance(x - stride.0, y - stride.1).map(|n| n + moves)
                })
            };
            let can_climb = y >= 2 * (a + b);
            assert!(
                shortens((2 * b, 0), 2) || can_climb && shortens((b, a), 1),
                "{leaper:?} {x},{y}"
            );
        }
    }
}

fn any_leaper(rng: &mut Rng) -> Leaper {
    let mut step =
        || [rng.u16(..), u16::MAX - rng.u16(..4), rng.u16(..) >> rng.u8(..16)][rng.usize(..3)];
    Leaper::new(step(), step().max(1)).unwrap()
}

/// Only the true distance is 0 at the target, and elsewhere one more than its least
/// neighbour.
#[test]
fn huge_pieces_and_offsets_satisfy_the_recurrence() {
    let mut rng = Rng::with_seed(65_535);
    let mut reachable = 0;
    for _ in 0..100_000 {
        let leaper = any_leaper(&mut rng);
        let (a, b) = piece(leaper);
        let corner = support::square(&mut rng, Board::MAX, Square::default());
        let mut side = |at: i32| match rng.u8(..3) {
            0 => at.saturating_add(rng.i32(0..=b)),
            1 => at.saturating_add(a + 2 * b + rng.i32(-1..3)),
            _ => rng.i32(..),
        };
        let board = Board::spanning(corner, Square::new(side(corner.x), side(corner.y)));
        let to = support::square(&mut rng, board, corner);
        let from = support::square(&mut rng, board, to);
        let neighbours = oracle::leaps_of((a, b))
            .into_iter()
            .filter_map(|(x, y)| Some(Square::new(from.x.checked_add(x)?, from.y.checked_add(y)?)));
        let recurrence = |around: Vec<Option<u64>>| {
            if from == to { Some(0) } else { around.into_iter().flatten().min().map(|n| n + 1) }
        };

        if neighbours.clone().count() == oracle::leaps_of((a, b)).len() {
            let around = neighbours.clone().map(|next| leaper.plane_distance(next, to)).collect();
            assert_eq!(
                leaper.plane_distance(from, to),
                recurrence(around),
                "{leaper:?} {from} {to}"
            );
        }
        let answers: Vec<_> = neighbours.map(|next| leaper.distance(board, next, to)).collect();
        let answer = leaper.distance(board, from, to);
        if !answers.iter().chain([&answer]).any(|answer| *answer == Err(LeaperError::NeedsSearch)) {
            let around = answers.into_iter().map(Result::ok).collect();
            assert_eq!(answer.ok(), recurrence(around), "{leaper:?} {board:?} {from} {to}");
            reachable += u32::from(matches!(answer, Ok(1..)));
        }
    }
    assert!(reachable > 10_000, "only {reachable} journeys had a route");
}

#[test]
fn the_knight_answers_on_every_board() {
    for (board, from, to) in support::queries(5).take(20_000) {
        let expected =
            board.distance(from, to).map(u64::from).map_err(|_| LeaperError::Unreachable);
        assert_eq!(Leaper::new(2, 1).unwrap().distance(board, from, to), expected);
    }
}

#[test]
fn moves_are_the_neighbours_on_the_board() {
    for leaper in leapers(4) {
        for corner in support::placements(7, 6) {
            let (board, place) = support::placed(corner, 7, 6);
            for from in oracle::squares(7, 6) {
                let search = Bfs::avoiding(piece(leaper), 7, 6, from, |_| false);
                let expected = oracle::squares(7, 6).filter(|&to| search.to(to) == Some(1));
                let mut moves: Vec<_> = leaper.moves(board, place(from)).collect();
                moves.sort_unstable_by_key(|square| (square.y, square.x));
                assert_eq!(moves, expected.map(&place).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn a_square_off_the_board_is_an_error() {
    let (on, off) = (Square::new(0, 0), Square::new(-1, 2));
    for leaper in leapers(3) {
        for (from, to) in [(on, off), (off, on), (off, off)] {
            assert_eq!(leaper.distance(Board::CHESS, from, to), Err(LeaperError::OffBoard));
        }
        assert_eq!(leaper.moves(Board::CHESS, off).count(), 0);
    }
}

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

/// Whether the docs promise an answer to a journey of so many moves on the board.
fn promised((a, b): Point, width: i32, height: i32, moves: Option<u32>) -> bool {
    let (narrow, wide) = (width.min(height), width.max(height));
    let is_named =
        [(1, 2), (1, 3), (2, 3), (1, 4)].iter().any(|&(short, long)| a * long == b * short);
    let has_a_formula = a == 0 || a == b || narrow <= b || (narrow >= 2 * b && wide >= a + 2 * b);
    let is_short = moves.is_some_and(|moves| moves <= 1 || moves <= 31 / b.unsigned_abs());
    is_named || has_a_formula || wide <= 32 || is_short
}

/// Checks every journey from one square.
fn check_from(leaper: Leaper, corner: Square, width: i32, height: i32, from: Point) {
    let (board, place) = support::placed(corner, width, height);
    let search = Bfs::avoiding(piece(leaper), width, height, from, |_| false);
    for to in oracle::squares(width, height) {
        let expected = search.to(to).map(u64::from).ok_or(LeaperError::Unreachable);
        let answer = leaper.distance(board, place(from), place(to));
        let excused = answer == Err(LeaperError::NeedsSearch)
            && !promised(piece(leaper), width, height, search.to(to));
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

#[test]
fn every_piece_has_an_answer_on_boards_up_to_32() {
    let mut rng = Rng::with_seed(37);
    for leaper in leapers(33) {
        let b = piece(leaper).1;
        for round in 0..4 {
            // Most boards that are cramped are under two long steps wide.
            let narrow = if round == 0 { 32 } else { rng.i32(b + 1..=2 * b).min(32) };
            let mut sides = [narrow, rng.i32(narrow..=32)];
            rng.shuffle(&mut sides);
            let [width, height] = sides;
            let corner = support::placements(width, height)[rng.usize(..6)];
            check_from(leaper, corner, width, height, (rng.i32(0..width), rng.i32(0..height)));
        }
    }
}

#[test]
fn every_journey_of_every_piece_on_every_board_up_to_a_chessboard() {
    for (leaper, (x, y)) in
        leapers(8).flat_map(|it| oracle::squares(8, 8).map(move |last| (it, last)))
    {
        oracle::squares(x + 1, y + 1)
            .for_each(|from| check_from(leaper, Square::default(), x + 1, y + 1, from));
    }
}

/// The guide shows why these strips settle all the others. It names the two limits.
#[test]
fn named_pieces_take_strides_and_keep_margins_on_every_cramped_strip() {
    for (leaper, settled, margin) in
        [(Leaper::CAMEL, 7, 3), (Leaper::ZEBRA, 12, 7), (Leaper::GIRAFFE, 17, 7)]
    {
        let b = piece(leaper).1;
        let (longest, widest) = (settled + 4 * b, margin + 2 * b);
        // The start is the left end, and lies in the lower half. Other tests mirror and turn the strip.
        for (height, behind) in
            (b + 1..2 * b).flat_map(|height| (0..=widest).map(move |it| (height, it)))
        {
            for (room, y) in oracle::squares(longest + widest + 1, (height + 1) / 2) {
                let (width, from) = (behind + room + 1, (behind, y));
                let board = support::placed(Square::default(), width, height).0;
                let search = Bfs::avoiding(piece(leaper), width, height, from, |_| false);
                let is_wanted = |&(x, _): &Point| {
                    (behind..=behind + longest).contains(&x) && width - x <= widest + 1
                };
                for to in oracle::squares(width, height).filter(is_wanted) {
                    let expected = search.to(to).map(u64::from).ok_or(LeaperError::Unreachable);
                    let answer = leaper.distance(board, from.into(), to.into());
                    assert_eq!(
                        answer, expected,
                        "{leaper:?} on {width} x {height}, {from:?} to {to:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn named_pieces_and_their_multiples_answer_on_strips_of_any_length() {
    let mut rng = Rng::with_seed(38);
    for (leaper, factor) in
        NAMED.into_iter().flat_map(|it| [1, 1, 1, 2, 3].map(|factor| (it, factor)))
    {
        let leaper = Leaper::new(leaper.steps().0 * factor, leaper.steps().1 * factor).unwrap();
        for narrow in 1..=3 * piece(leaper).1 {
            let long = rng.i32(33..200);
            for (width, height) in [(long, narrow), (narrow, long)] {
                let corner = support::placements(width, height)[rng.usize(..6)];
                check_from(leaper, corner, width, height, (rng.i32(0..width), rng.i32(0..height)));
            }
            // No search can cross the longest strip, but only the true distance fits its neighbours'.
            let board =
                Board::spanning(Square::new(i32::MIN, 0), Square::new(i32::MAX, narrow - 1));
            for _ in 0..50 {
                let [from, to] =
                    [(); 2].map(|()| support::square(&mut rng, board, Square::default()));
                let moves = |from| match leaper.distance(board, from, to) {
                    Err(LeaperError::Unreachable) => None,
                    answer => Some(answer.unwrap()),
                };
                let nearest = leaper.moves(board, from).filter_map(moves).min();
                let expected = if from == to { Some(0) } else { nearest.map(|left| left + 1) };
                assert_eq!(moves(from), expected, "{leaper:?} on {narrow} ranks, {from} to {to}");
            }
        }
    }
}

/// Every distance on a square board. The compiler stops if it thinks that this takes too long.
const fn all_pairs<const SQUARES: usize>(
    leaper: Leaper,
    side: i32,
) -> [[Option<u64>; SQUARES]; SQUARES] {
    let board = Board::new(side.unsigned_abs(), side.unsigned_abs()).unwrap();
    let (mut table, mut pair) = ([[None; SQUARES]; SQUARES], 0);
    while pair < side * side * side * side {
        let (from, to) = (pair / (side * side), pair % (side * side));
        let ends = (Square::new(from % side, from / side), Square::new(to % side, to / side));
        if let Ok(moves) = leaper.distance(board, ends.0, ends.1) {
            table[from.unsigned_abs() as usize][to.unsigned_abs() as usize] = Some(moves);
        }
        pair += 1;
    }
    table
}

#[test]
#[cfg_attr(not(desktop), allow(long_running_const_eval, reason = "firmware has no tables"))]
fn the_compiler_fills_tables_of_all_pairs() {
    static ZEBRA: [[Option<u64>; 100]; 100] = all_pairs(Leaper::ZEBRA, 10);
    static GIRAFFE: [[Option<u64>; 64]; 64] = all_pairs(Leaper::GIRAFFE, 8);
    for (piece, side, table) in
        [((2, 3), 10, ZEBRA.as_flattened()), ((1, 4), 8, GIRAFFE.as_flattened())]
    {
        let from = |from| {
            let search = Bfs::avoiding(piece, side, side, from, |_| false);
            oracle::squares(side, side).map(move |to| search.to(to).map(u64::from))
        };
        assert!(oracle::squares(side, side).flat_map(from).eq(table.iter().copied()), "{piece:?}");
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

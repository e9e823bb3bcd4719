//! What a map costs, counted in questions to `blocked` and in words of memory, and never in time.

use std::cell::Cell;
use std::collections::HashSet;

use fastrand::Rng;
use knight_distance::{Board, Leaper, Search, Square};

use crate::support::oracle::{self, Point};

/// No map writes this.
const DIRT: u32 = 0xDEAD_BEEF;

/// The questions that a map asks, and the words that it changes.
fn cost(
    piece: Point,
    sides: Point,
    goals: &[Point],
    limit: u64,
    blocked: impl Fn(Point) -> bool,
) -> (usize, usize) {
    let board = Board::spanning(Square::new(0, 0), Square::new(sides.0 - 1, sides.1 - 1));
    let leaper = Leaper::new(piece.0.try_into().unwrap(), piece.1.try_into().unwrap()).unwrap();
    let (mut memory, asked) = (vec![DIRT; Search::words(board).unwrap()], Cell::new(0));
    let goals: Vec<Square> = goals.iter().copied().map(Square::from).collect();
    let counted = |square: Square| {
        asked.set(asked.get() + 1);
        blocked(square.into())
    };
    Search::new(board, leaper, &mut memory).unwrap().map_within(&goals, limit, counted).unwrap();
    (asked.get(), memory.iter().filter(|&&word| word != DIRT).count())
}

/// The questions of a plain search, which asks about each square once, when it first meets it.
fn plain(
    piece: Point,
    sides: Point,
    goals: &[Point],
    limit: u64,
    blocked: impl Fn(Point) -> bool,
) -> usize {
    let (mut met, leaps): (HashSet<Point>, _) =
        (goals.iter().copied().collect(), oracle::leaps_of(piece));
    let mut ring: Vec<Point> = met.iter().copied().collect();
    for _ in 0..limit {
        let free = ring.into_iter().filter(|&at| !blocked(at));
        let reached = free.flat_map(|(x, y)| leaps.iter().map(move |(a, b)| (x + a, y + b)));
        let on_board = |&(x, y): &Point| (0..sides.0).contains(&x) && (0..sides.1).contains(&y);
        ring = reached.filter(on_board).filter(|&at| met.insert(at)).collect();
    }
    met.len()
}

fn check(piece: Point, sides: Point, goals: &[Point], limit: u64, blocked: impl Fn(Point) -> bool) {
    let most = 20 * plain(piece, sides, goals, limit, &blocked) + 1024;
    let (asked, changed) = cost(piece, sides, goals, limit, blocked);
    let case = format!("{piece:?} on {sides:?}, {} goals, within {limit}", goals.len());
    assert!(asked <= most, "{asked} questions, where {most} are allowed: {case}");
    assert!(changed <= most, "{changed} words, where {most} are allowed: {case}");
}

/// Blocks about so many squares in a hundred, with no memory.
fn scattered(share: u8) -> impl Fn(Point) -> bool {
    move |(x, y)| {
        Rng::with_seed(u64::from(x.unsigned_abs()) << 32 | u64::from(y.unsigned_abs())).u8(..100)
            < share
    }
}

#[test]
fn a_map_with_a_limit_pays_only_for_what_it_reaches() {
    let mut rng = Rng::with_seed(38);
    for _ in 0..1500 {
        let [width, height] =
            [(); 2].map(|()| [rng.i32(1..12), rng.i32(12..70), rng.i32(70..400)][rng.usize(..3)]);
        let long = rng.i32(1..10);
        let piece = [(1, 2), (0, 1), (rng.i32(0..=long), long)][rng.usize(..3)];
        let count = [1, 1, 2, rng.usize(..20), rng.usize(..400)][rng.usize(..5)];
        let goals: Vec<Point> =
            (0..count).map(|_| (rng.i32(0..width), rng.i32(0..height))).collect();
        let limit = [rng.u64(..4), rng.u64(..20), rng.u64(..300)][rng.usize(..3)];
        check(
            piece,
            (width, height),
            &goals,
            limit,
            scattered([0, 20, 50, 70, 80, 95][rng.usize(..6)]),
        );
    }
}

#[test]
fn far_goals_and_closed_rooms_cost_little_on_a_large_board() {
    let lattice: Vec<Point> =
        oracle::squares(31, 31).map(|(x, y)| (32 * x + 16, 32 * y + 16)).collect();
    for limit in 0..4 {
        check((1, 2), (1000, 1000), &lattice, limit, scattered(20));
        check((1, 2), (3000, 3000), &[(0, 0), (2999, 2999)], limit, |_| false);
    }
    let wall = |(x, y): Point| (6..8).contains(&(x - 1500).abs().max((y - 1500).abs()));
    check((1, 2), (3000, 3000), &[(1500, 1500)], 1000, wall);
}

/// Each method has a cost of its own for a goal that is shut in.
#[test]
#[cfg(desktop)]
fn the_common_cases_take_their_quickest_method() {
    let asked = |piece: Point, side| {
        let is_wall = |(x, y): Point| oracle::leaps_of(piece).contains(&(x - 4, y - 4));
        cost(piece, (side, side), &[(4, 4)], u64::MAX, is_wall).0
    };
    for piece in [(1, 2), (2, 3), (0, 1)] {
        for side in [8, 16, 32] {
            assert_eq!(
                asked(piece, side),
                oracle::squares(side, side).count(),
                "ranks for {piece:?}"
            );
        }
        for side in [33, 300] {
            assert_eq!(asked(piece, side), 64, "tiles for {piece:?} on side {side}");
        }
    }
    assert_eq!(asked((1, 8), 64), 5, "squares for a long step");
    let corridors = cost((0, 1), (32, 32), &[(0, 0)], u64::MAX, |(_, y)| y % 2 == 1).0;
    assert_eq!(corridors, 64 + 2 * 24, "one tile, and then squares along a corridor");
    // On open ground, a limit gives way to tiles, which ask about all that is in reach of the goal.
    assert!(cost((1, 2), (300, 300), &[(150, 150)], 40, |_| false).0 > 161 * 161);
}

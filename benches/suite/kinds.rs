//! `Board::distance` on each kind of input that takes its own way through the solver.

use knight_distance::{Board, Square};

use super::workload::{Mode, PAIRS, Pair};
use super::{Case, on, single};

/// A name, the board's sides, and how far apart the squares may be on each axis.
pub const KINDS: [(&str, i32, i32, Option<i32>); 18] = [
    ("10^4 x 10^4", 10_000, 10_000, None),
    ("10^4 x 10^4, near", 10_000, 10_000, Some(5)),
    ("10^4 x 10^4, near and far", 10_000, 10_000, Some(10)),
    ("8 x 8", 8, 8, None),
    ("8 x 8, adjacent", 8, 8, Some(1)),
    ("40 x 40, adjacent", 40, 40, Some(1)),
    ("5 x 1000, near", 5, 1000, Some(2)),
    ("4 x 4", 4, 4, None),
    ("4 x 1000, near and far", 4, 1000, Some(10)),
    ("1000 x 4, near and far", 1000, 4, Some(10)),
    ("3 x 3", 3, 3, None),
    ("3 x 10", 3, 10, None),
    ("3 x 1000, near and far", 3, 1000, Some(10)),
    ("1000 x 3, near and far", 1000, 3, Some(10)),
    ("2 x 1000", 2, 1000, None),
    ("1000 x 2", 1000, 2, None),
    ("1 x 1000, adjacent", 1, 1000, Some(1)),
    ("1000 x 1, adjacent", 1000, 1, Some(1)),
];

/// Seeded pairs on a board from 0,0, at most `spread` apart on each axis.
pub fn workload(width: i32, height: i32, spread: Option<i32>) -> (Board, Vec<Pair>) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut ends = |side: i32| {
        let (from, spread) = (rng.i32(0..side), spread.unwrap_or(side));
        (from, rng.i32((from - spread).max(0)..(from + spread + 1).min(side)))
    };
    let pair = |(x, y): ((i32, i32), (i32, i32))| (Square::new(x.0, y.0), Square::new(x.1, y.1));
    let pairs = (0..PAIRS).map(|_| pair((ends(width), ends(height)))).collect();
    (Board::spanning(Square::new(0, 0), Square::new(width - 1, height - 1)), pairs)
}

pub fn cases(mode: Mode) -> Vec<Case> {
    let case = |(name, width, height, spread)| {
        let (board, pairs) = workload(width, height, spread);
        // No formula is right on all of these, so the check is of symmetry.
        single(name, mode, &pairs, |from, to| on(board)(to, from), on(board))
    };
    KINDS.map(case).into()
}

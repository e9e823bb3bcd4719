// The work that two revisions race on. It is compiled once for each, as `library`.

use std::hint::black_box;

use knight_distance::Square;

use super::Maker;
use crate::print::side_name;
use crate::suite::workload::{MODES, Mode, PAIRS, Pair, random_pairs};
use crate::suite::{Case, batches, kinds, single};

/// A function's name, its input, and how to make the case.
type Work = (&'static str, String, Maker);

fn square(square: Square) -> library::Square {
    library::Square::new(square.x, square.y)
}

fn board(width: u64, height: u64) -> library::Board {
    library::Board::new(width.try_into().unwrap(), height.try_into().unwrap()).unwrap()
}

fn query(
    mode: Mode,
    pairs: &[Pair],
    query: impl Fn(Square, Square) -> u32 + Clone + 'static,
) -> Maker {
    let pairs = pairs.to_vec();
    Box::new(move || {
        let sum = pairs.iter().map(|&(from, to)| u64::from(query(from, to))).sum();
        (single("", mode, &pairs, &query, query.clone()), sum)
    })
}

fn on(board: library::Board) -> impl Fn(Square, Square) -> u32 + Copy {
    #[inline(always)]
    move |from, to| board.distance(square(from), square(to)).unwrap_or(u32::MAX)
}

#[expect(clippy::cast_possible_truncation, reason = "the inputs have 32 bits")]
fn single_queries(mode: Mode) -> Vec<Work> {
    let mut all: Vec<Work> = Vec::new();
    for side in [8, 300, 10_000_000] {
        let (pairs, board) = (&random_pairs(side, PAIRS), board(side.into(), side.into()));
        let input = format!("{mode}, side {}", side_name(side)).to_lowercase();
        let plane = |from, to| library::plane_distance(square(from), square(to));
        // The optimiser must not know that the inputs have 32 bits.
        let zero: i64 = black_box(0);
        let widen = move |at: Square| (i64::from(at.x) ^ zero, i64::from(at.y) ^ zero);
        let wide = move |from, to| library::plane_distance_i64(widen(from), widen(to)) as u32;
        // As in a caller with no loop to hoist work on the board out of.
        let afresh = move |from, to| on(*black_box(&board))(from, to);
        all.extend([
            ("plane_distance", input.clone(), query(mode, pairs, plane)),
            ("plane_distance_i64", input.clone(), query(mode, pairs, wide)),
            ("Board::distance", input.clone(), query(mode, pairs, on(board))),
            ("Board::distance", input + ", board read afresh", query(mode, pairs, afresh)),
        ]);
    }
    for (name, width, height, spread) in kinds::KINDS {
        let (sides, pairs) = kinds::workload(width, height, spread);
        let maker = query(mode, &pairs, on(board(sides.width(), sides.height())));
        all.push(("Board::distance", format!("{mode}, {name}").to_lowercase(), maker));
    }
    all
}

fn batch(side: u32, length: usize) -> Work {
    let maker = move || {
        let pairs = random_pairs(side, batches::PAIRS).into_iter();
        let (from, to): (Vec<_>, Vec<_>) = pairs.map(|it| (square(it.0), square(it.1))).unzip();
        let board = board(side.into(), side.into());
        let run = move |out: &mut [u32]| {
            let ends = from.chunks(length).zip(to.chunks(length));
            for ((from, to), out) in ends.zip(out.chunks_mut(length)) {
                black_box(board).distances_pairwise(from, to, out).unwrap();
            }
        };
        let mut out = vec![0; batches::PAIRS];
        run(&mut out);
        let sum = out.iter().copied().map(u64::from).sum();
        (Case::new("", out.len(), move || run(black_box(&mut out))), sum)
    };
    let input = format!("{length} at a time, side {}", side_name(side));
    ("Board::distances_pairwise", input, Box::new(maker))
}

/// Routes and moves, on side 300.
fn routes() -> [Work; 2] {
    let (pairs, board) = (&random_pairs(300, 2048), board(300, 300));
    let tally = |sum: u32, at: library::Square| sum + (at.x ^ at.y).unsigned_abs();
    let path = move |from, to| board.path(square(from), square(to)).unwrap().fold(0, tally);
    let best = move |from, to| board.best_moves(square(from), square(to)).unwrap().fold(0, tally);
    [
        ("Board::path", "side 300".into(), query(Mode::Independent, pairs, path)),
        ("Board::best_moves", "side 300".into(), query(Mode::Independent, pairs, best)),
    ]
}

/// Counts, leapers and searches, on side 100.
#[expect(clippy::cast_possible_truncation, reason = "only a checksum is wanted")]
fn beyond() -> [Work; 4] {
    use std::cell::RefCell;
    use std::rc::Rc;

    use library::{Leaper, Search};

    let (pairs, board, zebra) =
        (&random_pairs(100, 512), board(100, 100), black_box(Leaper::ZEBRA));
    let count = move |from, to| board.count_paths(square(from), square(to)).unwrap_or(0) as u32;
    let leap = move |from, to| zebra.distance(board, square(from), square(to)).unwrap_or(0) as u32;

    let mut rng = fastrand::Rng::with_seed(100);
    let field: Rc<[bool]> = (0..100 * 100).map(|_| rng.u8(..100) < 20).collect();
    let blocked = move |at: library::Square| field[(at.y * 100 + at.x).unsigned_abs() as usize];
    let memory = Rc::new(RefCell::new(vec![0; Search::words(board).unwrap()]));
    let searching = |floods: bool| {
        let (memory, blocked) = (memory.clone(), blocked.clone());
        move |from, to| {
            let mut memory = memory.borrow_mut();
            let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
            if floods {
                search.distances(square(from), &blocked).unwrap().map(|(_, moves)| moves).sum()
            } else {
                search.distance(square(from), square(to), &blocked).unwrap_or(0)
            }
        }
    };
    let (mode, open, rubble) = (Mode::Independent, "side 100", "side 100, 20% blocked");
    [
        ("Board::count_paths", open.into(), query(mode, pairs, count)),
        ("Leaper::distance", open.into(), query(mode, pairs, leap)),
        ("Search::distance", rubble.into(), query(mode, pairs, searching(false))),
        ("Search::distances", rubble.into(), query(mode, &pairs[..16], searching(true))),
    ]
}

pub fn all() -> Vec<Work> {
    let mut all: Vec<Work> = MODES.into_iter().flat_map(single_queries).collect();
    for side in [8, 300, 10_000_000] {
        all.extend([3, 20, batches::PAIRS].map(|length| batch(side, length)));
    }
    all.extend(routes());
    all.extend(beyond());
    all
}

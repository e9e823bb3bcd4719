// The work that two revisions race on. It is compiled once for each, as `library`.

use std::hint::black_box;

use knight_distance::{Leaper, Square};

use super::Maker;
use crate::print::side_name;
use crate::suite::field::Obstacles::Random;
use crate::suite::field::{Field, Fields};
use crate::suite::workload::{MODES, Mode, PAIRS, Pair, random_pairs};
use crate::suite::{Case, batches, journeys, kinds, maps, single, square_board};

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

/// Counts and leapers, on side 100.
#[expect(clippy::cast_possible_truncation, reason = "only a checksum is wanted")]
fn beyond() -> [Work; 5] {
    let (pairs, board, zebra) =
        (&random_pairs(100, 512), board(100, 100), black_box(library::Leaper::ZEBRA));
    let on_the_plane = |a, b| {
        let piece = library::Leaper::new(a, b).unwrap();
        let leap =
            move |from, to| piece.plane_distance(square(from), square(to)).unwrap_or(0) as u32;
        let maker = query(Mode::Independent, &random_pairs(10_000, PAIRS), leap);
        ("Leaper::plane_distance", format!("({a},{b})"), maker)
    };
    let count = move |from, to| board.count_paths(square(from), square(to)).unwrap_or(0) as u32;
    let leap = move |from, to| zebra.distance(board, square(from), square(to)).unwrap_or(0) as u32;
    [
        ("Board::count_paths", "side 100".into(), query(Mode::Independent, pairs, count)),
        ("Leaper::distance", "side 100".into(), query(Mode::Independent, pairs, leap)),
        on_the_plane(1, 2),
        on_the_plane(1, 3),
        on_the_plane(3, 4),
    ]
}

/// The knight's searches on a square board with some of it blocked.
fn searches(side: u32, share: u8) -> [Work; 3] {
    type Query = fn(&mut library::Search<'_>, &Field) -> u64;
    fn blocked(field: &Field) -> impl Fn(library::Square) -> bool {
        |at| field.is_blocked(Square::new(at.x, at.y))
    }
    let work = |name, squares, query: Query| -> Work {
        let maker = move || {
            let fields = Fields::new(square_board(side), Leaper::KNIGHT, Random(share), squares);
            let board = board(side.into(), side.into());
            let mut memory = vec![0; library::Search::words(board).unwrap()];
            let mut run = move |field: &Field| {
                let knight = library::Leaper::KNIGHT;
                query(&mut library::Search::new(board, knight, &mut memory).unwrap(), field)
            };
            let sum = fields.0.iter().map(&mut run).sum();
            (fields.case("", run), sum)
        };
        (name, format!("side {side}, {share}% blocked"), Box::new(maker))
    };
    [
        work("Search::distance", journeys::SQUARES, |search, it| {
            search.distance(square(it.from), square(it.to), blocked(it)).map_or(0, u64::from)
        }),
        work("Search::distances", maps::SQUARES, |search, it| {
            search.distances(square(it.to), blocked(it)).unwrap().map(|it| u64::from(it.1)).sum()
        }),
        work("Search::map", maps::SQUARES, |search, it| {
            let map = search.map(&[square(it.to)], blocked(it)).unwrap();
            map.distance(square(it.from)).unwrap_or(0)
        }),
    ]
}

pub fn all() -> Vec<Work> {
    let mut all: Vec<Work> = MODES.into_iter().flat_map(single_queries).collect();
    for side in [8, 300, 10_000_000] {
        all.extend([3, 20, batches::PAIRS].map(|length| batch(side, length)));
    }
    all.extend(routes());
    all.extend(beyond());
    for side in [8, 40, 100, 1000] {
        all.extend([0, 20].into_iter().flat_map(|share| searches(side, share)));
    }
    all
}

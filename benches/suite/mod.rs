//! What is measured. Criterion and the report run the same cases.
#![allow(dead_code, reason = "each benchmark program uses its own part")]
#![allow(clippy::inline_always, reason = "no wrapper may put a call between a loop and its query")]

pub mod batches;
pub mod flat;
pub mod formulas;
pub mod kinds;
pub mod leapers;
pub mod obstacles;
pub mod routes;
pub mod searches;
pub mod workload;

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Board, OFF_BOARD, Square, chess, plane_distance, plane_distance_i64};
use workload::{Mode, PAIRS, Pair, random_pairs};

pub const SIDES: [u32; 4] = [8, 16, 300, 10_000_000];

/// One timed piece of work, whose answers have been checked.
pub struct Case {
    pub name: &'static str,
    /// The queries or steps in one run.
    pub elements: usize,
    pub run: Box<dyn FnMut()>,
    /// To be called, untimed, before each run.
    pub prepare: Box<dyn FnMut()>,
}

/// Checks `query` against `truth`, and prepares to time it.
pub fn single(
    name: &'static str,
    mode: Mode,
    pairs: &[Pair],
    truth: impl Fn(Square, Square) -> u32,
    mut query: impl FnMut(Square, Square) -> u32 + Clone + 'static,
) -> Case {
    for &(from, to) in pairs {
        assert_eq!(query(from, to), truth(from, to), "{name}: {from} to {to}");
    }
    // A recent processor can learn even 65,536 branches if they keep their order.
    let (pairs, mut rng) = (Rc::new(RefCell::new(pairs.to_vec())), fastrand::Rng::with_seed(0));
    let (elements, shuffled) = (pairs.borrow().len(), pairs.clone());
    let prepare = move || rng.shuffle(&mut shuffled.borrow_mut());
    let run = move || {
        // What the query captures, the board above all, is opaque to the optimiser.
        let (pairs, query) = (&black_box(pairs.borrow()), black_box(query.clone()));
        black_box(match mode {
            Mode::Independent => workload::independent(pairs, query),
            Mode::Chain => workload::chain(pairs, query),
        });
    };
    Case { name, elements, run: Box::new(run), prepare: Box::new(prepare) }
}

pub fn square_board(side: u32) -> Board {
    Board::new(side, side).unwrap()
}

/// `Board::distance` as a query.
pub fn on(board: Board) -> impl Fn(Square, Square) -> u32 + Copy {
    #[inline(always)]
    move |from, to| board.distance(from, to).unwrap_or(OFF_BOARD)
}

pub fn patched(side: u32) -> impl Fn(Square, Square) -> u32 + Copy {
    #[inline(always)]
    move |from, to| formulas::patched_max_form::<false>(side, from, to).unwrap_or(OFF_BOARD)
}

/// Whole-board search, with its buffers made beforehand.
pub fn branching(side: u32) -> impl Fn(Square, Square) -> u32 + Copy {
    move |from, to| formulas::patched_max_form::<true>(side, from, to).unwrap_or(OFF_BOARD)
}

pub fn branchless(side: u32) -> impl Fn(Square, Square) -> u32 + Copy {
    move |from, to| formulas::branchless_patched_max_form(side, from, to)
}

#[inline(always)]
pub fn max_form_32(from: Square, to: Square) -> u32 {
    formulas::max_form_32(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
}

pub fn searching(side: u16) -> impl FnMut(Square, Square) -> u32 + Clone {
    let squares = usize::from(side).pow(2);
    let buffers = Rc::new(RefCell::new((vec![0; squares], vec![(0, 0); squares])));
    move |from, to| {
        let (moves, queue) = &mut *buffers.borrow_mut();
        searches::breadth_first(side, from, to, moves, queue).unwrap_or(OFF_BOARD)
    }
}

/// `plane_distance_i64`, without the optimiser knowing that its inputs have 32 bits.
#[expect(clippy::cast_possible_truncation, reason = "the inputs have 32 bits")]
fn wide() -> impl Fn(Square, Square) -> u32 + Copy {
    let zero: i64 = black_box(0);
    let widen = move |square: Square| (i64::from(square.x) ^ zero, i64::from(square.y) ^ zero);
    move |from, to| plane_distance_i64(widen(from), widen(to)) as u32
}

#[expect(clippy::cast_sign_loss, reason = "the inputs are on the chessboard")]
pub fn chess_table(from: Square, to: Square) -> u32 {
    let number = |square: Square| (square.y * 8 + square.x) as usize % 64;
    chess::DISTANCE[number(from)][number(to)].into()
}

/// `plane_distance` first, then the three formulas that are right for every input, then the rest.
pub fn plane(side: u32, mode: Mode) -> Vec<Case> {
    let pairs = &random_pairs(side, PAIRS);
    let few = &pairs[..if side > 300 { 2 } else { 2048 }];
    vec![
        single("plane_distance", mode, pairs, formulas::max_form, plane_distance),
        single("max form", mode, pairs, plane_distance, formulas::max_form),
        single("max form, branching", mode, pairs, plane_distance, formulas::branching_max_form),
        single("floor form", mode, pairs, plane_distance, formulas::floor_form),
        single("max form, 32-bit", mode, pairs, plane_distance, max_form_32),
        single("plane_distance_i64", mode, pairs, plane_distance, wide()),
        single("published method", mode, few, plane_distance, searches::published),
    ]
}

/// The three ways to write the patched max form.
pub fn patched_forms(side: u32, mode: Mode, pairs: &[Pair]) -> [Case; 3] {
    let truth = on(square_board(side));
    [
        single("patched max form", mode, pairs, truth, patched(side)),
        single("patched max form, branching", mode, pairs, truth, branching(side)),
        single("patched max form, branchless", mode, pairs, truth, branchless(side)),
    ]
}

/// `Board::distance` first, then the three patched forms, then the rest.
pub fn board(side: u32, mode: Mode) -> Vec<Case> {
    let (pairs, ours) = (&random_pairs(side, PAIRS), on(square_board(side)));
    let mut cases = vec![single("Board::distance", mode, pairs, patched(side), ours)];
    cases.extend(patched_forms(side, mode, pairs));
    if let Ok(side) = u16::try_from(side) {
        let few = &pairs[..if side > 16 { 16 } else { 2048 }];
        cases.push(single("whole-board BFS", mode, few, ours, searching(side)));
    }
    if side == 8 {
        cases.push(single("64 x 64 table", mode, pairs, ours, chess_table));
    }
    cases
}

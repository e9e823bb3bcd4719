//! Every function that gives a knight's distance, ours and the peers'. Each table of
//! single queries or batches, and each ratio, is made from this one list.

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Board, OFF_BOARD, Square, chess, plane_distance, plane_distance_i64};

use super::query::{Function, Query, SixteenBits};
use super::workload::Ground;
use super::{formulas, on, searches};
use Kind::{Formula, Ours, Search, Table, Vectorised};

/// Each has its name, its kind, where it is right, and how to make it for a ground.
/// The ratios are of the first of ours that is right there.
#[rustfmt::skip]
pub fn all() -> Vec<Contender> {
    vec![
        Contender::new("plane_distance", Ours, plane_to::<{ 1 << 32 }>, |_| plane_distance),
        Contender::new("plane_distance_i64", Ours, plane_to::<{ 1 << 32 }>, |_| in_64_bits()),
        Contender::new("max form", Formula, plane_to::<{ 1 << 32 }>, |_| formulas::max_form),
        Contender::new("max form, branching", Formula, plane_to::<{ 1 << 32 }>, |_| formulas::branching_max_form),
        Contender::new("floor form", Formula, plane_to::<{ 1 << 32 }>, |_| formulas::floor_form),
        Contender::new("max form, 32-bit", Vectorised, plane_to::<{ 1 << 30 }>, |_| formulas::max_form_32),
        Contender::new("max form, 16-bit", Vectorised, plane_to::<{ 1 << 14 }>, |_| SixteenBits(formulas::offsets_16, formulas::max_form_16)),
        Contender::new("published method", Search, plane_to::<{ 1 << 32 }>, |_| searches::published),

        Contender::new("Board::distance", Ours, boards_to::<{ u64::MAX }>, |ground| on(ground.board())),
        Contender::new("patched max form", Formula, squares_to::<{ 1 << 30 }>, patched::<false>),
        Contender::new("patched max form, branching", Formula, squares_to::<{ 1 << 30 }>, patched::<true>),
        Contender::new("patched max form, branchless", Vectorised, squares_to::<{ 1 << 30 }>, branchless),
        Contender::new("patched max form, 16-bit", Vectorised, squares_to::<{ 1 << 14 }>, branchless_16),
        Contender::new("max form for four ranks", Formula, has_four_ranks, four_ranks),
        Contender::new("64 x 64 table", Table, |ground| ground == Ground::Board(Board::CHESS), |_| chess_table),
        // The next size up would need gigabytes.
        Contender::new("whole-board BFS", Search, boards_to::<5000>, searching),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ours,
    /// A formula that runs a query at a time.
    Formula,
    /// A formula that the compiler vectorises in a loop.
    Vectorised,
    Table,
    /// Too slow to be given every pair, or a batch.
    Search,
}

pub struct Contender {
    pub name: &'static str,
    pub kind: Kind,
    pub is_right_on: fn(Ground) -> bool,
    pub make: Box<dyn Fn(Ground) -> Rc<dyn Query>>,
}

impl Contender {
    fn new<Made: Query + 'static>(
        name: &'static str,
        kind: Kind,
        is_right_on: fn(Ground) -> bool,
        make: impl Fn(Ground) -> Made + 'static,
    ) -> Contender {
        Contender { name, kind, is_right_on, make: Box::new(move |ground| Rc::new(make(ground))) }
    }
}

/// The contenders that are right on this ground.
pub fn on_ground(ground: Ground) -> impl Iterator<Item = Contender> {
    all().into_iter().filter(move |contender| (contender.is_right_on)(ground))
}

/// The plane, while the pairs fit a square of this side.
fn plane_to<const SIDE: u64>(ground: Ground) -> bool {
    matches!(ground, Ground::Plane { side } if side <= SIDE)
}

/// Any board with sides up to this.
fn boards_to<const SIDE: u64>(ground: Ground) -> bool {
    matches!(ground, Ground::Board(_)) && ground.side() <= SIDE
}

/// Square boards from 4 x 4 to this side.
fn squares_to<const SIDE: u64>(ground: Ground) -> bool {
    let is_square = |board: Board| board.width() == board.height();
    matches!(ground, Ground::Board(board) if is_square(board))
        && (4..=SIDE).contains(&ground.side())
}

fn has_four_ranks(ground: Ground) -> bool {
    matches!(ground, Ground::Board(board) if board.height() == 4 && board.width() > 4)
}

fn four_ranks(ground: Ground) -> impl Fn(Square, Square) -> u32 + Copy {
    let width = ground.side().try_into().unwrap();
    #[inline(always)]
    move |from, to| formulas::four_rank_max_form(width, from, to).unwrap_or(OFF_BOARD)
}

fn patched<const BRANCHING: bool>(ground: Ground) -> impl Fn(Square, Square) -> u32 + Copy {
    let side = ground.side().try_into().unwrap();
    #[inline(always)]
    move |from, to| formulas::patched_max_form::<BRANCHING>(side, from, to).unwrap_or(OFF_BOARD)
}

fn branchless(ground: Ground) -> impl Fn(Square, Square) -> u32 + Copy {
    let side = ground.side().try_into().unwrap();
    #[inline(always)]
    move |from, to| formulas::branchless_patched_max_form(side, from, to)
}

fn branchless_16(ground: Ground) -> impl Function {
    let side = ground.side().try_into().unwrap();
    SixteenBits(
        formulas::coordinates_16,
        #[inline(always)]
        move |coordinates| formulas::branchless_patched_max_form_16(side, coordinates),
    )
}

/// Whole-board search, with its buffers made beforehand.
fn searching(ground: Ground) -> impl Fn(Square, Square) -> u32 + Clone {
    let board = ground.board();
    let [width, height] = [board.width(), board.height()].map(|side| u16::try_from(side).unwrap());
    let squares = usize::from(width) * usize::from(height);
    let buffers = Rc::new(RefCell::new((vec![0; squares], vec![(0, 0); squares])));
    move |from, to| {
        let (moves, queue) = &mut *buffers.borrow_mut();
        searches::breadth_first((width, height), from, to, moves, queue).unwrap_or(OFF_BOARD)
    }
}

/// `plane_distance_i64`, without the optimiser knowing that its inputs have 32 bits.
#[expect(clippy::cast_possible_truncation, reason = "the inputs have 32 bits")]
fn in_64_bits() -> impl Fn(Square, Square) -> u32 + Copy {
    let zero: i64 = black_box(0);
    let widen = move |square: Square| (i64::from(square.x) ^ zero, i64::from(square.y) ^ zero);
    move |from, to| plane_distance_i64(widen(from), widen(to)) as u32
}

#[expect(clippy::cast_sign_loss, reason = "the inputs are on the chessboard")]
fn chess_table(from: Square, to: Square) -> u32 {
    let number = |square: Square| (square.y * 8 + square.x) as usize % 64;
    chess::DISTANCE[number(from)][number(to)].into()
}

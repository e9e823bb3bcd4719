//! What is measured. The report and a user's own race share it.
#![allow(dead_code, reason = "each benchmark program uses its own part")]
#![allow(clippy::inline_always, reason = "no wrapper may put a call between a loop and its query")]

pub mod batches;
pub mod calls;
pub mod contenders;
pub mod field;
pub mod fills;
pub mod flat;
pub mod formulas;
pub mod journeys;
pub mod kinds;
pub mod leapers;
pub mod maps;
pub mod query;
pub mod routes;
pub mod searches;
pub mod timing;
pub mod within;
pub mod workload;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use contenders::Kind;
use knight_distance::{Board, OFF_BOARD, Square};
use query::Query;
use workload::{Ground, Mode, Pair};

pub const SIDES: [u32; 4] = [8, 16, 300, 10_000_000];

/// A search is given as many pairs as it answers in this time.
const SEARCH_TIME: Duration = Duration::from_millis(5);

/// One timed piece of work, whose answers have been checked.
pub struct Case {
    pub name: &'static str,
    /// The queries or steps in one run.
    pub elements: usize,
    pub run: Box<dyn FnMut()>,
    /// To be called, untimed, before each run.
    pub prepare: Box<dyn FnMut()>,
}

impl Case {
    /// Work that needs nothing done between runs.
    pub fn new(name: &'static str, elements: usize, run: impl FnMut() + 'static) -> Case {
        Case { name, elements, run: Box::new(run), prepare: Box::new(|| ()) }
    }
}

/// Checks `query` against `truth`, and prepares to time it.
pub fn single(
    name: &'static str,
    mode: Mode,
    pairs: &[Pair],
    truth: impl Fn(Square, Square) -> u32,
    query: impl Fn(Square, Square) -> u32 + Clone + 'static,
) -> Case {
    checked(name, mode, pairs, truth, Rc::new(query))
}

fn checked(
    name: &'static str,
    mode: Mode,
    pairs: &[Pair],
    truth: impl Fn(Square, Square) -> u32,
    query: Rc<dyn Query>,
) -> Case {
    for &(from, to) in pairs {
        assert_eq!(query.once(from, to), truth(from, to), "{name}: {from} to {to}");
    }
    // A recent processor can learn even 65,536 branches if they keep their order.
    let (pairs, mut rng) = (Rc::new(RefCell::new(pairs.to_vec())), fastrand::Rng::with_seed(0));
    let (elements, shuffled) = (pairs.borrow().len(), pairs.clone());
    let prepare = move || rng.shuffle(&mut shuffled.borrow_mut());
    let run = move || query.run(mode, &pairs.borrow());
    Case { name, elements, run: Box::new(run), prepare: Box::new(prepare) }
}

/// A case for each contender that is right on the ground.
pub fn singles(ground: Ground, mode: Mode, pairs: &[Pair]) -> Vec<Case> {
    let case = |contender: contenders::Contender| {
        let (query, start) = ((contender.make)(ground), Instant::now());
        let is_late = |&(from, to): &Pair| {
            query.once(from, to);
            start.elapsed() > SEARCH_TIME
        };
        let last = (contender.kind == Kind::Search).then(|| pairs.iter().position(is_late));
        let pairs = last.flatten().map_or(pairs, |last| &pairs[..=last]);
        checked(contender.name, mode, pairs, |from, to| ground.distance(from, to), query)
    };
    contenders::on_ground(ground).map(case).collect()
}

pub fn square_board(side: u32) -> Board {
    Board::new(side, side).unwrap()
}

/// `Board::distance` as a query.
pub fn on(board: Board) -> impl Fn(Square, Square) -> u32 + Copy {
    #[inline(always)]
    move |from, to| board.distance(from, to).unwrap_or(OFF_BOARD)
}

//! The zebra, as a constant and as a piece that is chosen at run time.

use std::cell::RefCell;
use std::convert::identity;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Leaper, Square, UNREACHABLE, plane_distance};

use super::flat::Flat;
use super::workload::{Mode, PAIRS, random_pairs};
use super::{Case, formulas, single, square_board};

pub const SIDES: [u32; 3] = [8, 300, 10_000];

#[expect(clippy::cast_possible_truncation, reason = "the sides are small")]
fn small(moves: Option<u64>) -> u32 {
    moves.map_or(UNREACHABLE, |moves| moves as u32)
}

/// `plane_distance`, the zebra on the plane in both ways, the zebra on a board, and a search.
pub fn cases(side: u32, mode: Mode) -> Vec<Case> {
    let (pairs, board) = (&random_pairs(side, PAIRS), square_board(side));
    let zebra = black_box(Leaper::ZEBRA);
    let constant = identity(
        #[inline(always)]
        |from, to| small(Leaper::ZEBRA.plane_distance(from, to)),
    );
    let chosen = identity(
        #[inline(always)]
        move |from, to| small(zebra.plane_distance(from, to)),
    );
    let on_board = move |from: Square, to: Square| small(zebra.distance(board, from, to).ok());
    let flat = Rc::new(RefCell::new(Flat::new(side)));
    let search = move |from, to| flat.borrow_mut().distance(Leaper::ZEBRA, from, to);
    let few = &pairs[..(1 << 17) / (side as usize).pow(2) + if side > 300 { 1 } else { 15 }];
    let mut cases = vec![
        single("plane_distance", mode, pairs, formulas::max_form, plane_distance),
        single("Leaper::ZEBRA.plane_distance", mode, pairs, chosen, constant),
        single("Leaper::plane_distance", mode, pairs, constant, chosen),
        single("Leaper::distance", mode, pairs, |from, to| on_board(to, from), on_board),
    ];
    // One search of the largest board takes seconds, and so cannot overlap the next.
    if side <= 300 || mode == Mode::Independent {
        cases.push(single("flat BFS", mode, few, on_board, search));
    }
    cases
}

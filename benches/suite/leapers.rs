//! Other pieces, as constants and as pieces that are chosen at run time.

use std::cell::RefCell;
use std::convert::identity;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Board, Leaper, Search, Square, UNREACHABLE, plane_distance};

use super::flat::Flat;
use super::workload::{Ground, Mode, PAIRS, random_pairs};
use super::{Case, formulas, single};

/// The side of the part of the plane that the pairs are in.
pub const SIDE: u32 = 10_000;

/// Pieces and boards: one with room, and then cramped ones.
pub const BOARDS: [(&str, (u16, u16), u32, u32); 5] = [
    ("Zebra, 300 x 300", (2, 3), 300, 300),
    ("Giraffe, 8 x 8", (1, 4), 8, 8),
    ("Giraffe, 1000 x 6", (1, 4), 1000, 6),
    ("(3,4), 10 x 10", (3, 4), 10, 10),
    ("(7,12), 25 x 25", (7, 12), 25, 25),
];

#[expect(clippy::cast_possible_truncation, reason = "the sides are small")]
fn small(moves: Option<u64>) -> u32 {
    moves.map_or(UNREACHABLE, |moves| moves as u32)
}

fn knight(mode: Mode) -> Case {
    single("plane_distance", mode, &random_pairs(SIDE, PAIRS), formulas::max_form, plane_distance)
}

/// `plane_distance`, and then each piece on the plane in both ways.
pub fn on_the_plane(mode: Mode) -> Vec<Case> {
    let (pairs, mut cases) = (&random_pairs(SIDE, PAIRS), vec![knight(mode)]);
    macro_rules! in_both_ways {
        ($name:literal, $piece:expr) => {
            let piece = black_box($piece);
            let constant = identity(
                #[inline(always)]
                |from, to| small(const { $piece }.plane_distance(from, to)),
            );
            let chosen = identity(
                #[inline(always)]
                move |from, to| small(piece.plane_distance(from, to)),
            );
            cases.push(single(
                concat!($name, " on the plane, as a constant"),
                mode,
                pairs,
                chosen,
                constant,
            ));
            cases.push(single(
                concat!($name, " on the plane, chosen at run time"),
                mode,
                pairs,
                constant,
                chosen,
            ));
        };
    }
    in_both_ways!("Zebra", Leaper::ZEBRA);
    in_both_ways!("Giraffe", Leaper::GIRAFFE);
    in_both_ways!("(3,4)", Leaper::new(3, 4).unwrap());
    cases
}

/// `plane_distance`, `Leaper::distance`, and two searches.
pub fn on_a_board((a, b): (u16, u16), width: u32, height: u32, mode: Mode) -> Vec<Case> {
    let (leaper, board) = (Leaper::new(a, b).unwrap(), Board::new(width, height).unwrap());
    let pairs = &Ground::Board(board).random_pairs()[..4096];
    let formula = move |from: Square, to: Square| small(leaper.distance(board, from, to).ok());
    let memory = vec![0; Search::words(board).unwrap()].leak();
    let search = Rc::new(RefCell::new(Search::new(board, leaper, memory).unwrap()));
    let search =
        move |from, to| search.borrow_mut().distance(from, to, |_| false).unwrap_or(UNREACHABLE);
    let flat = Rc::new(RefCell::new(Flat::new(width, height)));
    let flat = move |from, to| flat.borrow_mut().distance(leaper, from, to);
    vec![
        knight(mode),
        single("Leaper::distance", mode, pairs, search.clone(), formula),
        single("Search::distance", mode, &pairs[..512], formula, search),
        single("flat BFS", mode, &pairs[..64], formula, flat),
    ]
}

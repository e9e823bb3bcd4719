//! Where the fast peers are wrong.

use knight_distance::{Board, Square};

use crate::print::{header, row};
use crate::suite::{formulas, searches};

/// Counts the ordered pairs on which each peer differs from `Board::distance`,
/// which the tests hold to a search on all these boards.
pub fn report() {
    const BOARDS: [(u8, u8); 7] = [(8, 8), (4, 4), (4, 8), (3, 8), (3, 3), (2, 8), (1, 8)];
    type Peer = fn(u32, Square, Square) -> Option<u32>;
    let peers: [(&str, Peer); 4] = [
        ("max form", |_, from, to| Some(formulas::max_form(from, to))),
        ("floor form", |_, from, to| Some(formulas::floor_form(from, to))),
        ("published method", |_, from, to| Some(searches::published(from, to))),
        ("patched max form", formulas::patched_max_form::<false>),
    ];
    header("Wrong answers on", BOARDS.map(|(width, height)| format!("{width} x {height}")));
    for (name, peer) in peers {
        let wrong = |(width, height): (u8, u8)| {
            let board = Board::new(width.into(), height.into()).unwrap();
            let squares =
                || (0..width * height).map(|n| Square::new((n % width).into(), (n / width).into()));
            let pairs = squares().flat_map(|from| squares().map(move |to| (from, to)));
            pairs
                .filter(|&(from, to)| {
                    peer(height.into(), from, to) != board.distance(from, to).ok()
                })
                .count()
        };
        row(name, BOARDS.map(|board| wrong(board).to_string()));
    }
    row("of all pairs", BOARDS.map(|(width, height)| u32::from(width * height).pow(2).to_string()));
}

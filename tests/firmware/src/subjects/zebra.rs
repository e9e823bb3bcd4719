//! Another piece, known to the compiler.

use knight_distance::{Board, Leaper, Square};

use super::ignore;

#[unsafe(no_mangle)]
fn subject_zebra_plane(from: Square, to: Square) -> Option<u64> {
    Leaper::ZEBRA.plane_distance(from, to)
}

#[unsafe(no_mangle)]
fn subject_zebra_moves(board: Board, from: Square, light: fn(Square)) {
    Leaper::ZEBRA.moves(board, from).for_each(light);
}

pub fn exercise() {
    for to in [(1, 0), (1, 1), (7, 7), (1_000_000, 3)].map(Square::from) {
        call!(subject_zebra_plane(Square::new(0, 0), to));
        call!(subject_zebra_moves(Board::QUADRANT, to, ignore as fn(_)));
    }
}

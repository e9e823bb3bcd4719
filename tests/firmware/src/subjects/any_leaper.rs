//! Another piece, chosen at run time.

use knight_distance::{Board, Leaper, Square};

use super::ignore;

#[unsafe(no_mangle)]
fn subject_leaper_plane(leaper: Leaper, from: Square, to: Square) -> Option<u64> {
    leaper.plane_distance(from, to)
}

#[unsafe(no_mangle)]
fn subject_leaper(leaper: Leaper, board: Board, from: Square, to: Square) -> Option<u64> {
    leaper.distance(board, from, to).ok()
}

#[unsafe(no_mangle)]
fn subject_leaper_map(
    leaper: Leaper,
    board: Board,
    from: Square,
    to: Square,
    light: fn(Square),
) -> Option<()> {
    leaper.map(board, to).ok()?.path(from).ok()?.for_each(light);
    Some(())
}

pub fn exercise() {
    let (zebra, from) = (Leaper::ZEBRA, Square::new(0, 0));
    for to in [(1, 0), (1, 1), (7, 7), (1_000_000, 3)].map(Square::from) {
        call!(subject_leaper_plane(zebra, from, to));
        call!(subject_leaper(zebra, Board::QUADRANT, from, to));
    }
    // Its floods take the most stack and time: of a chessboard, and of the longest part of a strip.
    let strip = Board::spanning(Square::new(-9, 0), Square::new(999, 6));
    call!(subject_leaper(Leaper::GIRAFFE, Board::CHESS, from, Square::new(1, 0)));
    call!(subject_leaper(Leaper::GIRAFFE, strip, from, Square::new(503, 0)));
    call!(subject_leaper_map(zebra, Board::QUADRANT, from, Square::new(7, 7), ignore as fn(_)));
}

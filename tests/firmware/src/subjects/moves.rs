//! The knight's single moves and batches.

use knight_distance::{Board, Square, plane_distances_from, plane_distances_pairwise};

use super::ignore;

#[unsafe(no_mangle)]
fn subject_moves(board: Board, from: Square, light: fn(Square)) {
    board.moves(from).for_each(light);
}

#[unsafe(no_mangle)]
fn subject_best_moves(board: Board, from: Square, to: Square, light: fn(Square)) {
    if let Ok(moves) = board.best_moves(from, to) {
        moves.for_each(light);
    }
}

#[unsafe(no_mangle)]
fn subject_next_move(board: Board, from: Square, to: Square) -> Option<Square> {
    board.next_move(from, to).ok()?
}

#[unsafe(no_mangle)]
fn subject_pairwise(board: Board, from: &[Square], to: &[Square], out: &mut [u32]) -> bool {
    board.distances_pairwise(from, to, out).is_ok()
}

#[unsafe(no_mangle)]
fn subject_from(board: Board, from: Square, to: &[Square], out: &mut [u32]) -> bool {
    board.distances_from(from, to, out).is_ok()
}

#[unsafe(no_mangle)]
fn subject_plane_pairwise(from: &[Square], to: &[Square], out: &mut [u32]) -> bool {
    plane_distances_pairwise(from, to, out).is_ok()
}

#[unsafe(no_mangle)]
fn subject_plane_from(from: Square, to: &[Square], out: &mut [u32]) -> bool {
    plane_distances_from(from, to, out).is_ok()
}

pub fn exercise() {
    let (board, a1, mut out) = (Board::CHESS, Square::new(0, 0), [0; 8]);
    let diagonal = [0, 1, 2, 3, 4, 5, 6, 7].map(|n| Square::new(n, n));
    for from in diagonal {
        call!(subject_moves(board, from, ignore as fn(_)));
        call!(subject_best_moves(board, from, a1, ignore as fn(_)));
        call!(subject_next_move(board, from, a1));
    }
    call!(subject_pairwise(board, &[a1; 8][..], &diagonal[..], &mut out[..]));
    call!(subject_from(board, a1, &diagonal[..], &mut out[..]));
    call!(subject_plane_pairwise(&[a1; 8][..], &diagonal[..], &mut out[..]));
    call!(subject_plane_from(a1, &diagonal[..], &mut out[..]));
}

//! Calls each subject on inputs that reach all its branches, for the tracer to count.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::squares;
use firmware::subjects::{
    subject_board, subject_max_form, subject_max_form_32, subject_plane, subject_plane_i64,
    subject_search, subject_step,
};
use knight_distance::{Board, Square};

/// Calls through an opaque pointer, so that nothing is inlined or specialised.
macro_rules! call {
    ($subject:ident($($argument:expr),*)) => {
        _ = black_box(black_box($subject as fn($(call!(@any $argument)),*) -> _)($($argument),*))
    };
    (@any $argument:expr) => { _ };
}

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    near_pairs();
    far_pairs();
    routes();
    0
}

/// Every pair on strips, narrow boards and a board with every clearance.
#[inline(never)]
fn near_pairs() {
    for (x, y) in [(0, 2), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3), (5, 5)] {
        let board = Board::spanning(Square::new(0, 0), Square::new(x, y));
        for from in squares(board) {
            squares(board).for_each(|to| call!(subject_board(board, from, to)));
        }
    }
}

/// Near and far in every direction, with small and full words, and off each edge.
#[inline(never)]
fn far_pairs() {
    let coordinates = [i32::MIN, -1_000_000_007, -8, -1, 0, 2, 7, i32::MAX];
    let wide =
        |square: Square| (i64::from(square.x) * 0xFFFF_FFFF, i64::from(square.y) * 0xFFFF_FFFF);
    for from in [Square::new(0, 0), Board::MAX.min(), Board::MAX.max()] {
        for x in coordinates {
            for y in coordinates {
                let to = Square::new(x, y);
                call!(subject_plane(from, to));
                call!(subject_max_form(from, to));
                call!(subject_max_form_32(from, to));
                call!(subject_plane_i64(wide(from), wide(to)));
                call!(subject_board(Board::MAX, from, to));
                call!(subject_board(Board::CHESS, from, to));
                call!(subject_board(Board::CHESS, to, from));
            }
        }
    }
}

#[inline(never)]
fn routes() {
    let (a1, h8) = (Board::CHESS.min(), Board::CHESS.max());
    for (from, to) in
        [(a1, h8), (h8, a1), (a1, Square::new(1, 1)), (Square::new(0, 7), Square::new(7, 0))]
    {
        call!(subject_search(from, to));
    }
    for (board, to) in [
        (Board::CHESS, h8),
        (Board::MAX, Square::new(-17, 19)),
        (Board::QUADRANT, Square::new(21, 0)),
    ] {
        if let Ok(mut path) = board.path(a1, to) {
            (0..=path.remaining()).for_each(|_| call!(subject_step(&mut path)));
        }
    }
}

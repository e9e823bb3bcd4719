//! The chessboard's table and bitboards.

use knight_distance::chess;

use super::{bit, obstacle_courses};

#[unsafe(no_mangle)]
fn subject_chess_table(from: u8, to: u8) -> u8 {
    chess::DISTANCE[usize::from(from % 64)][usize::from(to % 64)]
}

#[unsafe(no_mangle)]
fn subject_avoiding(from: u64, to: u64, blocked: u64) -> Option<u32> {
    chess::distance_avoiding(from, to, blocked)
}

#[unsafe(no_mangle)]
fn subject_ring(from: u64, moves: u32, blocked: u64) -> u64 {
    chess::ring(from, moves, blocked)
}

#[unsafe(no_mangle)]
fn subject_chess_best_moves(from: u64, to: u64, blocked: u64) -> u64 {
    chess::best_moves(from, to, blocked)
}

pub fn exercise() {
    call!(subject_chess_table(0, 63));
    for (from, to, blocked) in obstacle_courses() {
        call!(subject_avoiding(bit(from), bit(to), blocked));
        call!(subject_ring(bit(from), 6, blocked));
        call!(subject_chess_best_moves(bit(from), bit(to), blocked));
    }
}

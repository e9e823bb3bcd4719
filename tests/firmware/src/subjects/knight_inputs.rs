//! Inputs that reach every branch of the knight's subjects.

use knight_distance::{Board, SmallBoard, Square};

#[expect(clippy::wildcard_imports, reason = "every subject is called")]
use super::knight::*;
use super::{next_course, random_courses};

pub fn exercise() {
    near_pairs();
    far_pairs();
    small_pairs();
    routes();
    chess_routes();
    counts();
    next_course();
    random_routes();
}

/// For the mean of each function whose time depends on the route.
#[inline(never)]
fn random_routes() {
    for (from, to, _) in random_courses().take(32) {
        call!(subject_small_route(from, to, (|_| ()) as fn(_)));
        call!(subject_peer_route(from, to, (|_| ()) as fn(_)));
        let (from, to) = (Square::from_small(from), Square::from_small(to));
        call!(subject_chess_path(from, to, (|_| ()) as fn(_)));
        call!(subject_path(Board::CHESS, from, to, (|_| ()) as fn(_)));
        call!(subject_peer_search(from, to));
    }
}

/// Every pair on strips, narrow boards and a board with every clearance.
#[inline(never)]
fn near_pairs() {
    for (x, y) in [(0, 2), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3), (5, 5)] {
        let board = Board::spanning(Square::new(0, 0), Square::new(x, y));
        for from in board.squares() {
            board.squares().for_each(|to| call!(subject_board(board, from, to)));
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
                call!(subject_peer_max_form(from, to));
                call!(subject_peer_max_form_32(from, to));
                call!(subject_plane_i64(wide(from), wide(to)));
                call!(subject_board(Board::MAX, from, to));
                call!(subject_board(Board::CHESS, from, to));
                call!(subject_board(Board::CHESS, to, from));
            }
        }
    }
}

/// Every offset on the chessboard, from each corner, and each shape of board.
#[inline(never)]
fn small_pairs() {
    let points = |width, height| (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
    for corner in [(0, 0), (0, 7), (7, 0), (7, 7)] {
        for (from, to) in points(9, 9).flat_map(|other| [(corner, other), (other, corner)]) {
            call!(subject_small_chess(from, to));
            call!(subject_peer_chess(from, to));
        }
    }
    for (width, height) in [(1, 3), (2, 6), (6, 2), (3, 3), (3, 7), (7, 3), (4, 4), (5, 5)] {
        let Some(board) = SmallBoard::new(width, height) else { continue };
        for from in points(width, height) {
            points(width + 1, height).for_each(|to| call!(subject_small(board, from, to)));
        }
    }
}

/// The longest routes, from each corner, which take the most steps and the most tries.
#[inline(never)]
fn chess_routes() {
    for from in [(0, 0), (0, 7), (7, 0), (7, 7)] {
        for (x, y) in [(0, 0), (0, 1), (1, 0), (0, 7), (7, 0), (0, 3), (3, 0)] {
            let across = |from: u8, back: u8| if from == 0 { 7 - back } else { back };
            let to = (across(from.0, x), across(from.1, y));
            for (from, to) in [(from, to), (to, from)] {
                call!(subject_small_route(from, to, (|_| ()) as fn(_)));
                call!(subject_peer_route(from, to, (|_| ()) as fn(_)));
                if (x, y) == (0, 0) {
                    let (from, to) = (Square::from_small(from), Square::from_small(to));
                    call!(subject_chess_path(from, to, (|_| ()) as fn(_)));
                    call!(subject_path(Board::CHESS, from, to, (|_| ()) as fn(_)));
                }
            }
        }
    }
}

/// For the stack, which is the same however much slack there is: by steps, and with a jump.
#[inline(never)]
fn counts() {
    call!(subject_count(Board::CHESS, Board::CHESS.min(), Board::CHESS.max()));
    call!(subject_count(Board::MAX, Square::new(0, 0), Square::new(1_999_999_999, 1_000_000_001)));
}

#[inline(never)]
fn routes() {
    let (a1, h8) = (Board::CHESS.min(), Board::CHESS.max());
    for (from, to) in
        [(a1, h8), (h8, a1), (a1, Square::new(1, 1)), (Square::new(0, 7), Square::new(7, 0))]
    {
        call!(subject_peer_search(from, to));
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

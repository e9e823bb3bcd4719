//! `knight_board_map`.

use core::ptr::{null, null_mut};
use std::vec;
use std::vec::Vec;

use super::oracle::{self, Bfs};
use super::{A1, CHESS, INVALID, UNTOUCHED, corners};
use crate::Square;
use crate::ffi::board::Corners;
use crate::ffi::code::*;
use crate::ffi::map::*;

#[test]
fn a_map_matches_a_search_and_stays_within_its_words() {
    let mut rng = fastrand::Rng::with_seed(26);
    for (width, height, a, b) in [(1, 1, 1, 2), (9, 1, 0, 1), (7, 12, 3, 2), (70, 45, 2, 1)] {
        let (min, goal) = (Square::new(-3, 5), (rng.i32(0..width), rng.i32(0..height)));
        let board = Corners { min, max: Square::new(min.x + width - 1, min.y + height - 1) };
        let byte = |at| if at != goal && rng.u8(..4) == 0 { rng.u8(1..) } else { 0 };
        let walls: Vec<u8> = oracle::squares(width, height).map(byte).collect();
        for blocked in [walls.as_ptr(), null()] {
            let count = unsafe { knight_board_map_words(&board) };
            let (mut words, goals) =
                (vec![UNTOUCHED.into(); count + 1], Square::new(min.x + goal.0, min.y + goal.1));
            assert_eq!(
                unsafe {
                    knight_board_map(a, b, &board, &goals, 1, blocked, words.as_mut_ptr(), count)
                },
                0
            );

            let is_wall = |(x, y): (i32, i32)| {
                !blocked.is_null() && walls[usize::try_from(x + width * y).unwrap()] != 0
            };
            let search = Bfs::avoiding((a.into(), b.into()), width, height, goal, is_wall);
            for (square, &moves) in oracle::squares(width, height).zip(&words) {
                assert_eq!(
                    moves,
                    search.to(square).unwrap_or(UNREACHABLE),
                    "{square:?} on {width} x {height}"
                );
            }
            assert_eq!(words[count], UNTOUCHED.into());
        }
    }
}

#[test]
fn a_fault_has_its_code_and_writes_nothing() {
    let (needed, huge) =
        (unsafe { knight_board_map_words(&CHESS) }, corners(1 << 15, (1 << 14) + 1));
    let faults: [(u16, *const Corners, *const Square, usize, u32); 7] = [
        (0, &CHESS, &A1, needed, INVALID_PIECE),
        (1, null(), &A1, needed, NULL_POINTER),
        (1, &CHESS, null(), needed, NULL_POINTER),
        (1, &INVALID[1], &A1, needed, INVALID_BOARD),
        (1, &huge, &A1, needed, TOO_LARGE),
        (1, &CHESS, &A1, needed - 1, TOO_SMALL),
        (1, &CHESS, &Square { x: 0, y: 8 }, needed, OFF_BOARD),
    ];
    for (step, board, goal, count, code) in faults {
        let mut words = vec![UNTOUCHED.into(); needed];
        assert_eq!(
            unsafe {
                knight_board_map(step, 2 * step, board, goal, 1, null(), words.as_mut_ptr(), count)
            },
            code
        );
        assert!(words.iter().all(|&word| word == UNTOUCHED.into()), "{code:#X}");
    }
    assert_eq!(
        unsafe { knight_board_map(1, 2, &CHESS, &A1, 1, null(), null_mut(), needed) },
        NULL_POINTER
    );
    for board in [null(), &INVALID[0], &huge] {
        assert_eq!(unsafe { knight_board_map_words(board) }, 0);
    }
}

/// This is the route that the header describes.
#[test]
fn moving_to_the_lowest_number_is_a_shortest_route_even_from_a_blocked_start() {
    for start in oracle::squares(8, 8).skip(1) {
        let blocked: Vec<u8> = oracle::squares(8, 8).map(|at| u8::from(at == start)).collect();
        let mut words = vec![0; unsafe { knight_board_map_words(&CHESS) }];
        let (words_at, count) = (words.as_mut_ptr(), words.len());
        let status =
            unsafe { knight_board_map(1, 2, &CHESS, &A1, 1, blocked.as_ptr(), words_at, count) };
        assert_eq!(status, 0);

        let number = |(x, y): (i32, i32)| words[usize::try_from(x + 8 * y).unwrap()];
        let next = |&at: &(i32, i32)| {
            let moves = oracle::leaps().map(|(x, y)| (at.0 + x, at.1 + y));
            let moves = moves.filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y));
            moves.min_by_key(|&it| number(it)).filter(|_| number(at) != 0)
        };
        let moves = core::iter::successors(Some(start), next).skip(1).take(64).count();
        assert_eq!(u32::try_from(moves).ok(), Bfs::new(8, 8, start).to((0, 0)), "{start:?}");
    }
}

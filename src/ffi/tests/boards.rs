//! Distances, routes, counts and batches, with 32-bit squares.

use core::ptr::{from_ref, null, null_mut};
use std::vec;
use std::vec::Vec;

use super::oracle::{self, Bfs};
use super::{A1, CHESS, H8, INVALID, UNTOUCHED, corners, is_a_move, small_sides};
use crate::Square;
use crate::ffi::batch::*;
use crate::ffi::board::*;
use crate::ffi::code::*;
use crate::ffi::leaper::*;

/// The answer that a call writes, or its code if it writes none.
fn answer(call: impl FnOnce(*mut u64) -> u32) -> Result<u64, u32> {
    let mut out = UNTOUCHED.into();
    match call(&mut out) {
        0 => Ok(out),
        code if out == UNTOUCHED.into() => Err(code),
        code => panic!("{code:#X} came with an answer"),
    }
}

#[test]
fn boards_of_every_shape_match_a_search() {
    for (width, height) in small_sides() {
        let board = &corners(width, height);
        for (from, to, moves) in oracle::all_pairs(width, height) {
            let (routes, expected) =
                (Bfs::new(width, height, from).routes(to), moves.unwrap_or(UNREACHABLE));
            let (from, to, mut route) = (from.into(), to.into(), [H8; 9]);
            unsafe {
                assert_eq!(knight_board_distance(board, from, to), expected, "{width} x {height}");
                assert_eq!(knight_board_distance_at(board, &from, &to), expected);
                assert_eq!(
                    knight_board_path_at(board, &from, &to, route.as_mut_ptr(), 9),
                    expected
                );
                let count = answer(|out| knight_board_count_paths(board, &from, &to, out));
                assert_eq!(count.map(u128::from), Ok(routes));
            }
            let (steps, rest) = route.split_at(moves.unwrap_or(0) as usize);
            let end = steps
                .iter()
                .try_fold(from, |at, &next| is_a_move((1, 2), at, next).then_some(next));
            assert!(moves.is_none() || end == Some(to), "{from} to {to}: {route:?}");
            assert!(rest.iter().all(|&square| square == H8));
        }
    }
}

#[test]
fn a_route_stops_at_the_capacity() {
    let mut route = [A1; 3];
    assert_eq!(unsafe { knight_board_path(&CHESS, A1, H8, route.as_mut_ptr(), 2) }, 6);
    assert!(is_a_move((1, 2), route[0], route[1]) && route[2] == A1, "{route:?}");
    assert_eq!(unsafe { knight_board_path(&CHESS, A1, H8, null_mut(), 0) }, 6);
    assert_eq!(unsafe { knight_board_path(&CHESS, A1, H8, null_mut(), 1) }, NULL_POINTER);
}

#[test]
fn each_fault_of_a_board_or_a_square_has_its_code() {
    let faults: [(*const Corners, *const Square, u32); 5] = [
        (&INVALID[0], &A1, INVALID_BOARD),
        (&INVALID[1], &A1, INVALID_BOARD),
        (null(), &A1, NULL_POINTER),
        (&CHESS, null(), NULL_POINTER),
        (&CHESS, &Square { x: 8, y: 0 }, OFF_BOARD),
    ];
    for (board, square, code) in faults {
        for (from, to) in [(square, from_ref(&A1)), (from_ref(&A1), square)] {
            unsafe {
                assert_eq!(knight_board_distance_at(board, from, to), code);
                assert_eq!(knight_board_path_at(board, from, to, null_mut(), 0), code);
                assert_eq!(answer(|out| knight_board_count_paths(board, from, to, out)), Err(code));
                assert_eq!(
                    answer(|out| knight_leaper_distance(2, 3, board, from, to, out)),
                    Err(code)
                );
            }
        }
    }
    let (large, far) = (corners(2000, 2000), Square::new(1000, 0));
    assert_eq!(
        answer(|out| unsafe { knight_board_count_paths(&large, &A1, &far, out) }),
        Err(OVERFLOW)
    );
    assert_eq!(unsafe { knight_board_count_paths(&CHESS, &A1, &H8, null_mut()) }, NULL_POINTER);
    assert_eq!(unsafe { knight_plane_distance_at(&A1, null()) }, NULL_POINTER);
}

#[test]
fn an_answer_may_be_written_over_an_argument() {
    let mut shared = H8;
    let (to, out) = (&raw const shared, (&raw mut shared).cast::<[u8; 8]>());
    assert_eq!(unsafe { knight_board_count_paths(&CHESS, &A1, to, out.cast()) }, 0);
    assert_eq!(u64::from_ne_bytes(unsafe { out.read() }), 108);
}

#[test]
fn other_pieces_match_a_search() {
    for (a, b) in [(1_u16, 3_u16), (3, 2)] {
        let piece = (a.into(), b.into());
        let (on_board, open) = (
            Bfs::avoiding(piece, 8, 8, (0, 0), |_| false),
            Bfs::avoiding(piece, 41, 41, (20, 20), |_| false),
        );
        for (x, y) in oracle::squares(8, 8) {
            let (to, expected) =
                (Square::new(x, y), |moves: Option<u32>| moves.map(u64::from).ok_or(UNREACHABLE));
            let moves =
                answer(|out| unsafe { knight_leaper_distance(a, b, &CHESS, &A1, &to, out) });
            assert_eq!(moves, expected(on_board.to((x, y))), "{piece:?} to {to}");
            let moves = answer(|out| unsafe { knight_leaper_plane_distance(a, b, &A1, &to, out) });
            assert_eq!(moves, expected(open.to((x + 20, y + 20))), "{piece:?} to {to}");
        }
    }
    let b1 = Square::new(1, 0);
    unsafe {
        assert_eq!(
            answer(|out| knight_leaper_distance(
                3,
                4,
                &corners(99, 7),
                &A1,
                &Square::new(98, 0),
                out
            )),
            Err(NEEDS_SEARCH)
        );
        assert_eq!(
            answer(|out| knight_leaper_distance(0, 0, &CHESS, &A1, &b1, out)),
            Err(INVALID_PIECE)
        );
        assert_eq!(
            answer(|out| knight_leaper_plane_distance(0, 0, &A1, &b1, out)),
            Err(INVALID_PIECE)
        );
        assert_eq!(
            answer(|out| knight_leaper_plane_distance(1, 2, null(), &b1, out)),
            Err(NULL_POINTER)
        );
    }
}

#[test]
fn batches_match_a_search_and_write_no_more_than_their_count() {
    let (board, search) = (&corners(7, 3), Bfs::new(7, 3, (0, 0)));
    let to: Vec<Square> = oracle::squares(8, 5).map(Square::from).collect();
    let from = vec![A1; to.len()];
    let on_board = |to: Square| search.to(to.into()).unwrap_or(OFF_BOARD);
    let on_plane = |to: Square| {
        oracle::plane(to.x.unsigned_abs().into(), to.y.unsigned_abs().into()).try_into().unwrap()
    };
    for count in 0..to.len() {
        let check = |expected: &dyn Fn(Square) -> u32, batch: &dyn Fn(*mut u32) -> u32| {
            let mut out = vec![UNTOUCHED.into(); count + 1];
            assert_eq!(batch(out.as_mut_ptr()), 0);
            let answers = to[..count].iter().map(|&to| expected(to));
            assert!(answers.chain([UNTOUCHED.into()]).eq(out), "{count} squares");
            assert_eq!(batch(null_mut()), if count == 0 { 0 } else { NULL_POINTER });
        };
        let (from, to) = (from.as_ptr(), to.as_ptr());
        unsafe {
            check(&on_board, &|out| knight_board_distances_pairwise(board, from, to, out, count));
            check(&on_board, &|out| knight_board_distances_from(board, from, to, out, count));
            check(&on_plane, &|out| knight_plane_distances_pairwise(from, to, out, count));
            check(&on_plane, &|out| knight_plane_distances_from(from, to, out, count));
        }
    }
    for to in to {
        assert_eq!(
            [knight_plane_distance(A1, to), unsafe { knight_plane_distance_at(&A1, &to) }],
            [on_plane(to); 2]
        );
    }
    assert_eq!(
        unsafe { knight_board_distances_from(&INVALID[0], &A1, &A1, &mut 0, 1) },
        INVALID_BOARD
    );
    assert_eq!(unsafe { knight_plane_distances_pairwise(null(), &A1, &mut 0, 1) }, NULL_POINTER);
}

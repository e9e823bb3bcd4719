//! The calls in bytes.

use core::ptr::{null, null_mut};
use std::vec;
use std::vec::Vec;

use super::oracle::{self, Bfs, Point};
use super::{UNTOUCHED, is_a_move, small_sides};
use crate::Square;
use crate::ffi::code::*;
use crate::ffi::small_board::*;
use crate::ffi::small_map::*;
use crate::ffi::small_path::*;

fn bytes((x, y): Point) -> (u8, u8) {
    (x.try_into().unwrap(), y.try_into().unwrap())
}

fn lent(cells: &mut [u8], sides: Point, (a, b): (u8, u8)) -> LentMap {
    let (width, height) = bytes(sides);
    LentMap { cells: cells.as_mut_ptr(), size: cells.len(), width, height, a, b }
}

/// Makes moves until one fails, and returns where they end, their number and the last result.
fn follow(
    piece: Point,
    from: Point,
    next_move: impl Fn(*mut u8, *mut u8) -> u8,
) -> (Point, u32, u8) {
    let ((mut x, mut y), mut moves) = (bytes(from), 0);
    loop {
        let (before, result) = (Square::from_small((x, y)), next_move(&mut x, &mut y));
        if result != 1 {
            return ((x.into(), y.into()), moves, result);
        }
        moves += 1;
        assert!(is_a_move(piece, before, Square::from_small((x, y))) && moves < 256);
    }
}

fn expected_route(from: Point, to: Point, moves: Option<u32>) -> (Point, u32, u8) {
    moves.map_or((from, 0, low_byte(UNREACHABLE)), |moves| (to, moves, 0))
}

#[test]
fn empty_boards_match_a_search() {
    for sides in small_sides() {
        for (from, to, moves) in oracle::all_pairs(sides.0, sides.1) {
            let ((width, height), (x, y), (to_x, to_y)) = (bytes(sides), bytes(from), bytes(to));
            let distance = knight_small_distance(width, height, x, y, to_x, to_y);
            assert_eq!(
                distance,
                low_byte(moves.unwrap_or(UNREACHABLE)),
                "{from:?} to {to:?} on {sides:?}"
            );
            let next_move =
                |x, y| unsafe { knight_small_next_move(width, height, x, y, to_x, to_y) };
            assert_eq!(follow((1, 2), from, next_move), expected_route(from, to, moves));
        }
    }
    assert_eq!(knight_small_distance(0, 8, 0, 0, 0, 0), low_byte(INVALID_BOARD));
    assert_eq!(knight_small_distance(8, 8, 0, 0, 8, 0), low_byte(OFF_BOARD));
    unsafe {
        assert_eq!(knight_small_next_move(8, 0, &mut 0, &mut 0, 0, 0), low_byte(INVALID_BOARD));
        assert_eq!(knight_small_next_move(8, 8, null_mut(), &mut 0, 0, 0), low_byte(NULL_POINTER));
        assert_eq!(knight_small_next_move(8, 8, &mut 0, null_mut(), 0, 0), low_byte(NULL_POINTER));
    }
}

#[test]
fn maps_match_a_search_and_stay_within_their_memory() {
    let mut rng = fastrand::Rng::with_seed(25);
    for (sides @ (width, height), steps) in
        small_sides().flat_map(|it| [(it, (2, 1)), (it, (0, 1)), (it, (1, 0))])
    {
        let (squares, piece) =
            (oracle::squares(width, height).count(), (steps.0.into(), steps.1.into()));
        let (walls, goal) = (rng.u32(..) & rng.u32(..), (rng.i32(0..width), rng.i32(0..height)));
        let (mut cells, mut scratch) =
            (vec![UNTOUCHED; squares + 1], vec![UNTOUCHED.into(); squares + 1]);
        let (map, (x, y)) = (&lent(&mut cells[..squares], sides, steps), bytes(goal));
        assert_eq!(
            unsafe {
                knight_small_map_fill(map, &SmallSquare(x, y), 1, walls.to_le_bytes().as_ptr(), 4)
            },
            0
        );

        for from in oracle::squares(width, height) {
            let search = Bfs::avoiding(piece, width, height, from, |(x, y)| {
                walls >> (x + width * y) & 1 == 1
            });
            let ((x, y), moves, mut count) = (bytes(from), search.to(goal), 0);
            unsafe {
                assert_eq!(
                    knight_small_map_distance(map, x, y),
                    low_byte(moves.unwrap_or(UNREACHABLE))
                );
                let route = follow(piece, from, |x, y| knight_small_map_next_move(map, x, y));
                assert_eq!(route, expected_route(from, goal, moves));
                assert_eq!(
                    knight_small_map_count_paths(
                        map,
                        x,
                        y,
                        scratch.as_mut_ptr(),
                        squares,
                        &mut count
                    ),
                    0
                );
            }
            assert_eq!(u128::from(count), search.routes(goal), "{from:?} to {goal:?} on {sides:?}");
        }
        assert_eq!((cells[squares], scratch[squares]), (UNTOUCHED, UNTOUCHED.into()));
    }
}

#[test]
fn a_faulty_map_has_its_code_and_is_left_alone() {
    let mut cells = [UNTOUCHED; 12];
    let sound = lent(&mut cells, (4, 3), (1, 2));
    for (map, code) in [
        (LentMap { size: 11, ..sound }, TOO_SMALL),
        (LentMap { width: 0, ..sound }, INVALID_BOARD),
        (LentMap { height: 0, ..sound }, INVALID_BOARD),
        (LentMap { a: 0, b: 0, ..sound }, INVALID_PIECE),
        (LentMap { cells: null_mut(), ..sound }, NULL_POINTER),
    ] {
        let results = unsafe {
            [
                knight_small_map_fill(&map, null(), 0, null(), 0),
                knight_small_map_distance(&map, 0, 0),
                knight_small_map_next_move(&map, &mut 0, &mut 0),
                knight_small_map_count_paths(&map, 0, 0, [0; 12].as_mut_ptr(), 12, &mut 0),
            ]
        };
        assert_eq!(results, [low_byte(code); 4]);
    }
    assert_eq!(cells, [UNTOUCHED; 12]);
}

#[test]
fn a_failed_fill_has_its_code_and_leaves_no_route() {
    let (mut cells, free) = ([0; 64], [0; 64].as_ptr());
    let (map, a1) = (&lent(&mut cells, (8, 8), (1, 2)), &SmallSquare(0, 0));
    let faults: [(*const SmallSquare, *const u8, usize, u32); 6] = [
        (null(), free, 8, NULL_POINTER),
        (a1, null(), 8, NULL_POINTER),
        (a1, free, 7, TOO_SMALL),
        (a1, free, 9, TOO_LARGE),
        (a1, free, 64, TOO_LARGE),
        (&SmallSquare(8, 0), free, 8, OFF_BOARD),
    ];
    for (goal, blocked, size, code) in faults {
        unsafe {
            assert_eq!(knight_small_map_fill(map, a1, 1, free, 8), 0);
            assert_eq!(knight_small_map_fill(map, goal, 1, blocked, size), low_byte(code));
            assert_eq!(knight_small_map_distance(map, 0, 0), low_byte(UNREACHABLE));
        }
    }
}

#[test]
fn no_distance_is_taken_for_a_code_and_no_count_wraps() {
    let (mut cells, a1) = (vec![0; 400], &SmallSquare(0, 0));
    unsafe {
        let longest = &lent(&mut cells, (239, 1), (0, 1));
        assert_eq!(knight_small_map_fill(longest, a1, 1, null(), 0), 0);
        assert_eq!(knight_small_map_distance(longest, 238, 0), 238);
        let too_long = &lent(&mut cells, (240, 1), (0, 1));
        assert_eq!(knight_small_map_fill(too_long, a1, 1, null(), 0), low_byte(OVERFLOW));

        let (map, mut scratch): (_, Vec<u32>) = (&lent(&mut cells, (20, 20), (0, 1)), vec![0; 400]);
        assert_eq!(knight_small_map_fill(map, a1, 1, null(), 0), 0);
        for (at, words, code) in [(19, 400, OVERFLOW), (20, 400, OFF_BOARD), (1, 399, TOO_SMALL)] {
            assert_eq!(
                knight_small_map_count_paths(map, at, at, scratch.as_mut_ptr(), words, &mut 0),
                low_byte(code)
            );
        }
    }
}

#[test]
fn paths_of_every_width_and_height_match_a_search_and_stay_within_their_memory() {
    let mut rng = fastrand::Rng::with_seed(36);
    for sides @ (width, height) in oracle::squares(32, 32).map(|(x, y)| (x + 1, y + 1)) {
        let steps = [(2, 1), (0, 1), (rng.u8(..6), rng.u8(1..12))][rng.usize(..3)];
        let (piece, size) =
            ((steps.0.into(), steps.1.into()), path_size(bytes(sides).0, bytes(sides).1));
        let walls: Vec<u8> =
            (0..width * height).step_by(8).map(|_| rng.u8(..) & rng.u8(..)).collect();
        let is_wall = |(x, y): Point| {
            let number = usize::try_from(x + width * y).unwrap();
            walls[number / 8] >> (number % 8) & 1 == 1
        };
        let [from, to] = [(); 2].map(|()| (rng.i32(0..width), rng.i32(0..height)));
        let expected = Bfs::avoiding(piece, width, height, from, is_wall).to(to);

        let (mut cells, mut moves) = (vec![UNTOUCHED; size + 1], 0);
        let path = &LentPath(lent(&mut cells[..size], sides, steps));
        let ((x, y), (to_x, to_y)) = (bytes(from), bytes(to));
        unsafe {
            assert_eq!(
                knight_small_path_fill(path, x, y, to_x, to_y, walls.as_ptr(), walls.len()),
                0
            );
            let is_found = knight_small_path_distance(path, &mut moves) == 0;
            assert_eq!(is_found.then_some(moves.into()), expected, "{piece:?} on {sides:?}");
            let route = follow(piece, from, |x, y| knight_small_path_next_move(path, x, y));
            assert_eq!(route, expected_route(from, to, expected), "{piece:?} on {sides:?}");
        }
        assert_eq!(cells[size], UNTOUCHED);
    }
}

#[test]
fn a_faulty_path_has_its_code_and_a_failed_fill_leaves_no_route() {
    let (mut cells, free) = ([0; 600], [0; 16].as_ptr());
    let sound = lent(&mut cells, (8, 8), (1, 2));
    for (path, code) in [
        (LentMap { size: 37, ..sound }, TOO_SMALL),
        (LentMap { width: 33, ..sound }, TOO_LARGE),
        (LentMap { height: 33, ..sound }, TOO_LARGE),
        (LentMap { height: 0, ..sound }, INVALID_BOARD),
        (LentMap { a: 0, b: 0, ..sound }, INVALID_PIECE),
        (LentMap { cells: null_mut(), ..sound }, NULL_POINTER),
    ] {
        let path = &LentPath(path);
        let results = unsafe {
            [
                knight_small_path_fill(path, 0, 0, 0, 0, null(), 0),
                knight_small_path_distance(path, &mut 0),
                knight_small_path_next_move(path, &mut 0, &mut 0),
            ]
        };
        assert_eq!(results, [low_byte(code); 3]);
    }
    let path = &LentPath(sound);
    let faults = [
        (0, null(), 8, NULL_POINTER),
        (0, free, 7, TOO_SMALL),
        (0, free, 9, TOO_LARGE),
        (8, free, 8, OFF_BOARD),
    ];
    for (x, blocked, size, code) in faults {
        unsafe {
            assert_eq!(knight_small_path_fill(path, 0, 0, 7, 7, free, 8), 0);
            assert_eq!(knight_small_path_fill(path, x, 0, 7, 7, blocked, size), low_byte(code));
            assert_eq!(knight_small_path_next_move(path, &mut 0, &mut 0), low_byte(UNREACHABLE));
        }
    }
}

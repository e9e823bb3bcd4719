//! Firmware's path and a desktop's give the same answers, whichever this machine takes.
//! `tests/` holds the one that it takes to a search.

use super::plane::firmware_distance;
use crate::solver::desktop;
use crate::solver::reduce::Offset;
use crate::{Board, SmallBoard, Square};

fn agree(board: Board, from: Square, to: Square) {
    let firmware = board.firmware_distance(from, to);
    assert_eq!(desktop::distance(board, from, to), firmware, "{board:?}: {from} to {to}");
    assert_eq!(desktop::plane::between(from, to), firmware_distance(from, to), "{from} to {to}");
}

#[test]
fn both_paths_agree_on_and_around_small_boards() {
    let sides = [1, 2, 3, 4, 5, 6, 7, 8, 16, 17];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let board = Board::new(width, height).unwrap();
        let beyond = Square::new(board.max().x + 1, board.max().y + 1);
        let around = Board::spanning(Square::new(-1, -1), beyond).squares();
        for from in around.clone() {
            around.clone().for_each(|to| agree(board, from, to));
        }
    }
}

#[test]
fn both_paths_agree_at_the_ends_of_each_width() {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut near = |anchors: [i32; 2]| {
        [anchors[0], anchors[1], rng.i32(..)][rng.usize(..3)].saturating_add(rng.i32(-3..=3))
    };
    let mut square = |a: Square, b: Square| Square::new(near([a.x, b.x]), near([a.y, b.y]));
    for _ in 0..300_000 {
        let corner = square(Board::MAX.min(), Board::MAX.max());
        let board = Board::spanning(corner, square(corner, Board::MAX.max()));
        let from = square(board.min(), board.max());
        let to = square(from, board.max());
        agree(board, from, to);

        let stretch = |a: i32, b: i32| u64::from(a.abs_diff(b)) * 0x1_0000_0001;
        let offset = Offset { x: stretch(from.x, to.x), y: stretch(from.y, to.y) ^ 3 };
        assert_eq!(desktop::plane::distance_u64(offset), offset.distance(), "{offset:?}");
    }
}

/// Only an 8-bit processor takes the bytes, so the host has to ask for them by name.
#[test]
fn both_forms_of_a_small_board_agree_with_a_board() {
    let agree = |board: SmallBoard, from, to| {
        let wide = Board::from(board).distance(Square::from_small(from), Square::from_small(to));
        for small in [board.distance_in_bytes(from, to), board.distance(from, to)] {
            assert_eq!(small.map(u32::from), wide, "{board:?}: {from:?} to {to:?}");
        }
    };
    let up_to = |x: u8, y: u8| (0..=x).flat_map(move |x| (0..=y).map(move |y| (x, y)));
    for (width, height) in up_to(20, 20) {
        let Some(board) = SmallBoard::new(width, height) else { continue };
        for from in up_to(width, height) {
            up_to(width, height).for_each(|to| agree(board, from, to));
        }
    }
    let mut rng = fastrand::Rng::with_seed(8);
    let mut near =
        |anchor: u8| [anchor, 0, rng.u8(..)][rng.usize(..3)].wrapping_add_signed(rng.i8(-3..=3));
    for _ in 0..1_000_000 {
        let (width, height) = (near(u8::MAX).max(1), near(u8::MAX).max(1));
        let from = (near(width), near(height));
        agree(SmallBoard::new(width, height).unwrap(), from, (near(from.0), near(from.1)));
    }
}

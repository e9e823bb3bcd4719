//! `SmallBoard` against the search, and against `Board`.

use knight_distance::{Board, DistanceError, SmallBoard, Square};

use crate::support::oracle;

fn small((x, y): oracle::Point) -> (u8, u8) {
    (x.try_into().unwrap(), y.try_into().unwrap())
}

#[test]
fn every_board_to_20_matches_search() {
    for (width, height) in oracle::squares(20, 20).map(|(x, y)| (x + 1, y + 1)) {
        let sides = small((width, height));
        let board = SmallBoard::new(sides.0, sides.1).unwrap();
        for (from, to, moves) in oracle::all_pairs(width, height) {
            let distance = board.distance(small(from), small(to)).map(u32::from);
            assert_eq!(
                distance,
                moves.ok_or(DistanceError::Unreachable),
                "{board:?} {from:?} {to:?}"
            );
        }
    }
}

#[test]
fn distances_and_next_moves_match_board_on_samples_to_255() {
    let mut rng = fastrand::Rng::with_seed(255);
    let mut near =
        |anchor: u8| [anchor, 0, rng.u8(..)][rng.usize(..3)].wrapping_add_signed(rng.i8(-3..=3));
    for _ in 0..500_000 {
        let (width, height) = (near(u8::MAX).max(1), near(u8::MAX).max(1));
        let small = SmallBoard::new(width, height).unwrap();
        let from = (near(width), near(height));
        let to = (near(from.0), near(from.1));
        let (board, start, end) =
            (Board::from(small), Square::from_small(from), Square::from_small(to));
        assert_eq!(small.distance(from, to).map(u32::from), board.distance(start, end));
        let next = small.next_move(from, to).map(|next| next.map(Square::from_small));
        assert_eq!(next, board.next_move(start, end), "{small:?}: {from:?} to {to:?}");
    }
}

#[test]
fn a_side_of_zero_is_refused() {
    assert_eq!((SmallBoard::new(0, 8), SmallBoard::new(8, 0)), (None, None));
    assert_eq!(SmallBoard::new(8, 8), Some(SmallBoard::CHESS));
}

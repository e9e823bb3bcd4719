//! `Board::distance` is exact on every board.

use knight_distance::{Board, DistanceError, Square, chess, plane_distance};

use crate::support::{self, oracle};

fn assert_matches_search(width: i32, height: i32) {
    let boards = support::placements(width, height).map(|at| support::placed(at, width, height));
    for (from, to, moves) in oracle::all_pairs(width, height) {
        for (board, place) in &boards {
            let (from, to) = (place(from), place(to));
            let expected = moves.ok_or(DistanceError::Unreachable);
            assert_eq!(board.distance(from, to), expected, "{from} to {to} on {board:?}");
        }
    }
}

#[test]
fn every_board_to_16_matches_search() {
    for (width, height) in oracle::squares(16, 16) {
        assert_matches_search(width + 1, height + 1);
    }
}

#[test]
fn strips_match_search() {
    // The longer ones count as large boards, which take another shortcut.
    for (width, length) in (1..=6).flat_map(|width| [(width, 48), (width, 130)]) {
        assert_matches_search(width, length);
        assert_matches_search(length, width);
    }
}

#[test]
fn a_large_board_matches_search_from_corners_edges_and_middle() {
    let (board, place) = support::placed(Square::new(0, 0), 100, 90);
    for from in [(0, 0), (1, 1), (99, 0), (98, 88), (0, 40), (50, 89), (47, 43)] {
        let search = oracle::Bfs::new(100, 90, from);
        for to in oracle::squares(100, 90) {
            assert_eq!(
                board.distance(place(from), place(to)).ok(),
                search.to(to),
                "{from:?} {to:?}"
            );
        }
    }
}

#[test]
fn distance_is_symmetric() {
    for (board, from, to) in support::queries(1).take(200_000) {
        assert_eq!(board.distance(from, to), board.distance(to, from), "{from} {to} {board:?}");
    }
}

/// Only the true distance has this property everywhere.
#[test]
fn distance_is_one_more_than_the_least_among_neighbours() {
    for (board, from, to) in support::queries(2).take(200_000) {
        let least =
            support::neighbours(from).filter_map(|next| board.distance(next, to).ok()).min();
        let expected = if from == to { Some(0) } else { least.map(|moves| moves + 1) };
        let expected = expected.ok_or(DistanceError::Unreachable);
        assert_eq!(board.distance(from, to), expected, "{from} to {to} on {board:?}");
    }
}

#[test]
fn a_square_off_the_board_is_an_error_before_anything_else() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (board, inside, _) in support::queries(3).take(50_000) {
        let (min, max) = (board.min(), board.max());
        let near = [min, max][rng.usize(..2)];
        let other = support::square(&mut rng, Board::MAX, near);
        let on_board = (min.x..=max.x).contains(&other.x) && (min.y..=max.y).contains(&other.y);
        assert_eq!(board.contains(other), on_board, "{other} on {board:?}");
        for (from, to) in [(inside, other), (other, inside), (other, other)] {
            let refused = board.distance(from, to) == Err(DistanceError::OffBoard);
            assert_eq!(refused, !on_board, "{from} to {to} on {board:?}");
        }
    }
}

#[test]
fn the_largest_board_is_the_plane_but_for_its_corners() {
    let (min, max) = (Board::MAX.min(), Board::MAX.max());
    assert_eq!(Board::MAX.distance(min, max), Ok(2_863_311_530));
    assert_eq!(Board::MAX.distance(min, Square::new(max.x - 1, max.y)), Ok(2_863_311_531));
    let beside = Square::new(min.x + 1, min.y + 1);
    assert_eq!((Board::MAX.distance(min, beside), plane_distance(min, beside)), (Ok(4), 2));
}

#[test]
fn constructors_agree_and_refuse_impossible_sides() {
    assert_eq!(Board::new(1 << 31, 1 << 31), Some(Board::QUADRANT));
    assert_eq!(Board::spanning(Square::new(7, 0), Square::new(0, 7)), Board::CHESS);
    assert_eq!((Board::MAX.width(), Board::QUADRANT.height()), (1 << 32, 1 << 31));
    for side in [0, (1 << 31) + 1, u32::MAX] {
        assert_eq!((Board::new(side, 1), Board::new(1, side)), (None, None), "{side}");
    }
}

#[test]
fn the_chess_table_matches_search() {
    let table = chess::DISTANCE.iter().flatten();
    for ((from, to, moves), &entry) in oracle::all_pairs(8, 8).zip(table) {
        assert_eq!(Some(entry.into()), moves, "{from:?} to {to:?}");
    }
}

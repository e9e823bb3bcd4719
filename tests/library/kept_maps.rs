//! Maps that are kept in an array, and squares as its indices.

use fastrand::Rng;
use knight_distance::{
    Board, DistanceError, DistanceMap, Leaper, LeaperError, LengthMismatch, Search, Square,
    UNREACHABLE, WriteError,
};

use crate::support::oracle;
use crate::support::{self, Puzzle};

#[test]
fn an_array_holds_the_moves_left_after_landing_and_gives_the_map_back() {
    let mut rng = Rng::with_seed(25);
    for _ in 0..300 {
        let puzzle = Puzzle::random(&mut rng, 12, 12);
        let corner = support::placements(puzzle.width, puzzle.height)[rng.usize(..6)];
        let (board, place) = support::placed(corner, puzzle.width, puzzle.height);
        let goals: Vec<Square> = puzzle.goals.iter().copied().map(&place).collect();
        let blocked = |at: Square| puzzle.is_blocked((at.x - corner.x, at.y - corner.y));
        let limit = [u64::MAX, 2][rng.usize(..2)];
        let mut memory = vec![0; Search::words(board).unwrap()];
        let mut search = Search::new(board, puzzle.leaper(), &mut memory).unwrap();
        let map = search.map_within(&goals, limit, blocked).unwrap();
        let mut kept = vec![77; board.squares().count()];
        map.write_distances(&mut kept).unwrap();

        let again = DistanceMap::from_distances(board, puzzle.leaper(), &kept).unwrap();
        let scratch = &mut vec![(corner, 0); kept.len()];
        for (point, &entry) in oracle::squares(puzzle.width, puzzle.height).zip(&kept) {
            let (from, is_blocked) = (place(point), puzzle.is_blocked(point));
            let moves = puzzle.solve(point).0.filter(|&it| !is_blocked && u64::from(it) <= limit);
            assert_eq!(entry, moves.unwrap_or(UNREACHABLE), "{point:?} in {puzzle:?}");
            if limit == u64::MAX && !(is_blocked && goals.contains(&from)) {
                assert_eq!(again.distance(from), map.distance(from), "{point:?} in {puzzle:?}");
                assert_eq!(
                    again.path(from).map(Vec::from_iter),
                    map.path(from).map(Vec::from_iter)
                );
                assert_eq!(again.count_paths(from, scratch), map.count_paths(from, scratch));
            }
        }
    }
}

#[test]
fn a_formula_writes_its_map_up_to_its_limit() {
    let (board, mut kept) = (Board::new(3, 3).unwrap(), [77; 9]);
    let map = Leaper::KNIGHT.map_within(board, Square::new(0, 0), 2).unwrap();
    map.write_distances(&mut kept).unwrap();
    let search = oracle::Bfs::new(3, 3, (0, 0));
    let within = |at| search.to(at).filter(|&moves| moves <= 2).unwrap_or(UNREACHABLE);
    assert!(oracle::squares(3, 3).map(within).eq(kept));
}

#[test]
fn an_array_of_another_length_is_refused() {
    for (board, length) in
        [(Board::CHESS, 0), (Board::CHESS, 63), (Board::CHESS, 65), (Board::MAX, 0)]
    {
        let (map, array) = (Leaper::KNIGHT.map(board, board.min()).unwrap(), &mut vec![7; length]);
        assert_eq!(map.write_distances(array), Err(WriteError::LengthMismatch));
        assert!(array.iter().all(|&entry| entry == 7));
        assert_eq!(
            DistanceMap::from_distances(board, Leaper::KNIGHT, array).err(),
            Some(LengthMismatch)
        );
    }
}

#[test]
fn whatever_an_array_holds_no_path_is_longer_than_the_board() {
    let (mut rng, board) = (Rng::with_seed(26), Board::new(6, 5).unwrap());
    for _ in 0..500 {
        let low = [0, 1_000_000_000, u32::MAX - 5][rng.usize(..3)];
        let entry = |_| if rng.u8(..8) == 0 { rng.u32(..) } else { low + rng.u32(..=5) };
        let damaged: Vec<u32> = board.squares().map(entry).collect();
        let map = DistanceMap::from_distances(board, Leaper::KNIGHT, &damaged).unwrap();
        for from in board.squares() {
            assert!(map.path(from).into_iter().flatten().nth(30).is_none(), "{damaged:?}");
            assert!(map.count_paths(from, &mut [(from, 0); 30]).is_ok(), "{damaged:?}");
        }
        assert_eq!(map.distance(Square::new(6, 0)), Err(DistanceError::OffBoard));
    }
}

#[test]
fn squares_convert_only_where_they_fit() {
    assert_eq!(Square::try_from((3_usize, 4_usize)), Ok(Square::new(3, 4)));
    assert_eq!(<(usize, usize)>::try_from(Square::new(3, 4)), Ok((3, 4)));
    assert_eq!(<(u8, u8)>::try_from(Square::new(255, 0)), Ok((255, 0)));
    for pair in [(1_usize << 31, 0), (0, 1 << 31)] {
        assert!(Square::try_from(pair).is_err(), "{pair:?}");
    }
    for square in [(-1, 0), (0, -1)].map(Square::from) {
        assert!(
            <(usize, usize)>::try_from(square).is_err() && <(u8, u8)>::try_from(square).is_err()
        );
    }
    assert!(<(u8, u8)>::try_from(Square::new(0, 256)).is_err());
}

#[test]
fn a_distance_error_is_a_leapers_too() {
    assert_eq!(LeaperError::from(DistanceError::Unreachable), LeaperError::Unreachable);
    assert_eq!(LeaperError::from(DistanceError::OffBoard), LeaperError::OffBoard);
}

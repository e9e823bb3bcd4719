//! `DistanceMap`, from a formula and from a search, against a separate search.

use std::cell::Cell;

use fastrand::Rng;
use knight_distance::{
    Board, CountError, DistanceError, DistanceMap, Leaper, LeaperError, Search, Square,
};

use crate::support::oracle::{self, Bfs, Point};
use crate::support::{self, Puzzle};

/// Checks every answer from one square. Farther than `limit`, there must be none.
fn check(map: &DistanceMap, puzzle: &Puzzle, corner: Square, limit: u64, from: Point) {
    let (board, place) = support::placed(corner, puzzle.width, puzzle.height);
    let (moves, routes) = puzzle.solve(from);
    let Some(moves) = moves.map(u64::from).filter(|&moves| moves <= limit) else {
        let unreachable = Some(DistanceError::Unreachable);
        assert_eq!(map.distance(place(from)).err(), unreachable, "{from:?} in {puzzle:?}");
        assert_eq!(map.best_moves(place(from)).err(), unreachable);
        assert_eq!(map.next_move(place(from)).err(), unreachable);
        assert_eq!(map.path(place(from)).err(), unreachable);
        assert_eq!(map.count_paths(place(from), &mut []), Ok(0));
        return;
    };
    assert_eq!(map.distance(place(from)), Ok(moves), "{from:?} in {puzzle:?}");

    let best: Vec<Square> = puzzle.best_moves(from).into_iter().map(&place).collect();
    let in_order = puzzle.leaper().moves(board, place(from)).filter(|next| best.contains(next));
    assert!(map.best_moves(place(from)).unwrap().eq(in_order), "{from:?} in {puzzle:?}");
    assert_eq!(map.best_moves(place(from)).unwrap().count(), best.len());

    let mut at = place(from);
    for (next, left) in map.path(at).unwrap().zip((0..moves).rev()) {
        assert_eq!(map.best_moves(at).unwrap().next(), Some(next));
        assert_eq!((map.next_move(at), map.distance(next)), (Ok(Some(next)), Ok(left)));
        at = next;
    }
    assert_eq!(map.path(place(from)).unwrap().count() as u64, moves);
    assert!(puzzle.goals.iter().any(|&goal| place(goal) == at) && map.next_move(at) == Ok(None));

    let mut scratch = vec![(corner, 77); board.squares().count()];
    let expected = u64::try_from(routes).map_err(|_| CountError::Overflow);
    assert_eq!(map.count_paths(place(from), &mut scratch), expected, "{from:?} in {puzzle:?}");
}

#[test]
fn searched_maps_of_any_piece_among_random_obstacles() {
    let mut rng = Rng::with_seed(17);
    let (mut blocked_starts, mut blocked_goals) = (0, 0);
    for _ in 0..1500 {
        let puzzle = Puzzle::random(&mut rng, 24, 24);
        let corner = support::placements(puzzle.width, puzzle.height)[rng.usize(..6)];
        let (board, place) = support::placed(corner, puzzle.width, puzzle.height);
        let mut memory: Vec<u32> =
            (0..Search::words(board).unwrap()).map(|_| rng.u32(..)).collect();
        let mut search = Search::new(board, puzzle.leaper(), &mut memory).unwrap();
        let goals: Vec<Square> = puzzle.goals.iter().copied().map(&place).collect();
        let blocked = |at: Square| {
            assert!(board.contains(at), "asked about {at}");
            puzzle.is_blocked((at.x - corner.x, at.y - corner.y))
        };
        for limit in [rng.u64(..6), u64::MAX, 1000] {
            let map = match limit {
                u64::MAX => search.map(&goals, blocked).unwrap(),
                _ => search.map_within(&goals, limit, blocked).unwrap(),
            };
            let starts = [(); 3].map(|()| puzzle.point(&mut rng));
            for &from in starts.iter().chain(puzzle.goals.first()) {
                check(&map, &puzzle, corner, limit, from);
                blocked_starts += u32::from(puzzle.is_blocked(from));
            }
        }
        blocked_goals += puzzle.goals.iter().filter(|&&goal| puzzle.is_blocked(goal)).count();
    }
    assert!(blocked_starts > 1000 && blocked_goals > 100);
}

#[test]
fn a_formula_makes_a_map_just_where_it_answers_from_every_square() {
    let (mut rng, mut cramped) = (Rng::with_seed(18), 0);
    for _ in 0..2500 {
        let mut puzzle = Puzzle::random(&mut rng, 70, 12);
        let goal = puzzle.point(&mut rng);
        (puzzle.goals, puzzle.blocked) = (vec![goal], Vec::new());
        let corner = support::placements(puzzle.width, puzzle.height)[rng.usize(..6)];
        let (board, place) = support::placed(corner, puzzle.width, puzzle.height);
        let (leaper, limit) = (puzzle.leaper(), rng.u64(..6));

        let near = leaper.map_within(board, place(goal), limit).unwrap();
        let whole = leaper.map(board, place(goal));
        if let Err(error) = whole {
            assert_eq!(error, LeaperError::NeedsSearch);
            let ((a, b), (width, height)) = (puzzle.piece, (puzzle.width, puzzle.height));
            assert!(width.min(height) < 2 * b || width.max(height) < a + 2 * b, "{puzzle:?}");
            assert!(width > 32 && b > 3, "{puzzle:?}");
            cramped += 1;
        }
        for from in [(); 4].map(|()| puzzle.point(&mut rng)) {
            check(&near, &puzzle, corner, limit, from);
            if let Ok(map) = &whole {
                check(map, &puzzle, corner, u64::MAX, from);
            }
        }
    }
    assert!(cramped > 30);
}

#[test]
fn the_knights_map_agrees_with_its_board() {
    let mut scratch = vec![(Square::default(), 0); 1000];
    for (board, from, to) in support::queries(17).take(5000) {
        let map = Leaper::KNIGHT.map(board, to).unwrap();
        assert_eq!(map.distance(from), board.distance(from, to).map(u64::from));
        assert_eq!(map.next_move(from), board.next_move(from, to));
        if board.distance(from, to).is_ok_and(|moves| moves < 100) {
            assert!(map.best_moves(from).unwrap().eq(board.best_moves(from, to).unwrap()));
            assert_eq!(map.count_paths(from, &mut scratch), board.count_paths(from, to));
        }
    }
}

#[test]
fn a_count_is_exact_on_both_sides_of_overflow() {
    let (board, blocked) = (Board::new(150, 100).unwrap(), |(x, y): Point| (x, y) == (5, 5));
    let mut memory = vec![0; Search::words(board).unwrap()];
    let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
    let map = search.map(&[Square::new(0, 0)], |at| blocked(at.into())).unwrap();
    let expected = Bfs::avoiding((1, 2), 150, 100, (0, 0), blocked);
    let (mut scratch, mut seen) = (vec![(Square::default(), 0); 2000], [0; 2]);
    for from in oracle::squares(150, 100).filter(|&at| matches!(expected.routes(at) >> 63, 1..4)) {
        let routes = u64::try_from(expected.routes(from)).map_err(|_| CountError::Overflow);
        assert_eq!(map.count_paths(from.into(), &mut scratch), routes, "{from:?}");
        seen[usize::from(routes.is_ok())] += 1;
    }
    assert!(seen[0] > 20 && seen[1] > 20, "{seen:?}");
}

#[test]
fn too_little_scratch_is_an_error_and_never_a_smaller_count() {
    let map = Leaper::KNIGHT.map(Board::CHESS, Square::new(7, 7)).unwrap();
    let count = |length| map.count_paths(Square::new(0, 0), &mut vec![Default::default(); length]);
    let enough = (0..=64).find(|&length| count(length).is_ok()).unwrap();
    assert!(enough > 8 && (0..enough).all(|it| count(it) == Err(CountError::MemoryTooSmall)));
    assert!((enough..=64).all(|length| count(length) == Ok(108)));
}

#[test]
fn a_square_off_the_board_is_an_error() {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).unwrap();
    let (on, off) = (Square::new(0, 0), Square::new(-1, 2));
    assert_eq!(search.map(&[on, off], |_| false).err(), Some(DistanceError::OffBoard));
    assert_eq!(Leaper::ZEBRA.map(Board::CHESS, off).err(), Some(LeaperError::OffBoard));
    let searched = search.map(&[on], |_| false).unwrap();
    for map in [searched, Leaper::ZEBRA.map(Board::CHESS, on).unwrap()] {
        assert_eq!(map.distance(off), Err(DistanceError::OffBoard));
        assert_eq!(map.next_move(off), Err(DistanceError::OffBoard));
        assert_eq!(map.count_paths(off, &mut []), Err(CountError::OffBoard));
    }
}

#[test]
fn a_limit_spares_the_rest_of_a_huge_board() {
    for (width, height) in [(2000, 2000), (400_000, 10), (10, 400_000)] {
        let (board, _) = support::placed(Square::default(), width, height);
        let mut memory = vec![7; Search::words(board).unwrap()];
        let (goal, asked) = (Square::new(width / 2, height / 2), Cell::new(0));
        let counted = |_| asked.replace(asked.get() + 1) == 5;
        let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
        let map = search.map_within(&[goal], 3, counted).unwrap();
        assert_eq!(map.distance(Square::new(goal.x + 1, goal.y)), Ok(3));
        assert_eq!(map.distance(board.max()), Err(DistanceError::Unreachable));
        assert!(asked.get() <= 13 * 13);
        assert!(memory.iter().filter(|&&word| word != 7).count() < 4000);
    }
}

#[test]
fn the_longest_steps_fit() {
    let board = Board::new(131_071, 3).unwrap();
    let mut memory = vec![1; Search::words(board).unwrap()];
    let mut search = Search::new(board, Leaper::new(1, u16::MAX).unwrap(), &mut memory).unwrap();
    let map = search.map_within(&[Square::new(131_070, 0)], 9, |_| false).unwrap();
    assert!(map.path(Square::new(0, 0)).unwrap().eq([(65_535, 1), (131_070, 0)].map(Square::from)));
}

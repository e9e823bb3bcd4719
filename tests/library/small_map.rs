//! `SmallMap`, against a separate search.

use fastrand::Rng;
use knight_distance::{
    Board, CountError, DistanceError, FillError, Leaper, Search, SmallMap, Square,
};

use crate::support::Puzzle;
use crate::support::oracle::{self, Point};

pub fn small((x, y): Point) -> (u8, u8) {
    (x.try_into().unwrap(), y.try_into().unwrap())
}

fn fill<const W: usize, const H: usize>(
    map: &mut SmallMap<W, H>,
    puzzle: &Puzzle,
) -> Result<(), FillError> {
    map.fill(&puzzle.goals.iter().copied().map(small).collect::<Vec<_>>(), &puzzle.bits())
}

fn check<const W: usize, const H: usize>(map: &SmallMap<W, H>, puzzle: &Puzzle, from: Point) {
    let (moves, routes) = puzzle.solve(from);
    let moves = moves.map(|moves| u8::try_from(moves).unwrap()).ok_or(DistanceError::Unreachable);
    assert_eq!(map.distance(small(from)), moves, "{from:?} in {puzzle:?}");

    let board =
        Board::spanning(Square::new(0, 0), Square::new(puzzle.width - 1, puzzle.height - 1));
    let best = puzzle.best_moves(from);
    let in_order = puzzle.leaper().moves(board, from.into()).map(|next| (next.x, next.y));
    let best: Vec<(u8, u8)> = in_order.filter(|next| best.contains(next)).map(small).collect();
    assert_eq!(
        map.next_move(small(from)),
        moves.map(|_| best.first().copied()),
        "{from:?} in {puzzle:?}"
    );
    assert_eq!(
        map.best_moves(small(from)).map(Vec::from_iter),
        moves.map(|_| best),
        "{from:?} in {puzzle:?}"
    );

    let mut at = small(from);
    assert_eq!(map.path(at).map(Iterator::count), moves.map(usize::from));
    for next in map.path(at).into_iter().flatten() {
        assert_eq!(map.next_move(at), Ok(Some(next)), "{from:?} in {puzzle:?}");
        at = next;
    }

    let routes = u32::try_from(routes).map_err(|_| CountError::Overflow);
    assert_eq!(map.count_paths(small(from)), routes, "{from:?} in {puzzle:?}");
}

fn check_random<const W: usize, const H: usize>(rounds: u32) {
    let mut rng = Rng::with_seed(18);
    let (width, height) = (W.try_into().unwrap(), H.try_into().unwrap());
    for _ in 0..rounds {
        let mut puzzle = Puzzle::sized(&mut rng, width, height);
        let mut map = SmallMap::<W, H>::new(puzzle.leaper());
        // The second fill must leave nothing of the first.
        for _ in 0..2 {
            puzzle = Puzzle { piece: puzzle.piece, ..Puzzle::sized(&mut rng, width, height) };
            fill(&mut map, &puzzle).unwrap();
            let starts = [(); 3].map(|()| puzzle.point(&mut rng));
            for &from in starts.iter().chain(puzzle.goals.first()).chain(puzzle.blocked.first()) {
                check(&map, &puzzle, from);
            }
        }
    }
}

#[test]
fn any_piece_among_random_obstacles() {
    // Each side of the line between ranks and sweeps.
    check_random::<8, 1>(50);
    check_random::<8, 5>(200);
    check_random::<8, 9>(100);
    check_random::<7, 8>(100);
    check_random::<1, 1>(10);
    check_random::<3, 3>(100);
    check_random::<8, 8>(500);
    check_random::<13, 5>(300);
    check_random::<1, 40>(100);
    check_random::<30, 31>(30);
    check_random::<200, 3>(30);
}

#[test]
fn every_piece_with_steps_to_8_on_a_chessboard() {
    for piece in (1..=8).flat_map(|long| (0..=long).map(move |short| (short, long))) {
        let puzzle =
            Puzzle { piece, width: 8, height: 8, blocked: Vec::new(), goals: vec![(0, 0), (7, 6)] };
        let mut map = SmallMap::<8, 8>::new(puzzle.leaper());
        fill(&mut map, &puzzle).unwrap();
        oracle::squares(8, 8).for_each(|from| check(&map, &puzzle, from));
    }
}

#[test]
fn the_giraffe_on_a_chessboard_agrees_with_search_for_every_pair() {
    let mut map = SmallMap::<8, 8>::new(Leaper::GIRAFFE);
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::GIRAFFE, &mut memory).unwrap();
    for to in oracle::squares(8, 8) {
        let puzzle =
            Puzzle { piece: (1, 4), width: 8, height: 8, blocked: Vec::new(), goals: vec![to] };
        map.fill(&[small(to)], &[]).unwrap();
        let large = search.map(&[to.into()], |_| false).unwrap();
        for from in oracle::squares(8, 8) {
            check(&map, &puzzle, from);
            let next = large.next_move(from.into()).unwrap().map(|at| small((at.x, at.y)));
            assert_eq!(map.next_move(small(from)), Ok(next), "{from:?} to {to:?}");
        }
    }
}

#[test]
fn the_largest_board_with_steps_up_to_its_side_and_beyond() {
    for piece in [(1, 2), (127, 128), (1, 254), (254, 254), (0, 255), (1, 256), (2, 65_535)] {
        let goals = vec![(254, 254), (0, 254)];
        let puzzle = Puzzle { piece, width: 255, height: 255, blocked: vec![(1, 2)], goals };
        let mut map = SmallMap::<255, 255>::new(puzzle.leaper());
        let filled = fill(&mut map, &puzzle);
        let search = |goal| oracle::Bfs::avoiding(piece, 255, 255, goal, |at| at == (1, 2));
        let searches = [search(puzzle.goals[0]), search(puzzle.goals[1])];
        let nearest = |at| searches.iter().filter_map(|search| search.to(at)).min();
        let fits = oracle::squares(255, 255).filter_map(nearest).all(|moves| moves <= 252);
        assert_eq!(filled, if fits { Ok(()) } else { Err(FillError::TooFar) }, "{piece:?}");
        for from in [(0, 0), (253, 0), (254, 254), (127, 126)].into_iter().filter(|_| fits) {
            check(&map, &puzzle, from);
        }
    }
}

#[test]
fn the_farthest_square_that_fits_and_one_beyond() {
    let wazir = Leaper::new(0, 1).unwrap();
    let mut map = SmallMap::<255, 1>::new(wazir);
    assert_eq!(map.fill(&[(2, 0)], &[]), Ok(()));
    assert_eq!(map.distance((254, 0)), Ok(252));
    assert_eq!(map.fill(&[(1, 0)], &[]), Err(FillError::TooFar));

    // A blocked start may be one move farther than any free square.
    let mut blocked = [0; 32];
    blocked[31] = 1 << 6;
    assert_eq!(map.fill(&[(1, 0)], &blocked), Ok(()));
    assert_eq!((map.distance((254, 0)), map.count_paths((254, 0))), (Ok(253), Ok(1)));
}

#[test]
fn counts_on_both_sides_of_overflow() {
    let puzzle =
        Puzzle { piece: (0, 1), width: 20, height: 20, blocked: Vec::new(), goals: vec![(0, 0)] };
    let mut map = SmallMap::<20, 20>::new(puzzle.leaper());
    fill(&mut map, &puzzle).unwrap();
    oracle::squares(20, 20).for_each(|from| check(&map, &puzzle, from));
    assert_eq!(map.count_paths((17, 17)), Ok(2_333_606_220));
    assert_eq!(map.count_paths((17, 18)), Err(CountError::Overflow));
    assert!(CountError::Overflow.to_string().ends_with("64 bits, or 32 on a small map"));
}

#[test]
fn nothing_is_reachable_before_a_fill_or_after_a_failed_one() {
    let is_empty = |map: &SmallMap<255, 2>| {
        let mut squares = oracle::squares(255, 2).map(small);
        squares.all(|from| map.distance(from) == Err(DistanceError::Unreachable))
    };
    let mut map = SmallMap::new(Leaper::new(0, 1).unwrap());
    assert!(is_empty(&map));
    for (goals, bytes, error) in [
        ([(100, 0), (255, 0)], 0, FillError::OffBoard),
        ([(100, 0), (0, 2)], 64, FillError::OffBoard),
        ([(100, 0); 2], 63, FillError::TooFewBytes),
        ([(100, 0); 2], 65, FillError::TooManyBytes),
        ([(0, 0); 2], 64, FillError::TooFar),
    ] {
        assert_eq!(map.fill(&[(99, 1)], &[0; 64]), Ok(()));
        assert_eq!(map.fill(&goals, &[0; 65][..bytes]), Err(error));
        assert!(is_empty(&map), "after {error:?}");
    }
}

#[test]
fn a_bitboard_may_be_padded_but_a_byte_a_square_is_refused() {
    let mut chess = SmallMap::<8, 8>::new(Leaper::KNIGHT);
    assert_eq!(chess.fill(&[(7, 7)], &[0; 64]), Err(FillError::TooManyBytes));
    assert_eq!(chess.fill(&[(7, 7)], &[0; 9]), Err(FillError::TooManyBytes));
    let mut shogi = SmallMap::<9, 9>::new(Leaper::KNIGHT);
    assert_eq!(shogi.fill(&[(7, 7)], &0_u128.to_le_bytes()), Ok(()));
    assert_eq!(shogi.fill(&[(7, 7)], &[0; 17]), Err(FillError::TooManyBytes));
}

#[test]
fn squares_off_the_board_are_errors() {
    let mut map = SmallMap::<5, 4>::new(Leaper::KNIGHT);
    map.fill(&[(4, 3)], &[]).unwrap();
    for from in [(5, 0), (0, 4), (255, 255)] {
        assert_eq!(map.distance(from), Err(DistanceError::OffBoard));
        assert_eq!(map.next_move(from), Err(DistanceError::OffBoard));
        assert_eq!(map.count_paths(from), Err(CountError::OffBoard));
    }
}

#[test]
fn the_compiler_fills_and_reads_a_map() {
    const MAZE: SmallMap<8, 8> = {
        let mut map = SmallMap::new(Leaper::KNIGHT);
        assert!(map.fill(&[(7, 7)], &(1_u64 << 10).to_le_bytes()).is_ok());
        map
    };
    let answers = const { (MAZE.distance((0, 0)), MAZE.next_move((0, 0))) };
    assert_eq!(answers, (MAZE.distance((0, 0)), MAZE.next_move((0, 0))));
    let puzzle =
        Puzzle { piece: (1, 2), width: 8, height: 8, blocked: vec![(2, 1)], goals: vec![(7, 7)] };
    oracle::squares(8, 8).for_each(|from| check(&MAZE, &puzzle, from));
    assert_eq!(size_of_val(&MAZE), 64 + 2);
}

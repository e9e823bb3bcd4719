//! Whole maps against a separate search, on boards that take each of a desktop's floods.

use std::cell::Cell;

use fastrand::Rng;
use knight_distance::{Board, DistanceError, Leaper, Search, Square, UNREACHABLE};

use crate::support::oracle::{self, Bfs, Point};
use crate::support::{self, snake};

/// One of each kind that is flooded in bitboards: the knight, a piece that keeps to a colour,
/// the longest steps, and a piece that keeps to every other file.
const PIECES: [Point; 6] = [(1, 2), (1, 3), (2, 3), (1, 4), (6, 7), (2, 4)];

struct Ground<'walls> {
    piece: Point,
    corner: Square,
    width: i32,
    height: i32,
    /// Rank by rank.
    walls: &'walls [bool],
}

impl Ground<'_> {
    /// This panics for a square off the board.
    fn is_blocked(&self, (x, y): Point) -> bool {
        assert!((0..self.width).contains(&x), "asked about {x},{y}");
        self.walls[usize::try_from(y * self.width + x).unwrap()]
    }

    /// Checks the map's array and its reading of each square. Returns the questions to `blocked`.
    fn check(&self, goals: &[Point], limit: u32) -> usize {
        let &Ground { piece, corner, width, height, .. } = self;
        let name = format!("{piece:?} on {width} x {height}, within {limit}");
        let (board, place) = support::placed(corner, width, height);
        let mut rng = Rng::with_seed(1);
        let mut memory: Vec<_> = (0..Search::words(board).unwrap()).map(|_| rng.u32(..)).collect();
        let leaper = Leaper::new(piece.0.try_into().unwrap(), piece.1.try_into().unwrap()).unwrap();
        let mut search = Search::new(board, leaper, &mut memory).unwrap();

        let asked = Cell::new(0);
        let blocked = |at: Square| {
            asked.set(asked.get() + 1);
            self.is_blocked((at.x - corner.x, at.y - corner.y))
        };
        let squares: Vec<Square> = goals.iter().copied().map(&place).collect();
        let map = match limit {
            u32::MAX => search.map(&squares, blocked).unwrap(),
            _ => search.map_within(&squares, limit.into(), blocked).unwrap(),
        };
        let mut written = vec![77; self.walls.len()];
        map.write_distances(&mut written).unwrap();

        let free_goals = goals.iter().filter(|&&goal| !self.is_blocked(goal));
        let from = |&goal| Bfs::avoiding(piece, width, height, goal, |at| self.is_blocked(at));
        let searches: Vec<Bfs> = free_goals.map(from).collect();
        for (at, written) in oracle::squares(width, height).zip(written) {
            let moves = searches.iter().filter_map(|it| it.to(at)).min().filter(|&it| it <= limit);
            assert_eq!(written, moves.unwrap_or(UNREACHABLE), "{at:?}, {name}");
            if goals.contains(&at) || !self.is_blocked(at) {
                let moves = if goals.contains(&at) { Some(0) } else { moves.map(u64::from) };
                assert_eq!(map.distance(place(at)).ok(), moves, "{at:?}, {name}");
            }
        }
        asked.get()
    }
}

fn check_at_random(rng: &mut Rng, piece: Point, width: i32, height: i32) {
    let share = [0, 20, 50, 65][rng.usize(..4)];
    let walls: Vec<bool> = (0..width * height).map(|_| rng.u8(..100) < share).collect();
    let corner = support::placements(width, height)[rng.usize(..6)];
    let count = [1, 1, 1, 2, 5, 0][rng.usize(..6)];
    let goals: Vec<Point> = (0..count).map(|_| (rng.i32(0..width), rng.i32(0..height))).collect();
    let limit = if rng.u8(..3) == 0 { rng.u32(..20) } else { u32::MAX };
    let asked = Ground { piece, corner, width, height, walls: &walls }.check(&goals, limit);
    // A map with a limit may start square by square, and ask about those again.
    let again = if limit == u32::MAX { 0 } else { walls.len() / 19 + 72 };
    assert!(asked <= walls.len() + goals.len() + again, "{piece:?} on {width} x {height}");
}

#[test]
fn every_width_to_70_matches_a_search() {
    let mut rng = Rng::with_seed(27);
    for (width, piece) in (1..=70).flat_map(|width| PIECES.map(|piece| (width, piece))) {
        for height in [width, rng.i32(1..12), rng.i32(1..100)] {
            check_at_random(&mut rng, piece, width, height);
        }
    }
}

#[test]
fn every_piece_with_steps_to_9_matches_a_search() {
    let mut rng = Rng::with_seed(30);
    for piece in (1..=9).flat_map(|long| (0..=long).map(move |short| (short, long))) {
        for side in [8, 16, 32, 41, 64] {
            let height = side - rng.i32(0..3);
            check_at_random(&mut rng, piece, side, height);
        }
    }
}

#[test]
fn corridors_and_open_ground_match_a_search_for_pieces_with_four_moves() {
    let mut rng = Rng::with_seed(38);
    for (piece, side) in
        [(0, 1), (1, 1), (0, 2)].into_iter().flat_map(|it| [8, 13, 32, 45].map(|side| (it, side)))
    {
        let route = snake(piece, side, side);
        assert!(check_snake(piece, (side, side), &route, route.len() - 1) <= 1);
        (0..10).for_each(|_| check_at_random(&mut rng, piece, side, side + 3));
    }
}

#[test]
fn every_square_may_be_a_goal_twice() {
    for (width, height) in [(8, 8), (30, 20), (46, 40)] {
        let board = Board::new(width, height).unwrap();
        let mut memory = vec![7; Search::words(board).unwrap()];
        let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
        let goals: Vec<Square> = board.squares().chain(board.squares()).collect();
        let map = search.map(&goals, |at| at.x == 3).unwrap();
        assert!(board.squares().all(|at| map.distance(at) == Ok(0)));
    }
}

/// Checks the maze of a snake's first moves, and returns the questions for each of its squares.
fn check_snake(piece: Point, (width, height): Point, route: &[Point], moves: usize) -> usize {
    assert!(route.len() > moves, "{piece:?} winds only {} moves on {width}", route.len() - 1);
    let mut walls = vec![true; usize::try_from(width * height).unwrap()];
    for (x, y) in &route[..=moves] {
        walls[usize::try_from(y * width + x).unwrap()] = false;
    }
    let ground = Ground { piece, corner: Square::default(), width, height, walls: &walls };
    ground.check(&route[..1], u32::MAX).saturating_sub(1).div_ceil(walls.len())
}

/// A mark is the distance plus 3, and the ring after the last may take one too.
#[test]
fn winding_mazes_on_both_sides_of_each_width_of_mark_are_flooded_once() {
    let sides = [(32, 512), (64, 800), (40, 640), (40, 640), (64, 720), (80, 1040)];
    for (piece, (small, large)) in PIECES.into_iter().zip(sides) {
        for (side, lengths) in
            [(small, 251..254), (40.max(small), 251..254), (large, 65_532..65_534)]
        {
            let route = snake(piece, side, side);
            for moves in lengths {
                assert_eq!(check_snake(piece, (side, side), &route, moves), 1, "{piece:?}, {side}");
            }
        }
    }
}

#[test]
fn the_longest_snakes_of_small_boards_match_a_search() {
    for (piece, side) in PIECES.into_iter().flat_map(|piece| [8, 16, 32].map(|it| (piece, it))) {
        let route = snake(piece, side, side);
        assert!(check_snake(piece, (side, side), &route, route.len() - 1) <= 1);
    }
}

/// The tiles of this board have room for marks of one byte.
#[test]
#[cfg(desktop)]
fn a_route_that_outgrows_its_marks_is_flooded_again() {
    let route = snake((1, 2), 9, 200);
    assert_eq!(check_snake((1, 2), (9, 200), &route, 251), 1);
    assert_eq!(check_snake((1, 2), (9, 200), &route, 253), 2);
}

#[test]
fn a_goal_that_is_shut_in_spares_the_rest_of_a_large_board() {
    let ring = |(x, y): Point| (x - 250).abs().max((y - 250).abs());
    let walls: Vec<bool> =
        oracle::squares(500, 500).map(|at| (9..16).contains(&ring(at))).collect();
    for piece in PIECES {
        let corner = Square::default();
        let ground = Ground { piece, corner, width: 500, height: 500, walls: &walls };
        assert!(ground.check(&[(250, 250)], u32::MAX) < 2000, "{piece:?}");
    }
}

#[test]
fn a_goal_off_the_board_is_an_error() {
    let board = Board::new(64, 64).unwrap();
    let mut memory = vec![0; Search::words(board).unwrap()];
    let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
    for goal in [(64, 0), (0, 64), (-1, 3)] {
        let error = search.map(&[Square::new(1, 1), goal.into()], |_| false).unwrap_err();
        assert_eq!(error, DistanceError::OffBoard);
    }
}

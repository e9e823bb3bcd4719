//! A piece, a board with obstacles, and goals, with the separate search's answers.

use fastrand::Rng;
use knight_distance::Leaper;

use super::oracle::{self, Bfs, Point};

#[derive(Debug)]
pub struct Puzzle {
    /// The shorter step first.
    pub piece: Point,
    pub width: i32,
    pub height: i32,
    /// Sorted.
    pub blocked: Vec<Point>,
    pub goals: Vec<Point>,
}

impl Puzzle {
    /// With sides up to these, and up to three goals, which may be blocked or the same.
    pub fn random(rng: &mut Rng, width: i32, height: i32) -> Puzzle {
        let (width, height) = (rng.i32(1..=width), rng.i32(1..=height));
        Puzzle::sized(rng, width, height)
    }

    pub fn sized(rng: &mut Rng, width: i32, height: i32) -> Puzzle {
        let long = rng.i32(1..7);
        let piece = if rng.bool() { (1, 2) } else { (rng.i32(0..=long), long) };
        let share = [0, rng.u8(..40), rng.u8(..70)][rng.usize(..3)];
        let mut blocked: Vec<_> =
            oracle::squares(width, height).filter(|_| rng.u8(..100) < share).collect();
        blocked.sort_unstable();
        let mut puzzle = Puzzle { piece, width, height, blocked, goals: Vec::new() };
        let goals = [1, 1, 1, 2, 2, 3, 3, 0][rng.usize(..8)];
        puzzle.goals = (0..goals).map(|_| puzzle.point(rng)).collect();
        puzzle
    }

    pub fn point(&self, rng: &mut Rng) -> Point {
        (rng.i32(0..self.width), rng.i32(0..self.height))
    }

    pub fn leaper(&self) -> Leaper {
        Leaper::new(self.piece.0.try_into().unwrap(), self.piece.1.try_into().unwrap()).unwrap()
    }

    pub fn is_blocked(&self, point: Point) -> bool {
        self.blocked.binary_search(&point).is_ok()
    }

    /// A bit for each square that is blocked. Any spare bits are set, since they must mean nothing.
    pub fn bits(&self) -> Vec<u8> {
        let squares = usize::try_from(self.width * self.height).unwrap();
        let mut bytes = vec![u8::MAX; squares.div_ceil(8)];
        for (number, square) in oracle::squares(self.width, self.height).enumerate() {
            bytes[number / 8] ^= u8::from(!self.is_blocked(square)) << (number % 8);
        }
        bytes
    }

    /// The distance to the nearest goals, and the number of routes to them. It searches from
    /// the start, where the library searches from the goals.
    pub fn solve(&self, from: Point) -> (Option<u32>, u128) {
        let search =
            Bfs::avoiding(self.piece, self.width, self.height, from, |it| self.is_blocked(it));
        let moves = self.goals.iter().filter_map(|&goal| search.to(goal)).min();
        let mut nearest: Vec<_> = self.goals.iter().filter(|&&it| search.to(it) == moves).collect();
        nearest.sort_unstable();
        nearest.dedup();
        (moves, nearest.into_iter().map(|&goal| search.routes(goal)).sum())
    }

    /// The free squares one move away that are one move nearer.
    pub fn best_moves(&self, (x, y): Point) -> Vec<Point> {
        let Some(left) = self.solve((x, y)).0.and_then(|moves| moves.checked_sub(1)) else {
            return Vec::new();
        };
        let on_board =
            |&(x, y): &Point| (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let landings = oracle::leaps_of(self.piece).into_iter().map(|(a, b)| (x + a, y + b));
        let free = landings.filter(on_board).filter(|&next| !self.is_blocked(next));
        free.filter(|&next| self.solve(next).0 == Some(left)).collect()
    }
}

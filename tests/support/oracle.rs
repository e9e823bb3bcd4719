//! Answers that share no code with the library or its generator.

use std::collections::{BTreeSet, VecDeque};
// The tests of the C interface mount this file inside the `no_std` library.
use std::vec::Vec;

/// Bare coordinates, so that nothing here depends on the crate under test.
pub type Point = (i32, i32);

/// The eight knight moves.
pub fn leaps() -> impl Iterator<Item = Point> {
    leaps_of((1, 2)).into_iter()
}

/// The moves of a piece, each once.
pub fn leaps_of((a, b): Point) -> Vec<Point> {
    let signs = |(x, y): Point| [(x, y), (x, -y), (-x, y), (-x, -y)];
    let leaps: BTreeSet<_> = [(a, b), (b, a)].into_iter().flat_map(signs).collect();
    leaps.into_iter().collect()
}

/// The squares of a board from 0,0, row by row.
pub fn squares(width: i32, height: i32) -> impl Iterator<Item = Point> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The distances from one square, and the numbers of routes, by breadth-first search.
pub struct Bfs {
    width: i32,
    height: i32,
    moves: Vec<Option<u32>>,
    routes: Vec<u128>,
}

impl Bfs {
    /// For a knight on an empty board.
    pub fn new(width: i32, height: i32, from: Point) -> Bfs {
        Bfs::avoiding((1, 2), width, height, from, |_| false)
    }

    pub fn avoiding(
        piece: Point,
        width: i32,
        height: i32,
        from: Point,
        blocked: impl Fn(Point) -> bool,
    ) -> Bfs {
        let moves = squares(width, height).map(|at| (at == from).then_some(0)).collect();
        let routes = squares(width, height).map(|at| (at == from).into()).collect();
        let mut search = Bfs { width, height, moves, routes };
        let leaps = leaps_of(piece);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some(((x, y), moves)) = queue.pop_front() {
            let routes = search.routes((x, y));
            for next in leaps.iter().map(|(a, b)| (x + a, y + b)) {
                let Some(index) = search.index(next).filter(|_| !blocked(next)) else { continue };
                if search.moves[index].is_none() {
                    search.moves[index] = Some(moves + 1);
                    queue.push_back((next, moves + 1));
                }
                if search.moves[index] == Some(moves + 1) {
                    search.routes[index] = search.routes[index].saturating_add(routes);
                }
            }
        }
        search
    }

    /// The squares that have a distance, row by row.
    pub fn reached(&self) -> impl Iterator<Item = Point> {
        squares(self.width, self.height).filter(|&square| self.to(square).is_some())
    }

    /// The number of shortest routes to a square, or `u128::MAX` if there are more.
    pub fn routes(&self, square: Point) -> u128 {
        self.index(square).map_or(0, |index| self.routes[index])
    }

    /// `None` for a square that is unreachable or off the board.
    pub fn to(&self, square: Point) -> Option<u32> {
        self.moves[self.index(square)?]
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        usize::try_from(y * self.width + x).ok().filter(|_| inside)
    }
}

/// Every pair of squares on a board, with its distance.
pub fn all_pairs(width: i32, height: i32) -> impl Iterator<Item = (Point, Point, Option<u32>)> {
    squares(width, height).flat_map(move |from| {
        let search = Bfs::new(width, height, from);
        squares(width, height).map(move |to| (from, to, search.to(to)))
    })
}

/// The plane distance of an offset of any size: a search on an open board for a
/// small one, and for a large one the fewest moves that cover the ground and
/// end on the right colour. `tests/library/plane.rs` checks the second against the first.
pub fn plane(x: u64, y: u64) -> u64 {
    if x.max(y) < 5 {
        let at = |offset| 10 + i32::try_from(offset).expect("a small offset");
        return Bfs::new(25, 25, (10, 10)).to((at(x), at(y))).expect("an open board").into();
    }
    let (long, sum) = (u128::from(x.max(y)), u128::from(x) + u128::from(y));
    let least = long.div_ceil(2).max(sum.div_ceil(3));
    u64::try_from(least + (least + sum) % 2).expect("two thirds of an offset")
}

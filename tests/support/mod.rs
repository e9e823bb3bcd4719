//! What the library's tests share.

pub mod notation;
pub mod oracle;
mod puzzle;
mod snake;

use fastrand::Rng;
use knight_distance::{Board, Square};
pub use puzzle::Puzzle;
pub use snake::snake;

/// A board of the given sides, and a map onto it from the same board at 0,0.
pub fn placed(
    corner: Square,
    width: i32,
    height: i32,
) -> (Board, impl Fn(oracle::Point) -> Square) {
    let place = move |(x, y)| Square::new(corner.x + x, corner.y + y);
    (Board::spanning(corner, place((width - 1, height - 1))), place)
}

/// Lowest corners that put a board at the origin, across it, and in each corner of `i32`.
pub fn placements(width: i32, height: i32) -> [Square; 6] {
    let (left, right) = (i32::MIN, i32::MAX - (width - 1));
    let (bottom, top) = (i32::MIN, i32::MAX - (height - 1));
    [(0, 0), (-2, -1), (left, bottom), (left, top), (right, bottom), (right, top)].map(Square::from)
}

/// A coordinate from `min` to `max`, often near one of them or near `other`.
fn coordinate(rng: &mut Rng, min: i32, max: i32, other: i32) -> i32 {
    let anchor = [min, max, other, other, rng.i32(min..=max)][rng.usize(..5)];
    let spread = [1, 3, 7][rng.usize(..3)];
    anchor.saturating_add(rng.i32(-spread..=spread)).clamp(min, max)
}

/// A square on the board, drawn towards its edges, its corners and `other`.
pub fn square(rng: &mut Rng, board: Board, other: Square) -> Square {
    let (min, max) = (board.min(), board.max());
    Square::new(coordinate(rng, min.x, max.x, other.x), coordinate(rng, min.y, max.y, other.y))
}

/// Seeded queries on boards drawn towards strips and the ends of `i32`.
pub fn queries(seed: u64) -> impl Iterator<Item = (Board, Square, Square)> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let corner = square(&mut rng, Board::MAX, Square::default());
        let board = Board::spanning(corner, square(&mut rng, Board::MAX, corner));
        let from = square(&mut rng, board, corner);
        (board, from, square(&mut rng, board, from))
    })
}

/// The squares one move away that fit `i32`.
pub fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    oracle::leaps().filter_map(move |(x, y)| {
        Some(Square::new(square.x.checked_add(x)?, square.y.checked_add(y)?))
    })
}

//! Blocked squares, and the boards that a search can take.

mod grid;

use knight_distance::{Board, Square};

use crate::ground::Ground;
use crate::place::{Point, to_square};
pub use grid::Grid;

/// The most squares on a board that is searched.
pub const SEARCH_LIMIT: u64 = 4096 * 4096;

/// A value for each square of a board that can be searched.
pub struct Layer<T> {
    board: Board,
    values: Vec<T>,
}

#[derive(Default)]
pub struct Obstacles(Option<Layer<bool>>);

/// The ground's board if a search can take it. `subject` says what needs one.
pub fn searchable(ground: Ground, subject: &str) -> Result<Board, String> {
    let fits = |board: &Board| board.width().saturating_mul(board.height()) <= SEARCH_LIMIT;
    ground.board().filter(fits).ok_or_else(|| {
        format!(
            "{subject} a search, and {ground} is too large for one; give a --board or a --grid of \
             at most {SEARCH_LIMIT} squares, such as 4096 x 4096"
        )
    })
}

impl<T: Copy + Default> Layer<T> {
    #[expect(clippy::cast_possible_truncation, reason = "the board is within SEARCH_LIMIT")]
    pub fn new(board: Board) -> Layer<T> {
        Layer { board, values: vec![T::default(); (board.width() * board.height()) as usize] }
    }

    #[inline]
    fn index(&self, square: Square) -> Option<usize> {
        let min = self.board.min();
        let (right, up) = (square.x.abs_diff(min.x), square.y.abs_diff(min.y));
        let index = || u64::from(up) * self.board.width() + u64::from(right);
        self.board.contains(square).then(index)?.try_into().ok()
    }

    /// The default off the board.
    #[inline]
    pub fn get(&self, square: Square) -> T {
        self.index(square).map_or_else(T::default, |index| self.values[index])
    }

    pub fn set(&mut self, square: Square, value: T) {
        if let Some(index) = self.index(square) {
            self.values[index] = value;
        }
    }
}

impl Obstacles {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn block(&mut self, board: Board, point: Point) {
        if let Some(square) = to_square(point) {
            self.0.get_or_insert_with(|| Layer::new(board)).set(square, true);
        }
    }

    #[inline]
    pub fn blocks(&self, square: Square) -> bool {
        self.0.as_ref().is_some_and(|layer| layer.get(square))
    }

    pub fn blocks_point(&self, point: Point) -> bool {
        to_square(point).is_some_and(|square| self.blocks(square))
    }
}

//! Blocked squares, and the boards that a search can take.

mod grid;

use knight_distance::{Board, Square};

use crate::ground::Ground;
use crate::place::{Point, to_square};
pub use grid::Grid;

/// The most squares on a board that is searched.
pub const SEARCH_LIMIT: u64 = 4096 * 4096;

/// A bit for each square of a board that can be searched, unless none is blocked.
#[derive(Default)]
pub struct Obstacles(Option<(Board, Vec<u8>)>);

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

/// The byte that holds a square of the board, and the square's bit in it.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the board is within SEARCH_LIMIT")]
fn bit(board: Board, square: Square) -> (usize, u8) {
    let (right, up) = (square.x.abs_diff(board.min().x), square.y.abs_diff(board.min().y));
    let number = up as usize * board.width() as usize + right as usize;
    (number / 8, 1 << (number % 8))
}

impl Obstacles {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Blocks a point of the board.
    pub fn block(&mut self, board: Board, point: Point) {
        let Some((byte, mask)) = to_square(point).map(|square| bit(board, square)) else { return };
        let empty = || (board, vec![0; bit(board, board.max()).0 + 1]);
        self.0.get_or_insert_with(empty).1[byte] |= mask;
    }

    /// For a square of the board.
    #[inline]
    pub fn blocks(&self, square: Square) -> bool {
        self.0.as_ref().is_some_and(|(board, bytes)| {
            let (byte, mask) = bit(*board, square);
            bytes[byte] & mask != 0
        })
    }

    /// For a point of the board.
    #[inline]
    pub fn blocks_point(&self, point: Point) -> bool {
        to_square(point).is_some_and(|square| self.blocks(square))
    }
}

//! Blocked squares, and the boards that a search can take.

mod alphabet;
mod grid;
mod labels;
mod lists;
mod ranks;

use knight_distance::{Board, Search, Square};

use crate::ground::Ground;
use crate::memory;
use crate::place::{Point, to_square};
pub use alphabet::Alphabet;
pub use grid::Grid;

/// The most squares on a board that is searched.
pub const SEARCH_LIMIT: u64 = 4096 * 4096;

#[derive(Default)]
pub struct Obstacles {
    /// The lowest corner of their board, and its width.
    corner: Square,
    width: usize,
    /// Whether each square is blocked, rank by rank. It is empty if none is.
    squares: Vec<bool>,
}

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

/// Says how much memory a search takes in all.
#[expect(clippy::cast_possible_truncation, reason = "the board is within SEARCH_LIMIT")]
pub fn search_shortage(board: Board, has_obstacles: bool) -> String {
    let for_obstacles = if has_obstacles { (board.width() * board.height()) as usize } else { 0 };
    let bytes = Search::words(board).unwrap_or(0) * size_of::<u32>() + for_obstacles;
    memory::shortage(bytes, &format!("a search of {}", Ground::Board(board)))
}

impl Obstacles {
    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// Blocks a point of a board that can be searched.
    #[expect(clippy::cast_possible_truncation, reason = "the board is within SEARCH_LIMIT")]
    pub fn block(&mut self, board: Board, point: Point) -> Result<(), String> {
        if self.is_empty() {
            let (corner, width) = (board.min(), board.width() as usize);
            let squares = memory::zeroed(width * board.height() as usize, "")
                .map_err(|_| search_shortage(board, true))?;
            *self = Obstacles { corner, width, squares };
        }
        if let Some(index) = to_square(point).map(|square| self.index(square)) {
            self.squares[index] = true;
        }
        Ok(())
    }

    /// For a square of the board.
    #[inline]
    pub fn blocks(&self, square: Square) -> bool {
        self.squares.get(self.index(square)) == Some(&true)
    }

    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "no square lies below the corner")]
    fn index(&self, Square { x, y }: Square) -> usize {
        let (right, up) = (x.wrapping_sub(self.corner.x), y.wrapping_sub(self.corner.y));
        up as u32 as usize * self.width + right as u32 as usize
    }

    /// For a point of the board.
    #[inline]
    pub fn blocks_point(&self, point: Point) -> bool {
        to_square(point).is_some_and(|square| self.blocks(square))
    }
}

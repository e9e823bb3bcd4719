//! Distances on the 8 x 8 board, for programs that number its squares.
//!
//! A set of squares is a bitboard: bit 0 is a1, bit 1 is b1, and bit 63 is h8.

mod fill;

use crate::geometry::board::Board;
use crate::geometry::square::Square;

pub use fill::{best_moves, distance_avoiding, ring};

/// The distance between any two squares, numbered from a1 = 0 and b1 = 1 to h8 = 63.
///
/// The compiler evaluates it from [`Board::distance`]. Its 4 KiB are linked only
/// into programs that use it.
///
/// ```
/// use knight_distance::chess::DISTANCE;
///
/// let (a1, b2, h8) = (0, 9, 63);
/// assert_eq!(DISTANCE[a1][h8], 6);
/// assert_eq!(DISTANCE[a1][b2], 4);
/// ```
#[expect(clippy::cast_possible_truncation, reason = "no distance on this board exceeds 6")]
pub static DISTANCE: [[u8; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = ((pair / 64) as u8, (pair % 64) as u8);
        let Ok(moves) = Board::CHESS.distance(square(from), square(to)) else {
            panic!("this runs at compile time, and every pair has a route");
        };
        table[from as usize][to as usize] = moves as u8;
        pair += 1_u16;
    }
    table
};

const fn square(number: u8) -> Square {
    Square::new((number % 8) as i32, (number / 8) as i32)
}

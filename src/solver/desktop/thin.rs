//! Lines, strips and narrow boards: whole strides along the board, then one lookup.

use super::Point;
use crate::solver::table::desktop::THIN;
use crate::solver::table::layout::desktop::{RANKS, THIN_ROWS, thin_column};
use crate::solver::table::layout::{Room, STRIDE};

/// The distance, or `UNREACHABLE`, on a board that runs along x.
#[inline(always)]
#[expect(clippy::cast_possible_wrap, clippy::cast_sign_loss, reason = "NO_ROUTE is -1")]
pub const fn distance(from: Point, to: Point, last: Point) -> u32 {
    const fn rank(y: u32) -> usize {
        y as usize % RANKS
    }
    let row = THIN.rows[rank(last.1)][rank(from.1)][rank(to.1)] as usize;

    let length = from.0.abs_diff(to.0);
    let column = thin_column(length, Room::around(from.0, to.0, length, last.0));

    // Extending the sign turns `NO_ROUTE` into `UNREACHABLE` without a branch.
    let rest = THIN.entries[if row < THIN_ROWS { row } else { 0 }][column] as i8 as i32;
    (length / STRIDE as u32 * 2).wrapping_add(rest as u32) | (rest >> 31) as u32
}

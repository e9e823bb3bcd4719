//! The solver's answers, with as few branches on the squares as can be.
//!
//! A query branches on the board, which the processor predicts. It branches on the squares
//! only for one off the board, and for the few pairs that might be a corner and its diagonal
//! neighbour.
//!
//! The part that callers inline is kept small, or their own wrappers would stop inlining.

mod compact;
pub mod plane;
mod thin;

use super::reduce::Offset;
use crate::geometry::board::Board;
use crate::geometry::error::{DistanceError, UNREACHABLE};
use crate::geometry::extent::Inland;
use crate::geometry::shape::{ROOMY_SIDE, is_corner};
use crate::geometry::square::Square;
use crate::solver::table::DETOUR;

/// Coordinates from a board's lowest corner.
type Point = (u32, u32);

#[inline(always)]
pub const fn distance(board: Board, from: Square, to: Square) -> Result<u32, DistanceError> {
    let (from, to, last) = (board.relative(from), board.relative(to), board.spans());
    if from.0 > last.0 || to.0 > last.0 || from.1 > last.1 || to.1 > last.1 {
        return Err(DistanceError::OffBoard);
    }
    let extent = board.extent();
    if !extent.files.holds(from.0, to.0) {
        if extent.is_compact {
            return Ok(compact::distance(from, to, last));
        }
        if !(extent.is_tall && Inland::new(last.1).holds(from.1, to.1)) {
            return match near_edges(from, to, last) {
                UNREACHABLE => Err(DistanceError::Unreachable),
                moves => Ok(moves),
            };
        }
    }
    // Clear of the corners, a roomy board is the plane.
    Ok(plane::distance(offset(from, to)))
}

/// The distance, or [`UNREACHABLE`], on a thin board or beside a roomy board's edge.
#[cold]
#[inline(never)]
#[expect(clippy::needless_bitwise_bool, reason = "branches would be mispredicted")]
const fn near_edges(from: Point, to: Point, last: Point) -> u32 {
    const ROOMY_SPAN: u32 = ROOMY_SIDE as u32 - 1;
    if last.1 < ROOMY_SPAN {
        thin::distance(from, to, last)
    } else if last.0 < ROOMY_SPAN {
        thin::distance((from.1, from.0), (to.1, to.0), (last.1, last.0))
    } else {
        let offset = offset(from, to);
        let is_diagonal = (offset.x == 1) & (offset.y == 1);
        plane::distance(offset).wrapping_add(is_diagonal as u32 * corner_detour(from, to, last))
    }
}

/// The moves that a roomy board adds between diagonal neighbours. It is the rule of
/// `Legs::is_cornered` without its branches, which near pairs would mispredict.
#[inline(always)]
const fn corner_detour(from: Point, to: Point, last: Point) -> u32 {
    (is_corner(from, last) | is_corner(to, last)) as u32 * DETOUR as u32
}

#[inline(always)]
const fn offset(from: Point, to: Point) -> Offset<u32> {
    Offset { x: from.0.abs_diff(to.0), y: from.1.abs_diff(to.1) }
}

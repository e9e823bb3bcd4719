//! Roomy boards to 16 x 16: the compiler has done the reduction for every offset.

use super::Point;
use crate::geometry::method::COMPACT_SIDE;
use crate::solver::reduce::Offset;
use crate::table::DETOUR;

/// Offsets run both ways, so a row of the table is twice a side.
const ROW: u32 = 2 * COMPACT_SIDE;

const CELLS: u32 = ROW * ROW;

/// The plane's distances. The index is `x + ROW * y`, for signed offsets, modulo the length.
#[expect(clippy::cast_possible_truncation, reason = "no entry exceeds 12")]
pub static BY_OFFSET: [u8; CELLS as usize] = {
    let (mut table, mut at) = ([0; CELLS as usize], 0);
    while at < CELLS {
        let centred = (at + COMPACT_SIDE + ROW * COMPACT_SIDE) % CELLS;
        let (x, y) =
            ((centred % ROW).abs_diff(COMPACT_SIDE), (centred / ROW).abs_diff(COMPACT_SIDE));
        table[at as usize] = Offset { x, y }.distance() as u8;
        at += 1;
    }
    table
};

#[inline(always)]
pub const fn distance(from: Point, to: Point, last: Point) -> u32 {
    let (x, y) = (to.0.wrapping_sub(from.0), to.1.wrapping_sub(from.1));
    let at = x.wrapping_add(y.wrapping_mul(ROW));
    let moves = BY_OFFSET[(at % CELLS) as usize] as u32;
    // The diagonal neighbours stand 0 or 2 columns and rows from the lowest of them.
    if at.wrapping_add(ROW + 1) & !(2 * ROW + 2) != 0 {
        return moves;
    }
    // A bit for each file, and for each rank, that is an edge.
    let (files, ranks) = (1_u32.rotate_left(last.0) | 1, 1_u32.rotate_left(last.1) | 1);
    let from_corner = files.rotate_right(from.0) & ranks.rotate_right(from.1);
    let to_corner = files.rotate_right(to.0) & ranks.rotate_right(to.1);
    moves + ((from_corner | to_corner) & 1) * DETOUR as u32
}

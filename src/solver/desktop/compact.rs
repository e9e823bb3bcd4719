//! Roomy boards to 16 x 16: the generator has searched every offset, so nothing is left to reduce.

use super::{Point, corner_detour};
use crate::geometry::shape::COMPACT_SIDE;
use crate::solver::table::desktop;
use crate::solver::table::layout::desktop::{COMPACT_ROW, compact_offset};

const _: () = assert!(COMPACT_ROW == 2 * COMPACT_SIDE);

#[inline(always)]
pub const fn distance(from: Point, to: Point, last: Point) -> u32 {
    let offset = compact_offset(to.0.wrapping_sub(from.0), to.1.wrapping_sub(from.1));
    let moves = desktop::compact(offset) as u32;
    if is_diagonal_neighbour(offset) { moves + corner_detour(from, to, last) } else { moves }
}

/// Whether a compact offset is 1 or -1 on both axes.
#[inline(always)]
const fn is_diagonal_neighbour(offset: u32) -> bool {
    // One more on each axis makes those 2 or 0, and 2 is a single bit. So they are
    // the offsets that then have no bit but those of (2,2).
    offset.wrapping_add(compact_offset(1, 1)) & !compact_offset(2, 2) == 0
}

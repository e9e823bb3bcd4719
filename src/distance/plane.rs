//! Distance on the unbounded plane.

use crate::geometry::square::Square;
use crate::solver::arithmetic::{WIDE, gap};
use crate::solver::reduce::{Offset, Reduction};
use crate::table;

/// The fewest knight moves between two squares of the unbounded plane.
///
/// A diagonal neighbour takes two moves, and an adjacent one three:
///
/// ```
/// use knight_distance::{Square, plane_distance};
///
/// let origin = Square::new(0, 0);
/// assert_eq!(plane_distance(origin, Square::new(-1, -1)), 2);
/// assert_eq!(plane_distance(origin, Square::new(1, 0)), 3);
/// assert_eq!(plane_distance(origin, Square::new(1_000_000, 0)), 500_000);
/// ```
#[inline]
#[must_use]
pub const fn plane_distance(from: Square, to: Square) -> u32 {
    let offset = Offset { x: gap(from.x, to.x), y: gap(from.y, to.y) };
    if WIDE {
        near_or(far_distance(offset), offset)
    } else if offset.is_near() {
        table::open(offset.cell())
    } else {
        far_distance(offset)
    }
}

/// [`plane_distance`] for 64-bit coordinates, given as `(x, y)`.
///
/// ```
/// use knight_distance::plane_distance_i64;
///
/// assert_eq!(plane_distance_i64((i64::MIN, 0), (0, 0)), 1 << 62);
/// ```
#[inline]
#[must_use]
pub const fn plane_distance_i64(from: (i64, i64), to: (i64, i64)) -> u64 {
    let offset = Offset { x: from.0.abs_diff(to.0), y: from.1.abs_diff(to.1) };
    let Reduction { moves, residual } = offset.reduce();
    let (near, far) =
        (table::open(offset.cell()), moves.wrapping_add(table::landing(residual) as u64));
    if offset.is_near() { near as u64 } else { far }
}

/// The distance of an offset that is not near: reduce, then look up.
#[inline]
pub(crate) const fn far_distance(offset: Offset<u32>) -> u32 {
    let Reduction { moves, residual } = offset.reduce();
    // No distance exceeds 2,863,311,531, so this does not wrap.
    moves.wrapping_add(table::landing(residual))
}

/// The open window's entry for a near offset, and otherwise `far`.
///
/// Having both answers first makes this a select. A branch would often be
/// mispredicted on a small area, where near and far pairs are mixed.
#[inline]
pub(crate) const fn near_or(far: u32, offset: Offset<u32>) -> u32 {
    let near = table::open(offset.cell());
    if offset.is_near() { near } else { far }
}

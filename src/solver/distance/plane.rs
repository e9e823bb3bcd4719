//! Distance on the unbounded plane.

use crate::geometry::square::Square;
use crate::solver::desktop;
use crate::solver::reduce::Offset;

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
    if cfg!(desktop) { desktop::plane::between(from, to) } else { firmware_distance(from, to) }
}

#[inline]
pub(super) const fn firmware_distance(from: Square, to: Square) -> u32 {
    // Opposite corners differ by 2^32 - 1, which fits u32 but not i32.
    Offset { x: from.x.abs_diff(to.x), y: from.y.abs_diff(to.y) }.distance()
}

/// [`plane_distance`] over an offset.
#[inline]
pub(crate) const fn offset_distance(offset: Offset<u32>) -> u32 {
    if cfg!(desktop) { desktop::plane::distance(offset) } else { offset.distance() }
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
    if cfg!(desktop) { desktop::plane::distance_u64(offset) } else { offset.distance() }
}

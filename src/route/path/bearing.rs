//! The straight line that a route keeps close to.

use crate::geometry::leap::Leap;
use crate::geometry::square::Square;

/// The direction from a route's start to its end.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    x: i64,
    y: i64,
}

/// A move, and how far it carries the knight across the line.
#[derive(Clone, Copy, Debug)]
pub struct Tack {
    pub leap: Leap,
    /// The cross product of the move and the line: squares to the right of the
    /// line, times the line's length.
    pub drift: i64,
}

impl Bearing {
    #[inline]
    pub fn new(from: Square, to: Square) -> Bearing {
        Bearing { x: i64::from(to.x) - i64::from(from.x), y: i64::from(to.y) - i64::from(from.y) }
    }

    #[cfg_attr(desktop, inline)]
    #[cfg_attr(not(desktop), inline(never))]
    pub fn tack(&self, leap: Leap) -> Tack {
        Tack { leap, drift: times(leap.x, self.y).wrapping_sub(times(leap.y, self.x)) }
    }

    /// The two moves whose directions enclose the line's, the left one first.
    #[inline]
    pub fn leaps(from: Square, to: Square) -> [Leap; 2] {
        let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let leaps = if x / 2 >= y {
            [(2, 1), (2, -1)]
        } else if y / 2 >= x {
            [(-1, 2), (1, 2)]
        } else {
            [(1, 2), (2, 1)]
        };
        let (west, south) = (to.x < from.x, to.y < from.y);
        let toward = |step: i8, back| if back { step.wrapping_neg() } else { step };
        let [a, b] = leaps.map(|(x, y)| Leap { x: toward(x, west), y: toward(y, south) });
        // One mirror swaps left and right.
        if west == south { [a, b] } else { [b, a] }
    }
}

/// `step * length` for a step of 1 or 2 either way. Small processors would call
/// a routine for the multiplication.
#[inline]
fn times(step: i8, length: i64) -> i64 {
    let size = if step % 2 == 0 { length << 1 } else { length };
    if step < 0 { size.wrapping_neg() } else { size }
}

//! Greedy reduction for a leaper `(a, b)` with `0 < a < b`. The generator mounts this file too.
//!
//! Take an offset with `x >= y >= 0`. A *forward* move, (b,a), always heads for the goal. If the goal
//! lies below that move's line, *sideways* moves of (b,-a) bring it to the line. If it lies above,
//! *upright* moves of (a,b) do. One division counts each kind.
#![allow(clippy::inline_always, reason = "the divisors must be constants")]

/// A few moves of each kind are left unmade, since a shortest route may need others in their place.
#[derive(Clone, Copy)]
pub struct Reduction {
    pub a: u64,
    pub b: u64,
    /// The sideways or upright moves that are left unmade, and the long steps that are left along x.
    pub spare_turns: u64,
    pub spare_steps: u64,
}

/// Moves that start a shortest route, and the offset that they leave. Its y may be negative.
#[derive(Clone, Copy)]
pub struct Reduced {
    pub moves: u64,
    pub x: u64,
    pub y: i64,
}

impl Reduction {
    /// No value passes 2^40, and no move passes the goal's x.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "see above")]
    pub const fn reduce(self, x: u32, y: u32) -> Reduced {
        let Reduction { a, b, spare_turns, spare_steps } = self;
        let (x, y) = if x < y { (y as u64, x as u64) } else { (x as u64, y as u64) };
        // The goal lies `ax - by` below the line, and each kind of move closes this much of that.
        let (by_sideways, by_upright) = (2 * a * b, b * b - a * a);
        let sideways =
            quotient((a * x).saturating_sub(b * y + spare_turns * by_sideways), by_sideways);
        let upright =
            quotient((b * y).saturating_sub(a * x + spare_turns * by_upright), by_upright);
        let x = x.wrapping_sub(b * sideways + a * upright);
        let forward = (x as u32).saturating_sub((spare_steps * b) as u32) as u64 / b;
        Reduced {
            moves: sideways + upright + forward,
            x: x.wrapping_sub(b * forward),
            y: (y + a * sideways) as i64 - (b * upright + a * forward) as i64,
        }
    }
}

/// One multiplication, which is exact for so small a dividend. `/` would also shift.
#[inline(always)]
const fn quotient(dividend: u64, divisor: u64) -> u64 {
    ((dividend as u128 * (u64::MAX / divisor + 1) as u128) >> 64) as u64
}

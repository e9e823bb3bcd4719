//! A leaper on the plane: solve for the net moves, then try the twelve solutions
//! around the best fractional one.
#![allow(clippy::many_single_char_names, reason = "the letters are those of the guide")]
#![allow(clippy::inline_always, reason = "a constant leaper's divisions must fold")]

use core::num::{NonZeroU16, NonZeroU64};

use super::table::{GIRAFFE, ZEBRA};
use crate::solver::distance::plane::offset_distance;
use crate::solver::reduce::Offset;

/// The squares that a leaper reaches, as a grid on which a simpler piece `(a, b)`
/// reaches them all: `a < b` are coprime, and one of them is even.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lattice {
    /// The greatest common divisor of the steps: the grid's spacing.
    pub factor: NonZeroU16,
    /// Whether the grid is the squares of one colour, and so lies at 45 degrees.
    turned: bool,
    a: u16,
    b: u16,
    /// `b * u - a * v = 1`, with `0 < u <= a` and `0 <= v < b`, unless `a` is 0.
    u: u16,
    v: u16,
}

impl Lattice {
    pub const fn new(short: u16, long: u16) -> Lattice {
        let factor = nonzero(bezout(short, long).0);
        let (a, b) = (short / factor.get(), long / factor.get());
        let turned = a % 2 == 1 && b % 2 == 1;
        let (a, b) = if turned { (b.abs_diff(a) / 2, a / 2 + b / 2 + 1) } else { (a, b) };
        let (_, u, v) = bezout(a, b);
        Lattice { factor, turned, a, b, u, v }
    }

    /// The lattice of the same piece with its common factor taken out.
    #[inline]
    pub const fn unscaled(self) -> Lattice {
        Lattice { factor: NonZeroU16::MIN, ..self }
    }

    /// Whether [`Lattice::distance`] has no equations to solve.
    #[cfg(desktop)]
    #[inline]
    pub const fn is_simple(self) -> bool {
        matches!((self.a, self.b), (0, _) | (1, 2))
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "half a 33-bit sum fits u32")]
    pub const fn distance(self, offset: Offset<u32>) -> Option<u64> {
        let Offset { mut x, mut y } = offset;
        let factor = self.factor.get() as u32;
        if factor > 1 {
            if x % factor != 0 || y % factor != 0 {
                return None;
            }
            (x, y) = (x / factor, y / factor);
        }
        if self.turned {
            if (x ^ y) % 2 == 1 {
                return None;
            }
            (x, y) = (((x as u64 + y as u64) >> 1) as u32, x.abs_diff(y) / 2);
        }
        match (self.a, self.b) {
            (0, _) => Some(x as u64 + y as u64),
            // The knight and the zebra are the only pieces that are left with their long steps.
            (_, 2) => Some(offset_distance(Offset { x, y }) as u64),
            // Firmware would pay for the tables in flash, and AVR in RAM too.
            (_, 3) if cfg!(desktop) => ZEBRA.distance(x, y),
            (1, 4) if cfg!(desktop) => GIRAFFE.distance(x, y),
            _ => Some(self.fewest(max(x as i64, y as i64), min(x as i64, y as i64))),
        }
    }

    /// The distance of `(a, b)` over `x >= y`, for `a > 0`. No value passes 2^50, so
    /// nothing wraps.
    // Firmware keeps one copy.
    #[cfg_attr(desktop, inline(always))]
    #[cfg_attr(not(desktop), inline)]
    pub const fn fewest(self, x: i64, y: i64) -> u64 {
        let (a, b) = (self.a as i64, self.b as i64);
        let Net { p, q, r, s } = self.solution(x, y);

        // The best fractional solution has r = s = t.
        let t = quotient(max(b * y - a * x, 0), b * b - a * a);
        let (i, j) = (quotient(t.wrapping_sub(r), 2 * b), quotient(t.wrapping_sub(s), 2 * a));
        let (p, r) = (sizes(p, -2 * a, i), sizes(r, 2 * b, i));
        let (q, s) = (sizes(q, -2 * b, j), sizes(s, 2 * a, j));

        // A macro, because a `const fn` cannot call a closure.
        macro_rules! cost {
            ($i:literal, $j:literal) => {
                max(p[$i], q[$j]).wrapping_add(max(r[$i], s[$j]))
            };
        }
        // As one chain, these minima are compiled to branches, which are mispredicted.
        let inner = min(min(cost!(1, 1), cost!(1, 2)), min(cost!(2, 1), cost!(2, 2)));
        let sides = min(min(cost!(0, 1), cost!(0, 2)), min(cost!(3, 1), cost!(3, 2)));
        let ends = min(min(cost!(1, 0), cost!(2, 0)), min(cost!(1, 3), cost!(2, 3)));
        min(inner, min(sides, ends)).unsigned_abs()
    }

    /// Some net moves that cover `(x, y)`, with `r <= 0` and `s <= 0`.
    #[inline(always)]
    const fn solution(self, x: i64, y: i64) -> Net {
        let (a, b, u, v) = (self.a as i64, self.b as i64, self.u as i64, self.v as i64);
        let (p, r, q, s) = (u * x, -v * x, (b - v) * y, (u - a) * y);
        // Each move changes both of its pair by one, so both sums must be even.
        let (wide, tall) = (p + q, r + s);
        let (along, across) = if a % 2 == 1 { (wide & 1, tall & 1) } else { (tall & 1, wide & 1) };
        Net { p: p + a * along, r: r - b * along, q: q + b * across, s: s - a * across }
    }
}

/// What a route's moves add up to: `x = b * p + a * r` and `y = a * q + b * s`. The
/// signs of its wide moves sum to `(p, q)`, and those of its tall ones to `(r, s)`.
struct Net {
    p: i64,
    q: i64,
    r: i64,
    s: i64,
}

/// `(g, u, v)` with `b * u - a * v = g`, the greatest common divisor, for `a <= b`.
const fn bezout(a: u16, b: u16) -> (u16, u16, u16) {
    /// No multiplier exceeds `b`, so nothing wraps.
    const fn plus(base: u16, times: u16, step: u16) -> u16 {
        base.wrapping_add(times.wrapping_mul(step))
    }
    // Each row keeps `b * u - a * v = +-remainder`, and the signs alternate.
    let (mut row, mut next, mut positive) = ((b, 1, 0), (a, 0, 1), true);
    while let Some(times) = row.0.checked_div(next.0) {
        (row, next) =
            (next, (row.0 % next.0, plus(row.1, times, next.1), plus(row.2, times, next.2)));
        positive = !positive;
    }
    if positive { row } else { (row.0, next.1.abs_diff(row.1), next.2.abs_diff(row.2)) }
}

/// The sizes of `base + step * k`, for `k` from `times - 1` to `times + 2`.
#[inline(always)]
const fn sizes(base: i64, step: i64, times: i64) -> [i64; 4] {
    let second = base.wrapping_add(step.wrapping_mul(times));
    let (first, third) = (second.wrapping_sub(step), second.wrapping_add(step));
    let fourth = third.wrapping_add(step);
    [first.wrapping_abs(), second.wrapping_abs(), third.wrapping_abs(), fourth.wrapping_abs()]
}

/// `dividend / divisor`, for `dividend >= 0` and `divisor > 0`.
#[inline(always)]
#[expect(clippy::cast_sign_loss, clippy::cast_possible_wrap, reason = "neither is negative")]
const fn quotient(dividend: i64, divisor: i64) -> i64 {
    match NonZeroU64::new(divisor as u64) {
        Some(divisor) => (dividend as u64 / divisor.get()) as i64,
        None => 0,
    }
}

/// Tells the compiler that a step cannot make a division panic.
#[inline(always)]
const fn nonzero(step: u16) -> NonZeroU16 {
    match NonZeroU16::new(step) {
        Some(step) => step,
        None => NonZeroU16::MIN,
    }
}

#[inline(always)]
const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

#[inline(always)]
const fn min(a: i64, b: i64) -> i64 {
    if a < b { a } else { b }
}

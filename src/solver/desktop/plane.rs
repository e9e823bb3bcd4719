//! The plane, without a branch.

use crate::geometry::square::Square;
use crate::solver::reduce::Offset;
use crate::solver::table::desktop;
use crate::solver::table::layout::{REACH, STRIDE};

/// The distance between two squares of the plane.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a gap fits u32")]
pub const fn between(from: Square, to: Square) -> u32 {
    // One subtraction has a shorter latency than the comparison in `abs_diff`.
    let (x, y) = (from.x as i64 - to.x as i64, from.y as i64 - to.y as i64);
    distance(Offset { x: x.unsigned_abs() as u32, y: y.unsigned_abs() as u32 })
}

/// The distance on the plane. Having both answers first makes the choice a select.
#[inline(always)]
pub const fn distance(offset: Offset<u32>) -> u32 {
    let far = offset.far_distance(gains(offset));
    let near = desktop::open(offset.x, offset.y) as u32;
    if offset.x as u64 + offset.y as u64 <= REACH as u64 { near } else { far }
}

/// [`Offset::gains`] as a minimum, in 64 bits. That form has a branch, and random pairs fall
/// on each side of it about half the time.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a third of a 33-bit sum fits u32")]
pub const fn gains(offset: Offset<u32>) -> u32 {
    let sum = offset.x as u64 + offset.y as u64;
    // A third in one multiplication, exact below 2^63: `/ 3` would also shift.
    let near_diagonal = ((sum as u128 * 0x5555_5555_5555_5556) >> 64) as u64;
    let near_axis = (sum + offset.short() as u64) / STRIDE as u64;
    (if near_diagonal < near_axis { near_diagonal } else { near_axis }) as u32
}

/// [`distance`] for 64-bit offsets.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "only near offsets are looked up")]
pub const fn distance_u64(offset: Offset<u64>) -> u64 {
    let far = offset.far_distance(gains_u64(offset));
    let near = desktop::open(offset.x as u32, offset.y as u32) as u64;
    if offset.x | offset.y <= REACH as u64 { near } else { far }
}

/// [`gains`] for 64-bit offsets. The carry of their sum is kept by hand, so that nothing branches.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a quarter of three offsets fits 64 bits")]
pub const fn gains_u64(offset: Offset<u64>) -> u64 {
    // 2^64 is 3 * (u64::MAX / 3) + 1, and a sum that carries has room for the 1.
    let (sum, carry) = offset.x.overflowing_add(offset.y);
    let near_diagonal = sum.wrapping_add(carry as u64) / 3 + carry as u64 * (u64::MAX / 3);
    let near_axis = (offset.x as u128 + offset.y as u128 + offset.short() as u128) / STRIDE as u128;
    if near_diagonal < near_axis as u64 { near_diagonal } else { near_axis as u64 }
}

//! The plane: reduction and lookup with a query in each lane.

use super::simd::{Lanes, Simd};
use super::{Group, Kernel};
use crate::solver::reduce::Offset;
use crate::solver::table::layout::{REACH, Residual};
use crate::solver::table::{self, loaded};

/// With none of these bits in either offset, `3 * long + short` fits a lane of 16 bits.
pub const TOO_LONG_FOR_16: u32 = u32::MAX << 14;
/// The same for a lane of 32.
const TOO_LONG_FOR_32: u32 = u32::MAX << 30;

/// By `3 * long + short`: what the window's entry adds to the reduction's total. The last
/// stands for all greater indexes.
const AMENDMENTS: [u8; 16] = {
    let (mut amendments, mut near) = ([None; 16], 0);
    while near < (REACH as u32 + 1).pow(2) {
        let offset = Offset { x: near % (REACH as u32 + 1), y: near / (REACH as u32 + 1) };
        let index = 3 * offset.long() + offset.short();
        let index = if index < 15 { index as usize } else { 15 };
        let added =
            loaded::open(offset.x, offset.y) - offset.far_distance(offset.gains()).to_le_bytes()[0];
        assert!(!matches!(amendments[index], Some(other) if other != added), "offsets collide");
        amendments[index] = Some(added);
        near += 1;
    }
    let (mut bytes, mut index) = ([0; 16], 0);
    while index < 16 {
        if let Some(added) = amendments[index] {
            bytes[index] = added;
        }
        index += 1;
    }
    assert!(bytes[0] == 0 && bytes[15] == 0);
    bytes
};

// Each residual's entry is its lead, so looking it up is no instruction. Then the reduction's
// moves and the entry add up to the sum of the offsets, less 2 for each of the gains.
const _: () = {
    let mut lead = 1;
    while lead <= Residual::COUNT {
        assert!(table::residual(Residual { lead }) == lead);
        lead += 1;
    }
};

#[derive(Clone, Copy)]
pub struct Plane;

impl<const PIECE: usize, S: Simd<PIECE>> Kernel<PIECE, S> for Plane {
    #[inline(always)]
    fn group(self, s: S, group: Group<S::Vector>) -> S::Vector {
        let offsets = offsets(s, group);
        of_offsets(s, offsets, s.in_32().or(offsets[0], offsets[1]))
    }

    #[inline(always)]
    fn two_groups(self, s: S, [first, second]: [Group<S::Vector>; 2]) -> [S::Vector; 2] {
        let (l, first, second) = (s.in_32(), offsets(s, first), offsets(s, second));
        let all = l.or(l.or(first[0], first[1]), l.or(second[0], second[1]));
        if s.has_none_of(all, TOO_LONG_FOR_16) {
            let (x, y) = s.separate(s.join(first[0], second[0]), s.join(first[1], second[1]));
            s.split(distance(s.in_16(), x, y))
        } else {
            [of_offsets(s, first, all), of_offsets(s, second, all)]
        }
    }
}

/// With x and y still in turn. Opposite ends of `i32` differ by 2^32 - 1, which a lane holds.
#[inline(always)]
fn offsets<const PIECE: usize, S: Simd<PIECE>>(
    s: S,
    Group { from, to }: Group<S::Vector>,
) -> [S::Vector; 2] {
    let l = s.in_32();
    [
        l.sub(s.signed_max(from[0], to[0]), s.signed_min(from[0], to[0])),
        l.sub(s.signed_max(from[1], to[1]), s.signed_min(from[1], to[1])),
    ]
}

/// In 32-bit lanes. `all` has every bit that an offset has.
#[inline(always)]
fn of_offsets<const PIECE: usize, S: Simd<PIECE>>(
    s: S,
    offsets: [S::Vector; 2],
    all: S::Vector,
) -> S::Vector {
    let (x, y) = s.separate(offsets[0], offsets[1]);
    if s.has_none_of(all, TOO_LONG_FOR_32) {
        distance(s.in_32(), x, y)
    } else {
        any_distance(s.in_32(), x, y)
    }
}

/// The distance of offsets below a quarter of a lane's range.
#[inline(always)]
pub fn distance<L: Lanes>(l: L, x: L::Vector, y: L::Vector) -> L::Vector {
    let (sum, long, short) = (l.add(x, y), l.max(x, y), l.min(x, y));
    // The desktop's minimum, arranged to need one third and one quarter.
    let gains = l.quarter(l.add(sum, l.min(short, thirds(l, 1, sum))));
    total(l, sum, gains, l.add(sum, l.add(long, long)))
}

/// The distance of any offsets. No sum is formed that could overflow, which takes a quarter
/// as long again.
#[inline(always)]
pub fn any_distance<L: Lanes>(l: L, x: L::Vector, y: L::Vector) -> L::Vector {
    let (long, short) = (l.max(x, y), l.min(x, y));
    // Moves of (2,1) lead to the axis or the diagonal, whichever comes first.
    let lead = l.sub(long, short);
    let straight = l.min(lead, short);
    let (along_axis, along_diagonal) =
        (l.quarter(l.sub(lead, straight)), thirds(l, 2, l.sub(short, straight)));
    let gains = l.add(straight, l.add(along_axis, along_diagonal));

    let near = l.min(long, l.splat(REACH.into()));
    total(l, l.add(x, y), gains, l.add(l.add(near, near), l.add(near, l.min(short, near))))
}

/// The reduction's total, amended by the window's entry at `index`.
#[inline(always)]
fn total<L: Lanes>(l: L, sum: L::Vector, gains: L::Vector, index: L::Vector) -> L::Vector {
    let amendment = l.lookup(&AMENDMENTS, l.min(index, l.splat(15)));
    l.add(l.sub(sum, l.add(gains, gains)), amendment)
}

/// `count * n / 3`. The factor is rounded up, by too little to reach the next
/// integer: for two thirds of any `n`, and for a third below half the range.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "the factor is below 2^BITS")]
fn thirds<L: Lanes>(l: L, count: u64, n: L::Vector) -> L::Vector {
    l.mul_high(n, l.splat((count << L::BITS).div_ceil(3) as u32))
}

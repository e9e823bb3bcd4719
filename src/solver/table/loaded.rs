//! Entries loaded from the static tables.

use super::layout::{Near, REACH, Room, strip_index};
use super::{EDGES, OPEN};

/// Whether [`open`] holds these offsets. One `or` is cheaper than a maximum, and passes
/// the whole window but (4,2), (4,3), (5,2) and (5,3), which the reduction answers as well.
#[inline]
pub const fn is_near(x: u32, y: u32) -> bool {
    x | y <= REACH as u32
}

/// The distance of near offsets, in either order, far from any edge.
#[inline]
pub const fn open(x: u32, y: u32) -> u8 {
    OPEN[Near::new(x, y).index()]
}

/// The rules that apply to near offsets, the longer of which is along y if `upright`.
#[inline]
pub const fn rules(long: u32, short: u32, x: Room, y: Room, upright: bool) -> u8 {
    let (x, y) = (x.index(), y.index());
    let (along, across) = if upright { (y, x) } else { (x, y) };
    offset_rules(long, short) & EDGES.along[along] & EDGES.across[across]
}

/// The rules that apply to near offsets in some room or other.
#[inline]
pub const fn offset_rules(long: u32, short: u32) -> u8 {
    let (index, last) = (Near::new(long, short).index(), EDGES.offsets.len() - 1);
    EDGES.offsets[if index < last { index } else { last }]
}

/// The entry for what whole strides leave on a strip.
#[inline]
pub const fn strip(long: u32, short: u32) -> u8 {
    EDGES.strip[strip_index(long, short)]
}

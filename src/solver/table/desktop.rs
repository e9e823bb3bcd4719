//! The two generated tables that only a desktop links.

use super::OPEN;
use super::layout::desktop::{COMPACT_ENTRIES, Thin, compact_index};
use super::layout::{NO_ROUTE, Near};

include!(concat!(env!("OUT_DIR"), "/desktop.rs"));

// These two read a copy of their table, which the compiler puts in the caller's crate. Another
// crate's static is found by loading its address, and with cold caches that is a second miss.

/// [`loaded::open`](super::loaded::open), for a desktop.
#[inline]
pub const fn open(x: u32, y: u32) -> u8 {
    (const { &{ OPEN } })[Near::new(x, y).index()]
}

/// The distance of a [`compact_offset`](super::layout::desktop::compact_offset), far from any edge.
#[inline]
pub const fn compact(offset: u32) -> u8 {
    (const { &{ COMPACT } })[compact_index(offset)]
}

#[test]
fn they_take_1888_of_the_2048_bytes_allowed() {
    assert_eq!(size_of_val(&COMPACT) + size_of_val(&THIN), 1888);
}

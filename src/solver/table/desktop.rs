//! The two generated tables that only a desktop links.

use super::layout::NO_ROUTE;
use super::layout::desktop::{COMPACT_ENTRIES, Thin};

include!(concat!(env!("OUT_DIR"), "/desktop.rs"));

#[test]
fn they_take_1888_of_the_2048_bytes_allowed() {
    assert_eq!(size_of_val(&COMPACT) + size_of_val(&THIN), 1888);
}

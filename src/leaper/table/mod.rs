//! The zebra and the giraffe on the plane, by the knight's method: reduce greedily, then look up.
//!
//! `generate.rs` is the part of `build.rs` that searches their windows.
#![allow(clippy::inline_always, reason = "the piece must be a constant")]

mod reduce;

use crate::invariant::surely;
use reduce::{Reduced, Reduction};

include!(concat!(env!("OUT_DIR"), "/leapers.rs"));

/// A piece's reduction, and the *window* that holds every offset that it can leave.
#[derive(Clone, Copy)]
pub struct Table {
    reduction: Reduction,
    /// The window runs from x = 0, and from this y.
    pub lowest: i64,
    pub width: u64,
    /// The distances, rank by rank.
    pub entries: &'static [u8],
}

impl Table {
    /// The distance over an offset. There is always one.
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the window is small"
    )]
    pub const fn distance(self, x: u32, y: u32) -> Option<u64> {
        let Reduced { moves, x, y } = self.reduction.reduce(x, y);
        let index = x.wrapping_add(self.width.wrapping_mul((y - self.lowest) as u64)) as usize;
        if index < self.entries.len() {
            Some(moves + self.entries[index] as u64)
        } else {
            surely(None)
        }
    }
}

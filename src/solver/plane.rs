//! The plane, for each word: a lookup if the offset is near, and otherwise the reduction.

use super::reduce::Offset;
use crate::table::layout::REACH;
use crate::table::{self, loaded};

impl Offset<u32> {
    #[inline(always)]
    pub const fn distance(self) -> u32 {
        if loaded::is_near(self.x, self.y) {
            loaded::open(self.x, self.y) as u32
        } else {
            self.far_distance(self.gains())
        }
    }
}

impl Offset<u64> {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the offsets are near")]
    pub const fn distance(self) -> u64 {
        if self.x | self.y <= REACH as u64 {
            loaded::open(self.x as u32, self.y as u32) as u64
        } else {
            self.far_distance(self.gains())
        }
    }
}

impl Offset<u8> {
    /// The reduction gives all but two entries of the window, so only those are looked up.
    #[inline(always)]
    pub const fn distance(self) -> u8 {
        match table::exception(self.long(), self.short()) {
            Some(entry) => entry,
            None => self.far_distance(self.gains()),
        }
    }
}

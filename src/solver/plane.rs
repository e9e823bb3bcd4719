//! The plane, for each word: a lookup if the offset is near, and otherwise the reduction.

use super::reduce::Offset;
use crate::table::immediate::offsets;
use crate::table::layout::REACH;
use crate::table::loaded;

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
    /// The compiler compares each near entry with what the reduction gives, and only
    /// the entries that differ become instructions.
    #[inline(always)]
    pub const fn distance(self) -> u8 {
        const fn amendment(cell: u8) -> Option<u8> {
            let (x, y) = offsets(cell);
            let (offset, entry) = (Offset { x, y }, loaded::open(x as u32, y as u32));
            if entry == offset.far_distance(offset.gains()) { None } else { Some(entry) }
        }
        macro_rules! amend {
            ($($cell:literal)*) => {$(
                if let Some(entry) = const { amendment($cell) } {
                    if self.long() == const { offsets($cell).0 } && self.short() == const { offsets($cell).1 } {
                        return entry;
                    }
                }
            )*};
        }
        amend!(0 1 2 3 9 10 11 18 19 27);
        self.far_distance(self.gains())
    }
}

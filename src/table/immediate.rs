//! Entries that the compiler reads from the tables and writes into the instructions.
//!
//! AVR copies every static into its scarce RAM, so a small board chooses among
//! constants by comparison instead. The functions answer as those of `loaded` do.

use super::layout::{ROW, Room, STRIDE};
use super::{EDGES, loaded};

/// The `$entry` for the index that `$index` equals, which must be one of those listed.
///
/// The choices are combined with `xor`, since a chain of `else if` is turned back
/// into a static. One that equals the last costs nothing.
macro_rules! choose {
    ($index:expr, |$at:ident| $entry:expr, $($listed:literal)* ; $last:literal) => {{
        const fn entry($at: u8) -> u8 {
            $entry
        }
        let index: u8 = $index;
        (const { entry($last) })
            $(^ if index == $listed { const { entry($listed) ^ entry($last) } } else { 0 })*
    }};
}

/// The `$entry` for a clearance, clipped.
macro_rules! choose_clearance {
    ($clearance:expr, $entry:ident($($at:tt)*)) => {
        match $clearance {
            0 => $entry!($($at)* 0),
            1 => $entry!($($at)* 1),
            _ => $entry!($($at)* 2),
        }
    };
}

#[inline]
pub const fn cell((long, short): (u8, u8)) -> u8 {
    long.wrapping_add(short.wrapping_mul(ROW))
}

pub const fn offsets(cell: u8) -> (u8, u8) {
    (cell % ROW, cell / ROW)
}

/// Whether an offset needs more than the reduction.
#[inline]
pub const fn is_near(x: u8, y: u8) -> bool {
    x | y < 4
}

#[inline]
pub const fn rules(long: u8, short: u8, x: Room<u8>, y: Room<u8>, upright: bool) -> u8 {
    macro_rules! entry {
        ($table:ident $behind:literal $ahead:literal) => {
            const { EDGES.$table[Room { behind: $behind, ahead: $ahead }.index()] }
        };
    }
    macro_rules! row {
        ($table:ident $room:ident $behind:literal) => {
            choose_clearance!($room.ahead, entry($table $behind))
        };
    }
    const fn cell_rules((long, short): (u8, u8)) -> u8 {
        loaded::cell_rules(long as u32, short as u32)
    }
    let (along, across) = if upright { (y, x) } else { (x, y) };
    choose!(cell((long, short)), |at| cell_rules(offsets(at)), 0 1 2 3 9 10 11 18 19; 27)
        & choose_clearance!(along.behind, row(along along))
        & choose_clearance!(across.behind, row(across across))
}

#[inline]
pub const fn strip(long: u8, short: u8) -> u8 {
    let cell = cell((long % STRIDE, short));
    choose!(cell, |at| loaded::strip(offsets(at).0 as u32, offsets(at).1 as u32), 0 1 2 3 8 9 10; 11)
}

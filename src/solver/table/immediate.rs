//! Entries that the compiler reads from the tables and writes into the instructions.
//!
//! AVR copies every static into its scarce RAM, so a small board chooses among
//! constants by comparison instead. The functions answer as those of `loaded` do.

use super::layout::{ROW, Room, STRIDE};
use super::{EDGES, loaded};

/// What `loaded::$entry` gives for two offsets, which must be one of the pairs listed.
///
/// The choices are combined with `xor`, since a chain of `else if` is turned back
/// into a static. One that equals the last costs nothing.
macro_rules! choose {
    ($entry:ident($long:expr, $short:expr), $($listed:expr),* ; $last:expr) => {{
        const fn entry((long, short): (u8, u8)) -> u8 {
            loaded::$entry(long as u32, short as u32)
        }
        let asked = packed(($long, $short));
        (const { entry($last) })
            $(^ if asked == const { packed($listed) } { const { entry($listed) ^ entry($last) } } else { 0 })*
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

/// Two offsets as one byte, so that one comparison tests both.
#[inline]
const fn packed((long, short): (u8, u8)) -> u8 {
    long.wrapping_add(short.wrapping_mul(ROW))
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
    let (along, across) = if upright { (y, x) } else { (x, y) };
    choose!(offset_rules(long, short), (0, 0), (1, 0), (2, 0), (3, 0), (1, 1), (2, 1), (3, 1), (2, 2), (3, 2); (3, 3))
        & choose_clearance!(along.behind, row(along along))
        & choose_clearance!(across.behind, row(across across))
}

#[inline]
pub const fn strip(long: u8, short: u8) -> u8 {
    choose!(strip(long % STRIDE, short), (0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1); (3, 1))
}

/// Up to this on both axes, the sum of two offsets settles their entry in the open window.
pub const BY_SUM_REACH: u32 = 2;

/// The entry of such offsets. It is four bits of one operand.
#[inline]
pub const fn by_sum(sum: u32) -> u32 {
    const ENTRIES: u32 = {
        let (mut entries, mut sum) = (0, 0);
        while sum <= 2 * BY_SUM_REACH {
            entries |= (loaded::open(sum / 2, sum.div_ceil(2)) as u32) << (4 * sum);
            sum += 1;
        }
        entries
    };
    ENTRIES.wrapping_shr(sum.wrapping_mul(4)) % 16
}

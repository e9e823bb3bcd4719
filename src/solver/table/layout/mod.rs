//! Windows, rooms, and where each stands in the tables.
//!
//! The generator mounts this file too, so the writer and the reader of the
//! tables cannot disagree about an index.

pub mod desktop;

/// The largest offset inside the window.
pub const REACH: u8 = 5;

/// An edge further than this from a journey changes nothing.
pub const CLEARANCE: u8 = 2;

/// Two moves along an axis, (2,1) and (2,-1), advance this many squares.
pub const STRIDE: u8 = 4;

/// The length of a row in the open window's table. A power of two makes an index
/// one instruction, and lets a mask stand in for a bounds check.
pub const ROW: u8 = (REACH + 1).next_power_of_two();

/// The length of the open window's table.
pub const ENTRIES: usize = (ROW * ROW) as usize;

/// An offset inside the window, as an index into the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Near(u32);

impl Near {
    /// Offsets outside the window give an arbitrary index, so that a caller may
    /// look one up before it knows whether it needs the answer.
    #[inline]
    pub const fn new(x: u32, y: u32) -> Near {
        Near(x.wrapping_add(y.wrapping_mul(ROW as u32)))
    }

    /// Below [`ENTRIES`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % ENTRIES
    }
}

/// What the reduction leaves of a far offset: (2,1), (3,1), (4,1) or (5,1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Residual {
    /// The long offset less the short one, from 1 to [`Residual::COUNT`].
    pub lead: u32,
}

#[allow(dead_code, reason = "only the generator and the vector kernel need these")]
impl Residual {
    pub const COUNT: u32 = 4;

    pub const fn near(self) -> Near {
        Near::new(self.lead + 1, 1)
    }
}

/// The clearances on one axis, between a journey and the board's two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room<Int = u32> {
    /// Squares behind the start.
    pub behind: Int,
    /// Squares beyond the end.
    pub ahead: Int,
}

impl Room {
    /// The number of clearances that differ once clipped at [`CLEARANCE`].
    pub const CLEARANCES: u32 = CLEARANCE as u32 + 1;

    /// The number of rooms that differ once clipped.
    pub const COUNT: usize = (Room::CLEARANCES * Room::CLEARANCES) as usize;

    /// The room of a journey of this `length`, on an axis from 0 to `last` that holds both its ends.
    #[allow(dead_code, reason = "the generator does not need it")]
    #[inline]
    pub const fn around(start: u32, end: u32, length: u32, last: u32) -> Room {
        let behind = if start <= end { start } else { last.wrapping_sub(start) };
        Room { behind, ahead: last.wrapping_sub(behind).wrapping_sub(length) }
    }

    /// Below [`Room::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        const fn clip(clearance: u32) -> u32 {
            if clearance < CLEARANCE as u32 { clearance } else { CLEARANCE as u32 }
        }
        (clip(self.behind) * Room::CLEARANCES + clip(self.ahead)) as usize
    }

    /// Undoes [`Room::index`].
    #[expect(clippy::cast_possible_truncation, reason = "an index is below 9")]
    pub const fn at(index: usize) -> Room {
        Room { behind: index as u32 / Room::CLEARANCES, ahead: index as u32 % Room::CLEARANCES }
    }
}

/// The length of the strip's table: a stride in each of its two ranks.
pub const STRIP_ENTRIES: usize = 2 * STRIDE as usize;

/// Where the strip's table holds what is left of an offset after whole strides.
#[inline]
pub const fn strip_index(long: u32, short: u32) -> usize {
    (long % STRIDE as u32 + short % 2 * STRIDE as u32) as usize
}

/// The entry for a square that no route reaches.
pub const NO_ROUTE: u8 = u8::MAX;

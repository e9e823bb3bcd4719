//! Where each entry stands in the two tables that only a desktop links.

use super::{Room, STRIDE};

/// Offsets run both ways, so a row of the compact table is twice a compact board's longest side.
pub const COMPACT_ROW: u32 = 32;

pub const COMPACT_ENTRIES: usize = (COMPACT_ROW * COMPACT_ROW) as usize;

/// Two signed offsets as one signed number, all modulo 2^32.
#[inline]
pub const fn compact_offset(x: u32, y: u32) -> u32 {
    x.wrapping_add(y.wrapping_mul(COMPACT_ROW))
}

/// Where the compact table holds a [`compact_offset`]. Negative ones wrap to its end.
#[inline]
pub const fn compact_index(offset: u32) -> usize {
    offset as usize % COMPACT_ENTRIES
}

/// The most ranks that a *thin* board has: it is a line, a strip, or narrow.
pub const RANKS: usize = 4;

/// A row for each width and pair of ranks, with mirror images counted once.
pub const THIN_ROWS: usize = RANKS * (RANKS + 1) * (RANKS + 2) / 6;

/// A stride of columns for each room, and one more for the long journeys.
pub const THIN_COLUMNS: usize = (Room::COUNT + 1) * STRIDE as usize;

/// The column for a journey along a thin board. Edges change only those shorter than a
/// stride, and each further stride adds two moves, so the longer ones share their columns.
#[inline]
pub const fn thin_column(length: u32, room: Room) -> usize {
    // Having the index first makes the choice a select.
    let index = room.index();
    let block = if length < STRIDE as u32 { index } else { Room::COUNT };
    block * STRIDE as usize + (length % STRIDE as u32) as usize
}

/// The table for thin boards, in one piece so that one address finds it all.
pub struct Thin {
    /// The row, by the last rank, the start's rank and the end's.
    pub rows: [[[u8; RANKS]; RANKS]; RANKS],
    /// The moves that whole strides leave, or `NO_ROUTE`.
    pub entries: [[u8; THIN_COLUMNS]; THIN_ROWS],
}

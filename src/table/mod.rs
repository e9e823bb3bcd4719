//! Lookup in the generated tables.
//!
//! The 81 windows are nearly alike, so the generator stores one, `OPEN`, for the
//! interior, and eight rules for where the others differ from it. A rule is a
//! bit, and applies when that bit is set for the cell, for the room along and
//! for the room across. Any rule adds `DETOUR` moves; a `BLOCKING` one leaves no
//! route at all.

pub mod layout;

use layout::{CELLS, Cell, Configuration, Landing, NO_ROUTE, Room, STRIP_CELLS, strip_index};

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The tables that only boards need, together so that one address finds them all.
pub struct Edges<const RULED_CELLS: usize> {
    /// Rules by cell, the long offset first. The last entry stands for all later cells.
    pub cells: [u8; RULED_CELLS],
    /// Rules by the room on the long axis.
    pub along: [u8; Room::COUNT],
    /// Rules by the room on the short axis.
    pub across: [u8; Room::COUNT],
    /// Distances on a board two squares wide.
    pub strip: [u8; STRIP_CELLS],
}

/// The distance of a cell far from any edge.
#[inline]
pub const fn open(cell: Cell) -> u32 {
    OPEN[cell.index()] as u32
}

/// The distance of a landing, which no edge changes.
///
/// These four entries of `OPEN` are also generated as a `match`, where the
/// optimiser can see them and fold the load away. Its last arm is never taken,
/// and continues the row so that no range check is left either.
#[inline]
pub const fn landing(landing: Landing) -> u32 {
    landing_entry(landing.lead)
}

/// The distance of a cell in any configuration but a strip's, if it has a route.
#[inline]
pub const fn lookup(configuration: Configuration, cell: Cell) -> Option<u32> {
    let last = EDGES.cells.len() - 1;
    let rules = EDGES.cells[if cell.index() < last { cell.index() } else { last }]
        & EDGES.along[configuration.along]
        & EDGES.across[configuration.across];
    let detour = if rules == 0 { 0 } else { DETOUR };
    if rules & BLOCKING == 0 { Some(open(cell) + detour as u32) } else { None }
}

/// The distance of a residual on a board two squares wide, if it has a route.
#[inline]
pub const fn strip(long: u32, short: u32) -> Option<u32> {
    match EDGES.strip[strip_index(long, short)] {
        NO_ROUTE => None,
        moves => Some(moves as u32),
    }
}

#[cfg(test)]
mod tests {
    use super::{EDGES, OPEN};

    #[test]
    fn tables_take_101_of_the_256_bytes_allowed() {
        assert_eq!(size_of_val(&OPEN) + size_of_val(&EDGES), 101);
    }
}

//! The generated tables, and what their entries mean.
//!
//! The 81 windows are nearly alike, so the generator stores one, `OPEN`, for the
//! interior, and eight rules for where the others differ from it. A rule is a
//! bit, and applies when that bit is set for the offset, for the room along and
//! for the room across. Any rule adds `DETOUR` moves; a `BLOCKING` one leaves no
//! route at all.
//!
//! The same entries are read in two ways: [`loaded`] from memory, or by a small
//! board as [`immediate`] operands. A [`desktop`] has two more tables, which are not factored.

pub mod desktop;
pub mod immediate;
pub mod layout;
pub mod loaded;

use layout::{ENTRIES, NO_ROUTE, Residual, Room, STRIP_ENTRIES};

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The tables that only boards need, together so that one address finds them all.
pub struct Edges<const RULED_ENTRIES: usize> {
    /// Rules by near offset, with x the longer. The last entry stands for all later ones.
    pub offsets: [u8; RULED_ENTRIES],
    /// Rules by the room on the long axis.
    pub along: [u8; Room::COUNT],
    /// Rules by the room on the short axis.
    pub across: [u8; Room::COUNT],
    /// Distances on a board two squares wide.
    pub strip: [u8; STRIP_ENTRIES],
}

/// The distance of a far offset's residual, which no edge changes.
///
/// These four entries of `OPEN` are also generated as a `match`, where the
/// optimiser can see them. They are 1, 2, 3 and 4, so this lookup compiles to nothing.
#[inline]
pub const fn residual(residual: Residual) -> u32 {
    residual_entry(residual.lead)
}

/// The moves that these rules add to the open window's, if they leave a route.
#[inline]
pub const fn detour(rules: u8) -> Option<u8> {
    match rules {
        0 => Some(0),
        _ if rules & BLOCKING == 0 => Some(DETOUR),
        _ => None,
    }
}

/// The moves that an entry stands for, if it has a route.
#[inline]
pub const fn route(entry: u8) -> Option<u8> {
    if entry == NO_ROUTE { None } else { Some(entry) }
}

#[cfg(test)]
mod tests {
    use super::{EDGES, OPEN};

    #[test]
    fn tables_take_101_of_the_256_bytes_allowed() {
        assert_eq!(size_of_val(&OPEN) + size_of_val(&EDGES), 101);
    }
}

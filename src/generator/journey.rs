//! The finite set of journeys that the generator searches.

use super::layout::{
    CLEARANCE, Cell, Configuration, Landing, NARROW_SIDE, REACH, ROOMY_SIDE, Room, STRIDE,
};

/// The fewest moves for a journey, if it has a route.
pub type Search = fn(Journey) -> Option<u8>;

/// One cell of one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub long: u32,
    pub short: u32,
    pub along: Room,
    pub across: Room,
}

/// Every clipped room, in the order of [`Room::index`].
pub fn rooms() -> impl Iterator<Item = Room> {
    (0..=CLEARANCE).flat_map(|behind| (0..=CLEARANCE).map(move |ahead| Room { behind, ahead }))
}

pub fn landings() -> impl Iterator<Item = Landing> {
    (1..=STRIDE).map(|lead| Landing { lead })
}

impl Journey {
    /// A journey in the interior, clear of every edge.
    pub fn open(long: u32, short: u32) -> Journey {
        let room = Room { behind: CLEARANCE, ahead: CLEARANCE };
        Journey { long, short, along: room, across: room }
    }

    /// Every cell of the interior's window.
    pub fn open_window() -> impl Iterator<Item = Journey> {
        (0..=REACH).flat_map(|long| (0..=long).map(move |short| Journey::open(long, short)))
    }

    /// Every cell of the window of every configuration.
    pub fn all() -> impl Iterator<Item = Journey> {
        Journey::open_window().flat_map(|open| {
            rooms().flat_map(move |along| rooms().map(move |across| open.within(along, across)))
        })
    }

    /// The same offsets in another configuration.
    pub fn within(self, along: Room, across: Room) -> Journey {
        Journey { along, across, ..self }
    }

    /// The same journey with every clipped clearance grown to `clearance`.
    pub fn unclipped(self, clearance: u32) -> Journey {
        let grow = |clipped| if clipped == CLEARANCE { clearance } else { clipped };
        let room = |room: Room| Room { behind: grow(room.behind), ahead: grow(room.ahead) };
        self.within(room(self.along), room(self.across))
    }

    pub fn configuration(self) -> Configuration {
        Configuration { along: self.along.index(), across: self.across.index() }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.long, self.short)
    }

    /// The board's sides, along and across.
    pub fn sides(self) -> (u32, u32) {
        let side = |offset, room: Room| room.behind + offset + 1 + room.ahead;
        (side(self.long, self.along), side(self.short, self.across))
    }

    pub fn shorter_side(self) -> u32 {
        let (along, across) = self.sides();
        along.min(across)
    }

    pub fn on_strip(self) -> bool {
        self.shorter_side() < NARROW_SIDE
    }

    /// Whether some roomy board has this configuration.
    pub fn fits_roomy_board(self) -> bool {
        self.unclipped(ROOMY_SIDE).shorter_side() >= ROOMY_SIDE
    }

    pub fn touches_corner(self) -> bool {
        let Journey { along, across, .. } = self;
        along.behind + across.behind == 0 || along.ahead + across.ahead == 0
    }
}

//! The finite set of journeys that the generator searches, each on a board of its own.

use super::layout::{CLEARANCE, Near, REACH, Residual, Room};
use super::shape::{ROOMY_SIDE, Shape};

/// The fewest moves for a journey, if it has a route.
pub type Bfs = fn(Placement) -> Option<u8>;

/// An offset, and the room around it: one entry of one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub long: u32,
    pub short: u32,
    pub along: Room,
    pub across: Room,
}

/// Every clipped room, in the order of [`Room::index`].
pub fn rooms() -> impl Iterator<Item = Room> {
    (0..Room::COUNT).map(Room::at)
}

pub fn residuals() -> impl Iterator<Item = Residual> {
    (1..=Residual::COUNT).map(|lead| Residual { lead })
}

impl Placement {
    /// A journey in the interior, clear of every edge.
    pub fn open(long: u32, short: u32) -> Placement {
        let room = Room { behind: CLEARANCE.into(), ahead: CLEARANCE.into() };
        Placement { long, short, along: room, across: room }
    }

    /// Every offset of the interior's window.
    pub fn open_window() -> impl Iterator<Item = Placement> {
        (0..=REACH.into())
            .flat_map(|long| (0..=long).map(move |short| Placement::open(long, short)))
    }

    /// Every offset of the window of every configuration, a window at a time.
    pub fn all() -> impl Iterator<Item = Placement> {
        let configurations = rooms().flat_map(|along| rooms().map(move |across| (along, across)));
        configurations.flat_map(|(along, across)| {
            Placement::open_window().map(move |open| open.within(along, across))
        })
    }

    /// The same offsets in another configuration.
    pub fn within(self, along: Room, across: Room) -> Placement {
        Placement { along, across, ..self }
    }

    /// The same journey with every clipped clearance grown to `clearance`.
    pub fn unclipped(self, clearance: u32) -> Placement {
        let grow = |clipped| if clipped == u32::from(CLEARANCE) { clearance } else { clipped };
        let room = |room: Room| Room { behind: grow(room.behind), ahead: grow(room.ahead) };
        self.within(room(self.along), room(self.across))
    }

    pub fn near(self) -> Near {
        Near::new(self.long, self.short)
    }

    /// The board's sides, along and across.
    pub fn sides(self) -> (u32, u32) {
        let side = |offset, room: Room| room.behind + offset + 1 + room.ahead;
        (side(self.long, self.along), side(self.short, self.across))
    }

    fn shape(self) -> Shape {
        let (along, across) = self.sides();
        Shape::new(along - 1, across - 1)
    }

    pub fn on_strip(self) -> bool {
        matches!(self.shape(), Shape::Line | Shape::Strip)
    }

    /// Whether some roomy board has this configuration.
    pub fn fits_roomy_board(self) -> bool {
        self.unclipped(ROOMY_SIDE.into()).shape() == Shape::Roomy
    }

    /// The fewest moves conceivable. A move gains at most 2 on one axis and 3 on both,
    /// and changes colour.
    pub fn bound(self) -> u32 {
        let sum = self.long + self.short;
        let least = self.long.div_ceil(2).max(sum.div_ceil(3));
        least + (least + sum) % 2
    }

    pub fn touches_corner(self) -> bool {
        let Placement { along, across, .. } = self;
        along.behind + across.behind == 0 || along.ahead + across.ahead == 0
    }
}

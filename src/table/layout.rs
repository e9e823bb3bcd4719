//! Windows, configurations, and where each stands in the tables.
//!
//! The build script mounts this file too, so the writer and the reader of the
//! tables cannot disagree about an index.

/// The largest offset inside the window.
pub const REACH: u32 = 5;

/// An edge further than this from a journey changes nothing.
pub const CLEARANCE: u32 = 2;

/// A board with a side shorter than this is a strip, with a walk of its own.
pub const NARROW_SIDE: u32 = 3;

/// With both sides at least this long, edges change only [`Cell::DIAGONAL`],
/// and only when it starts or ends in a corner.
pub const ROOMY_SIDE: u32 = 5;

/// Two moves along an axis advance this far and return to the same lane.
pub const STRIDE: u32 = 4;

/// The length of a row in the open window's table. A power of two makes an index
/// one instruction, and lets a mask stand in for a bounds check.
const ROW: u32 = (REACH + 1).next_power_of_two();

/// The length of the open window's table.
pub const CELLS: usize = (ROW * ROW) as usize;

/// A residual inside the window, as an index into the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u32);

impl Cell {
    /// The diagonal neighbour.
    pub const DIAGONAL: Cell = Cell::new(1, 1);

    /// Offsets outside the window give an arbitrary cell, so that a caller may
    /// look one up before it knows whether it needs the answer.
    #[inline]
    pub const fn new(x: u32, y: u32) -> Cell {
        Cell(x.wrapping_add(y.wrapping_mul(ROW)))
    }

    /// Below [`CELLS`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline]
    pub const fn is(self, other: Cell) -> bool {
        self.0 == other.0
    }
}

/// A residual on which the bulk reduction ends: (2,1), (3,1), (4,1) or (5,1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// The long offset less the short one, from 1 to [`STRIDE`].
    pub lead: u32,
}

impl Landing {
    #[allow(dead_code, reason = "only the generator and the vector back ends need it")]
    pub const fn cell(self) -> Cell {
        Cell::new(self.lead + 1, 1)
    }
}

/// The clearances on one axis, between a journey and the board's two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// Squares behind the start.
    pub behind: u32,
    /// Squares beyond the end.
    pub ahead: u32,
}

impl Room {
    /// The number of rooms that differ once clipped at [`CLEARANCE`].
    pub const COUNT: usize = ((CLEARANCE + 1) * (CLEARANCE + 1)) as usize;

    /// Below [`Room::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        const fn clip(clearance: u32) -> u32 {
            if clearance < CLEARANCE { clearance } else { CLEARANCE }
        }
        (clip(self.behind) * (CLEARANCE + 1) + clip(self.ahead)) as usize
    }
}

/// How the board's four edges stand around a journey, as two [`Room::index`]es.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Configuration {
    /// On the axis of the long offset.
    pub along: usize,
    /// On the axis of the short offset.
    pub across: usize,
}

/// The length of the strip's table: two lanes of [`STRIDE`] squares.
pub const STRIP_CELLS: usize = 2 * STRIDE as usize;

/// Where the strip's table holds what is left of an offset after whole strides.
#[inline]
pub const fn strip_index(long: u32, short: u32) -> usize {
    (long % STRIDE + short % 2 * STRIDE) as usize
}

/// The entry of the strip's table for a square that no route reaches.
pub const NO_ROUTE: u8 = u8::MAX;

//! The lookup, as firmware does it: the distance of a residual, on the plane and on a board.
//!
//! On the plane, [`Offset::distance`] looks a near offset up, and reduces a far one first.
//! On a board, [`Legs::distance`] adds any detour that an edge forces.

use super::reduce::Offset;
use super::table::layout::{REACH, Room, STRIDE};
use super::table::{self, DETOUR, immediate, loaded};
use crate::geometry::error::DistanceError;
use crate::geometry::shape::Shape;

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
    /// The reduction gives all but two entries of the window, so only those are looked up.
    #[inline(always)]
    pub const fn distance(self) -> u8 {
        match table::exception(self.long(), self.short()) {
            Some(entry) => entry,
            None => self.far_distance(self.gains()),
        }
    }
}

/// A journey as seen on one axis.
#[derive(Clone, Copy)]
pub struct Leg<Int> {
    pub length: Int,
    pub room: Room<Int>,
}

/// A journey on a board, as seen on each axis.
#[derive(Clone, Copy)]
pub struct Legs<Int> {
    pub shape: Shape,
    pub x: Leg<Int>,
    pub y: Leg<Int>,
}

/// A `const fn` cannot be generic over arithmetic, so a macro serves bytes and words. Each has
/// its own coordinates, and its own way of reading the tables.
macro_rules! lookup {
    ($int:ty, $coordinate:ty, $entries:ident) => {
        impl Legs<$int> {
            /// The distance on the board: the plane's, and any detour that an edge forces.
            #[inline(always)]
            pub const fn distance(self) -> Result<$int, DistanceError> {
                let Legs { shape, x, y } = self;
                let offset = Offset { x: x.length, y: y.length };
                let (long, short) = (offset.long(), offset.short());
                let (moves, rest) = match shape {
                    Shape::Line if long > 0 => (0, None),
                    // Every move advances 2 and changes rank, so each stride takes two.
                    Shape::Line | Shape::Strip => {
                        (long / STRIDE as $int * 2, table::route($entries::strip(long, short)))
                    }
                    _ if !$entries::is_near(x.length, y.length) => (offset.distance(), Some(0)),
                    Shape::Narrow => {
                        let upright = x.length < y.length;
                        let rules = $entries::rules(long, short, x.room, y.room, upright);
                        (offset.distance(), table::detour(rules))
                    }
                    // The one rule that is left, so that a constant board sheds the others.
                    Shape::Roomy if x.length == 1 && y.length == 1 && self.is_cornered() => {
                        (const { loaded::open(1, 1) } as $int, Some(DETOUR))
                    }
                    Shape::Roomy => (offset.distance(), Some(0)),
                };
                match rest {
                    // No distance exceeds two thirds of the integer's range, and 2.
                    Some(rest) => Ok(moves.wrapping_add(rest as $int)),
                    None => Err(DistanceError::Unreachable),
                }
            }

            #[inline(always)]
            const fn is_cornered(self) -> bool {
                let (x, y) = (self.x.room, self.y.room);
                x.behind | y.behind == 0 || x.ahead | y.ahead == 0
            }
        }

        impl Leg<$int> {
            /// `None` unless both ends lie from `min` to `max`.
            ///
            /// One axis at a time, a branch for each direction, fits the eight
            /// registers of a Cortex-M0.
            #[inline(always)]
            #[allow(clippy::cast_sign_loss, reason = "each true difference fits the integer")]
            pub const fn new(
                from: $coordinate,
                to: $coordinate,
                min: $coordinate,
                max: $coordinate,
            ) -> Option<Leg<$int>> {
                let (length, behind, ahead) = if from <= to {
                    if from < min || max < to {
                        return None;
                    }
                    (to.wrapping_sub(from), from.wrapping_sub(min), max.wrapping_sub(to))
                } else {
                    if to < min || max < from {
                        return None;
                    }
                    (from.wrapping_sub(to), max.wrapping_sub(from), to.wrapping_sub(min))
                };
                let room = Room { behind: behind as $int, ahead: ahead as $int };
                Some(Leg { length: length as $int, room })
            }
        }
    };
}

lookup!(u8, u8, immediate);
lookup!(u32, i32, loaded);

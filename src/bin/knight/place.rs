//! Squares as users write them.

use std::fmt;

use knight_distance::Square;

/// Coordinates from 0, as wide as the plane accepts.
pub type Point = (i64, i64);

/// The x of file `z`, the last with a name.
pub const LAST_FILE: i32 = 25;

/// What the user's numbers count from. Only reading and writing know of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Zero,
    One,
}

/// A square, and how the user wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub point: Point,
    /// Whether it is written like `e4`, where it has such a name.
    pub named: bool,
    pub origin: Origin,
}

/// The point as a square, if it fits `i32`.
#[inline]
pub fn to_square((x, y): Point) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
}

pub fn to_point(square: Square) -> Point {
    (square.x.into(), square.y.into())
}

impl Origin {
    /// The number of the first file and the first rank.
    #[inline]
    pub fn first(self) -> i64 {
        i64::from(self == Origin::One)
    }

    pub fn write(self, coordinate: i64) -> i128 {
        i128::from(coordinate) + i128::from(self.first())
    }

    /// The square that the user wrote as two numbers.
    pub fn numbered(self, (x, y): Point) -> Result<Place, String> {
        let point = x.checked_sub(self.first()).zip(y.checked_sub(self.first()));
        let point = point.ok_or("out of range: the limit is 64 bits")?;
        Ok(Place { point, named: false, origin: self })
    }

    pub fn named(self, square: Square) -> Place {
        Place { point: to_point(square), named: true, origin: self }
    }
}

impl Place {
    pub const A1: Place = Place { point: (0, 0), named: true, origin: Origin::Zero };

    /// Another square, written in the same way.
    pub fn at(self, point: Point) -> Place {
        Place { point, ..self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { point: (x, y), named, origin } = *self;
        match to_square((x, y)).filter(|_| named).and_then(Square::algebraic) {
            Some(name) => name.fmt(f),
            None => write!(f, "{},{}", origin.write(x), origin.write(y)),
        }
    }
}

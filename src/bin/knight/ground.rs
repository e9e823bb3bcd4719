//! Where a query is asked, and the squares that users name there.

use std::fmt;

use knight_distance::{Board, DistanceError, Square, plane_distance, plane_distance_i64};

/// Coordinates as wide as the plane accepts.
pub type Point = (i64, i64);

/// The x of file `z`, the last with a name.
pub const LAST_FILE: i32 = 25;

/// A square as the user gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub point: Point,
    /// Whether it is written like `e4`, where it has such a name.
    pub named: bool,
}

/// A board or the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Plane,
    Board(Board),
}

/// The point as a square, if it fits `i32`.
#[inline]
pub fn narrow((x, y): Point) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
}

pub fn widen(square: Square) -> Point {
    (square.x.into(), square.y.into())
}

impl Place {
    pub fn named(square: Square) -> Place {
        Place { point: widen(square), named: true }
    }

    pub fn numbered(point: Point) -> Place {
        Place { point, named: false }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match narrow(self.point).filter(|_| self.named).and_then(Square::algebraic) {
            Some(name) => name.fmt(f),
            None => write!(f, "{},{}", self.point.0, self.point.1),
        }
    }
}

impl Ground {
    pub const CHESS: Ground = Ground::Board(Board::CHESS);
    pub const QUADRANT: Ground = Ground::Board(Board::QUADRANT);

    /// Where no board is given: chess if a square is named, and otherwise the plane.
    pub fn implied_by(places: &[Place]) -> Ground {
        if places.iter().any(|place| place.named) { Ground::CHESS } else { Ground::Plane }
    }

    /// The lowest and the highest corner.
    pub fn corners(self) -> (Point, Point) {
        match self {
            Ground::Plane => ((i64::MIN, i64::MIN), (i64::MAX, i64::MAX)),
            Ground::Board(board) => (widen(board.min()), widen(board.max())),
        }
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs as much as the query")]
    pub fn distance(self, from: Point, to: Point) -> Result<u64, DistanceError> {
        match (self, narrow(from).zip(narrow(to))) {
            (Ground::Plane, Some((from, to))) => Ok(plane_distance(from, to).into()),
            (Ground::Plane, None) => Ok(plane_distance_i64(from, to)),
            (Ground::Board(board), Some((from, to))) => board.distance(from, to).map(u64::from),
            (Ground::Board(_), None) => Err(DistanceError::OffBoard),
        }
    }

    /// Says why `place` is off the board, if it is.
    pub fn check(self, place: Place) -> Result<(), String> {
        let ((x, y), (min, max)) = (place.point, self.corners());
        if (min.0..=max.0).contains(&x) && (min.1..=max.1).contains(&y) {
            return Ok(());
        }
        let [first, last] = [min, max].map(|point| Place { point, ..place });
        let one_based = x.min(y) > min.0 && x - 1 <= max.0 && y - 1 <= max.1;
        let hint = if one_based && !place.named { "; this looks 1-based" } else { "" };
        Err(format!("square is off {self}, which runs from {first} to {last}{hint}"))
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ground::Plane => f.write_str("the plane"),
            Ground::QUADRANT => f.write_str("the quadrant"),
            Ground::Board(board) => write!(f, "the {} x {} board", board.width(), board.height()),
        }
    }
}

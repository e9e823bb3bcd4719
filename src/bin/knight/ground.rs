//! Where a query is asked.

use std::fmt;

use knight_distance::{Board, DistanceError, plane_distance, plane_distance_i64};

use crate::place::{Origin, Place, Point, to_point, to_square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Plane,
    Quadrant,
    Board(Board),
}

impl Ground {
    pub const CHESS: Ground = Ground::Board(Board::CHESS);

    /// A board from its sides, or the reason why not.
    #[inline]
    pub fn sized(width: i64, height: i64) -> Result<Ground, &'static str> {
        let board = || Board::new(width.try_into().ok()?, height.try_into().ok()?);
        board().map(Ground::Board).ok_or("a side must be from 1 to 2147483648")
    }

    /// Where no board is given: chess if a square is named, and otherwise the plane.
    pub fn implied_by(places: &[Place]) -> Ground {
        if places.iter().any(|place| place.named) { Ground::CHESS } else { Ground::Plane }
    }

    #[inline]
    pub fn board(self) -> Option<Board> {
        match self {
            Ground::Plane => None,
            Ground::Quadrant => Some(Board::QUADRANT),
            Ground::Board(board) => Some(board),
        }
    }

    /// The lowest and the highest corner.
    pub fn corners(self) -> (Point, Point) {
        let plane = ((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
        self.board().map_or(plane, |board| (to_point(board.min()), to_point(board.max())))
    }

    /// The knight's distance with nothing in its way.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs as much as the query")]
    pub fn distance(self, from: Point, to: Point) -> Result<u64, DistanceError> {
        match (self.board(), to_square(from).zip(to_square(to))) {
            (None, Some((from, to))) => Ok(plane_distance(from, to).into()),
            (None, None) => Ok(plane_distance_i64(from, to)),
            (Some(board), Some((from, to))) => board.distance(from, to).map(u64::from),
            (Some(_), None) => Err(DistanceError::OffBoard),
        }
    }

    pub fn contains(self, (x, y): Point) -> bool {
        let (min, max) = self.corners();
        (min.0..=max.0).contains(&x) && (min.1..=max.1).contains(&y)
    }

    /// Says which of a query's squares is off the board, if one is. If the other origin would
    /// put them all on it, it says that too.
    pub fn check(self, places: &[Place]) -> Result<(), String> {
        let Some(&place) = places.iter().find(|place| !self.contains(place.point)) else {
            return Ok(());
        };
        let (step, hint) = match place.origin {
            Origin::Zero => (-1, "; this looks 1-based: pass --origin 1"),
            Origin::One => (1, "; this looks 0-based: pass --origin 0"),
        };
        // A name does not move with the origin, and a board given by its corners does.
        let would_fit = |place: &Place| {
            let (step, (x, y)) = (if place.named { 0 } else { step }, place.point);
            self.contains((x.saturating_add(step), y.saturating_add(step)))
        };
        let hint =
            if self.corners().0 == (0, 0) && places.iter().all(would_fit) { hint } else { "" };
        Err(format!("{place}: {}{hint}", self.off_board(place)))
    }

    /// The cause for a square that is not on this ground, with its corners in the same notation.
    pub fn off_board(self, place: Place) -> String {
        let (first, last) = self.corners();
        format!("square is off {self}, which runs from {} to {}", place.at(first), place.at(last))
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ground::Plane => f.write_str("the plane"),
            Ground::Quadrant => f.write_str("the quadrant"),
            Ground::Board(board) => write!(f, "the {} x {} board", board.width(), board.height()),
        }
    }
}

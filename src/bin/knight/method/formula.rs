//! The library's constant-time answers, on the command's wider coordinates.

use knight_distance::{DistanceError, Leaper, LeaperError, Square};

use crate::ground::Ground;
use crate::place::{Point, to_square};

pub const TOO_FAR: &str = "on the plane, a piece other than the knight takes squares at most 4294967295 apart on each axis";

/// Between these two and the edge of the 32-bit board, no countable route feels the edge.
const COUNT_SPAN: u64 = 4_000_000_000;

/// The distance with nothing in the way, or `None` for [`TOO_FAR`].
#[inline]
pub fn distance(
    leaper: Leaper,
    ground: Ground,
    from: Point,
    to: Point,
) -> Option<Result<u64, LeaperError>> {
    if leaper == Leaper::KNIGHT {
        return Some(ground.distance(from, to).map_err(|error| match error {
            DistanceError::Unreachable => LeaperError::Unreachable,
            DistanceError::OffBoard => LeaperError::OffBoard,
        }));
    }
    Some(match (ground.board(), to_square(from).zip(to_square(to))) {
        (Some(board), Some((from, to))) => leaper.distance(board, from, to),
        (Some(_), None) => Err(LeaperError::OffBoard),
        (None, _) => {
            let (from, to) = translated(from, to)?;
            leaper.plane_distance(from, to).ok_or(LeaperError::Unreachable)
        }
    })
}

/// Two squares as far apart on each axis as the points, either side of 0,0.
fn translated(from: Point, to: Point) -> Option<(Square, Square)> {
    let ends = |from: i64, to: i64| {
        let span = i64::try_from(from.abs_diff(to)).ok()?;
        Some((span / 2 - span, span / 2))
    };
    let ((left, right), (bottom, top)) = (ends(from.0, to.0)?, ends(from.1, to.1)?);
    to_square((left, bottom)).zip(to_square((right, top)))
}

/// Two squares that have as many routes on the largest board as the points have on the plane.
pub fn centred(from: Point, to: Point) -> Result<(Square, Square), String> {
    let near = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) <= COUNT_SPAN;
    translated(from, to).filter(|_| near).ok_or_else(|| {
        format!("on the plane, count takes squares at most {COUNT_SPAN} apart on each axis")
    })
}

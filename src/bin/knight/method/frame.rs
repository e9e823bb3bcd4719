//! The command's 64-bit points as the library's 32-bit squares.

use knight_distance::{Board, DistanceMap, Leaper, LeaperError, Path, Square};

use crate::ground::Ground;
use crate::place::{LAST_FILE, Place, Point, to_square};

const TOO_FAR: &str = "on the plane, a piece other than the knight takes squares at most 4294967295 apart on each axis";

/// Between two squares this far apart and the edges of `Board::MAX`, there is room for 64
/// moves backwards by any piece. A journey whose routes make more has too many to count.
const ROUTE_SPAN: u64 = 4_000_000_000;

/// Within this of 0,0, no shortest route leaves 64 bits.
const ROUTE_LIMIT: u64 = 1 << 62;

/// A journey on a board. One on the plane is moved to the middle of the largest board.
#[derive(Clone, Copy)]
pub struct Frame {
    pub board: Board,
    pub from: Square,
    pub to: Square,
    /// The point that 0,0 stands for.
    centre: Point,
}

impl Frame {
    #[inline]
    pub fn new(ground: Ground, [from, to]: [Point; 2]) -> Result<Frame, String> {
        let middle = |a: i64, b: i64| a.max(b).wrapping_sub_unsigned(a.abs_diff(b) / 2);
        let (board, centre) = match ground.board() {
            Some(board) => (board, (0, 0)),
            None => (Board::MAX, (middle(from.0, to.0), middle(from.1, to.1))),
        };
        let square =
            |(x, y): Point| to_square((x.checked_sub(centre.0)?, y.checked_sub(centre.1)?));
        let (from, to) = square(from).zip(square(to)).ok_or(TOO_FAR)?;
        Ok(Frame { board, from, to, centre })
    }

    pub fn point(self, square: Square) -> Point {
        (self.centre.0 + i64::from(square.x), self.centre.1 + i64::from(square.y))
    }

    /// The map to the goal by formula, for a journey of `moves` moves.
    pub fn map(self, leaper: Leaper, moves: u64) -> Result<DistanceMap<'static>, String> {
        let map = leaper.map_within(self.board, self.to, moves).map_err(|it| it.to_string())?;
        // Only an edge that the plane does not have could make it longer.
        if map.distance(self.from) == Ok(moves) { Ok(map) } else { Err(too_far_for_routes()) }
    }
}

/// The distance with nothing in the way, by formula.
#[inline]
pub fn distance(
    leaper: Leaper,
    ground: Ground,
    ends: [Point; 2],
) -> Result<Result<u64, LeaperError>, String> {
    if leaper == Leaper::KNIGHT {
        return Ok(ground.distance(ends[0], ends[1]).map_err(LeaperError::from));
    }
    let Frame { board, from, to, .. } = Frame::new(ground, ends)?;
    Ok(match ground {
        Ground::Plane => leaper.plane_distance(from, to).ok_or(LeaperError::Unreachable),
        _ => leaper.distance(board, from, to),
    })
}

/// Refuses a journey on the plane if its frame might cut off some of its routes.
pub fn check_room(
    leaper: Leaper,
    ground: Ground,
    [from, to]: [Point; 2],
    moves: u64,
) -> Result<(), String> {
    let span = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let cannot_stray = moves.saturating_mul(leaper.steps().1.into()) <= u32::MAX.into();
    let has_room = ground != Ground::Plane || span <= ROUTE_SPAN || cannot_stray;
    if has_room { Ok(()) } else { Err(too_far_for_routes()) }
}

fn too_far_for_routes() -> String {
    format!("on the plane, these routes take squares at most {ROUTE_SPAN} apart on each axis")
}

/// Refuses a journey whose routes might not fit a [`Point`].
pub fn check_coordinates([from, to]: [Point; 2]) -> Result<(), String> {
    if [from.0, from.1, to.0, to.1].iter().any(|it| it.unsigned_abs() > ROUTE_LIMIT) {
        return Err(format!("these routes take coordinates of at most {ROUTE_LIMIT} either way"));
    }
    Ok(())
}

/// The route of `Board::path`, which is not moved, so that it is the library's own.
pub fn knight_path(
    ground: Ground,
    [from, to]: [Point; 2],
    moves: u64,
    notation: Place,
) -> Result<Path, String> {
    let board = ground.board().unwrap_or(Board::MAX);
    let shortest = |board: Board| {
        let path = board.path(to_square(from)?, to_square(to)?).ok()?;
        (u64::from(path.remaining()) == moves).then_some(path)
    };
    // A route typed in names keeps to the squares that have one, if that costs no move.
    let first_named = Square::new(board.min().x.max(0), board.min().y.max(0));
    let last_named = Square::new(board.max().x.min(LAST_FILE), board.max().y);
    let named = notation.named.then(|| Board::spanning(first_named, last_named));
    named.and_then(shortest).or_else(|| shortest(board)).ok_or_else(|| {
        format!(
            "every shortest route from {} to {} leaves the 32-bit coordinates that path works in; \
             'knight distance' can still count the moves",
            notation.at(from),
            notation.at(to)
        )
    })
}

//! How many shortest routes there are. The guide gives the method.

mod ledger;
mod short;
mod tally;

use crate::geometry::board::Board;
use crate::geometry::error::{CountError, DistanceError};
use crate::geometry::square::Square;

use ledger::{Ledger, Slack};

impl Board {
    /// The number of shortest routes between two squares: 0 if there is none, and 1
    /// from a square to itself.
    ///
    /// It takes a few hundred passes at most over 260 counters, however far apart the
    /// squares are, and under 5 KiB of stack in an optimised build.
    ///
    /// # Errors
    ///
    /// [`CountError::OffBoard`] if either square is off the board, and
    /// [`CountError::Overflow`] if the number does not fit.
    ///
    /// ```
    /// use knight_distance::{Board, CountError, Square};
    ///
    /// let origin = Square::new(0, 0);
    /// assert_eq!(Board::CHESS.count_paths(origin, Square::new(7, 7)), Ok(108));
    ///
    /// let far = Square::new(1_999_999_999, 1_000_000_001);
    /// assert_eq!(Board::MAX.count_paths(origin, far), Ok(1_000_000_000));
    /// assert_eq!(Board::MAX.count_paths(origin, Square::new(84, 83)), Err(CountError::Overflow));
    /// ```
    pub fn count_paths(self, from: Square, to: Square) -> Result<u64, CountError> {
        let moves = match self.distance(from, to) {
            Ok(moves) => moves,
            Err(DistanceError::Unreachable) => return Ok(0),
            Err(DistanceError::OffBoard) => return Err(CountError::OffBoard),
        };
        let (start, end, spans) = (self.relative(from), self.relative(to), self.spans());
        if moves <= 1 || spans.0.min(spans.1) <= 1 {
            // A strip two squares wide never offers a choice.
            return Ok(1);
        }
        let (x, y) = (Axis::new(start.0, end.0, spans.0), Axis::new(start.1, end.1, spans.1));
        let (x, y) = if x.offset() < y.offset() { (y, x) } else { (x, y) };
        count(x, y, moves).ok_or(CountError::Overflow)
    }
}

/// One coordinate of a journey, mirrored so that it does not fall.
#[derive(Clone, Copy)]
struct Axis {
    start: u32,
    end: u32,
    span: u32,
}

impl Axis {
    fn new(start: u32, end: u32, span: u32) -> Axis {
        let (start, end) = if start <= end {
            (start, end)
        } else {
            (span.wrapping_sub(start), span.wrapping_sub(end))
        };
        Axis { start, end, span }
    }

    fn offset(self) -> i64 {
        self.end.abs_diff(self.start).into()
    }

    fn admits(self, offset: i64) -> bool {
        (0..=self.span.into()).contains(&offset.wrapping_add(self.start.into()))
    }
}

/// The routes of `moves` moves, where x has the longer offset, if the number fits.
fn count(x: Axis, y: Axis, moves: u32) -> Option<u64> {
    let length = i64::from(moves);
    let slack = Slack::new(2 * length - x.offset(), (3 * length - x.offset() - y.offset()) / 2)?;
    if let Some(routes) = cfg!(desktop).then(|| short::count(x, y, moves, slack)).flatten() {
        return Some(routes);
    }
    let mut ledger = Ledger::empty(slack);
    ledger.start();

    // This far from both ends, every route lies in the rectangle that they span.
    let margin = (2 * u32::from(slack.q)).max(u32::from(slack.p).div_ceil(2));
    let mut made = 0;
    while made < moves {
        let open = moves.saturating_sub(2 * margin);
        if made == margin && ledger.can_jump(open) {
            ledger.jump(open);
            made = made.wrapping_add(open);
        } else {
            let taken = i64::from(made);
            ledger.step(|p, q| {
                let (p, q) = (i64::from(p), i64::from(q));
                let (across, up) = (taken.wrapping_sub(p), p.wrapping_sub(q).wrapping_sub(q));
                x.admits(taken.wrapping_add(across)) & y.admits(taken.wrapping_add(up))
            });
            made += 1;
        }
    }
    ledger.total()
}

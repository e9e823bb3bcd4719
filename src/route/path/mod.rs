//! Shortest routes.
#![allow(clippy::inline_always, reason = "each saves time or flash")]

mod bearing;

use core::iter::FusedIterator;

use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::leap::{LEAPS, Leap};
use crate::geometry::square::Square;
use bearing::{Bearing, Tack};

/// For this many moves at the end of a route, and so for the whole of any route
/// on a chessboard, all eight moves are weighed.
const APPROACH: u32 = 8;

/// An iterator over the squares of one shortest route, without its start.
///
/// Made by [`Board::path`]. It takes constant memory, and constant time a step.
/// It is an [`ExactSizeIterator`] where `usize` has at least 32 bits;
/// [`Path::remaining`] works everywhere.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Path {
    board: Board,
    at: Square,
    to: Square,
    remaining: u32,
    bearing: Bearing,
    /// The two moves that make up nearly all of a long route, the left one first.
    tacks: [Tack; 2],
    /// The drift from which the left tack ends nearer the line than the right one.
    balance: i64,
    /// The sum of the drifts so far. Its size is the distance from the line.
    drift: i64,
}

impl Board {
    /// A shortest route: the squares after `from`, ending in `to`.
    ///
    /// **The start is left out,** as by every `path` but [`Search::path`](crate::Search::path).
    ///
    /// Of the equally short routes it prefers one near the straight line, and the
    /// same query always gives the same route.
    ///
    /// ```
    /// use knight_distance::{Board, Square};
    ///
    /// let path = Board::CHESS.path(Square::new(0, 0), Square::new(3, 3))?;
    /// assert_eq!(path.remaining(), 2);
    /// assert_eq!(path.collect::<Vec<_>>(), [Square::new(2, 1), Square::new(3, 3)]);
    /// # Ok::<(), knight_distance::DistanceError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Board::distance`].
    // Built in place, a path needs no routine to copy it.
    #[inline(always)]
    pub fn path(self, from: Square, to: Square) -> Result<Path, DistanceError> {
        let remaining = self.distance(from, to)?;
        let bearing = Bearing::new(from, to);
        let [left, right] = Bearing::leaps(from, to);
        let tacks = [bearing.tack(left), bearing.tack(right)];
        let balance = (tacks[0].drift.wrapping_add(tacks[1].drift) >> 1).wrapping_neg();
        Ok(Path { board: self, at: from, to, remaining, bearing, tacks, balance, drift: 0 })
    }
}

impl Path {
    /// The number of moves still to come.
    #[inline]
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }

    /// Whether `leap` is on a shortest route.
    #[cfg_attr(desktop, inline(always))]
    #[cfg_attr(not(desktop), inline(never))]
    fn gains(&self, leap: Leap) -> bool {
        let left = self.at.after(leap.widened()).map(|next| self.board.distance(next, self.to));
        matches!(left, Some(Ok(left)) if left < self.remaining)
    }

    /// The better of the two usual moves, which takes one query if it is on a
    /// shortest route, and otherwise the other.
    #[inline]
    fn cruise(&self) -> Option<&Tack> {
        let [left, right] = &self.tacks;
        let too_far_right = self.drift >= self.balance;
        let (first, second) = if too_far_right { (left, right) } else { (right, left) };
        [first, second].into_iter().find(|tack| self.gains(tack.leap))
    }

    /// Of all the moves on a shortest route, the one nearest the line.
    #[inline(never)]
    fn weigh_all(&self) -> Option<Tack> {
        let (mut best, mut least) = (None, u64::MAX);
        for &leap in LEAPS.iter().filter(|&&leap| self.gains(leap)) {
            let tack = self.bearing.tack(leap);
            // A route stays within a few squares of a line shorter than 2^33, so nothing wraps.
            let deviation = self.drift.wrapping_add(tack.drift).unsigned_abs();
            if deviation < least {
                (best, least) = (Some(tack), deviation);
            }
        }
        best
    }
}

impl Iterator for Path {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let left = self.remaining.checked_sub(1)?;
        let usual = if left >= APPROACH { self.cruise() } else { None };
        let tack = match usual {
            Some(&tack) => tack,
            // Lending out a copy lets the path itself stay in a desktop's registers.
            None if cfg!(desktop) => self.clone().weigh_all()?,
            None => self.weigh_all()?,
        };
        let next = self.at.after(tack.leap.widened())?;
        self.at = next;
        self.remaining = left;
        self.drift = self.drift.wrapping_add(tack.drift);
        Some(next)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }

    /// Takes constant time. Where `usize` has 16 bits, it saturates.
    #[inline]
    fn count(self) -> usize {
        self.size_hint().0
    }

    /// Takes constant time.
    #[inline]
    fn last(self) -> Option<Square> {
        (self.remaining > 0).then_some(self.to)
    }
}

#[cfg(not(target_pointer_width = "16"))]
impl ExactSizeIterator for Path {}

impl FusedIterator for Path {}

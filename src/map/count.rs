//! How many shortest routes a map holds.
//!
//! A *ring* is the squares that the routes have reached after some number of moves, each
//! with its number of routes. A move shifts every square alike, so a sorted ring stays sorted
//! under each of the eight, and merging those gives the next ring.

use super::DistanceMap;
use crate::geometry::error::{CountError, DistanceError};
use crate::geometry::leap::Leap;
use crate::geometry::square::Square;
use crate::invariant::surely;

/// A square, and the number of routes that reach it.
type Entry = (Square, u64);

/// A ring as one move shifts it, less the squares that this does not bring nearer.
struct Shifted<'ring> {
    leap: Leap<i32>,
    first: Option<Entry>,
    rest: &'ring [Entry],
}

impl DistanceMap<'_> {
    /// The number of shortest routes from a square to any of the nearest goals: 0 if there
    /// is none, and 1 from a goal.
    ///
    /// It works in `scratch`, whatever that holds now. An entry for each square of the board
    /// is always enough, and far fewer usually are: it holds only the squares that the routes
    /// reach on two moves in a row. Time is linear in the squares that the routes visit.
    ///
    /// ```
    /// use knight_distance::{Board, CountError, Leaper, Square};
    ///
    /// let map = Leaper::KNIGHT.map(Board::CHESS, Square::new(7, 7))?;
    /// let mut scratch = [(Square::default(), 0); 64];
    /// assert_eq!(map.count_paths(Square::new(0, 0), &mut scratch), Ok(108));
    /// let error = map.count_paths(Square::new(0, 0), &mut scratch[..4]);
    /// assert_eq!(error, Err(CountError::MemoryTooSmall));
    /// # Ok::<(), knight_distance::LeaperError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`CountError::OffBoard`] if the square is off the board, [`CountError::Overflow`] if
    /// the number does not fit, and [`CountError::MemoryTooSmall`] if `scratch` runs out first.
    pub fn count_paths(
        &self,
        from: Square,
        scratch: &mut [(Square, u64)],
    ) -> Result<u64, CountError> {
        let moves = match self.distance(from) {
            Ok(0) => return Ok(1),
            Ok(moves) => moves,
            Err(DistanceError::Unreachable) => return Ok(0),
            Err(DistanceError::OffBoard) => return Err(CountError::OffBoard),
        };
        *scratch.first_mut().ok_or(CountError::MemoryTooSmall)? = (from, 1);
        let (mut length, mut total) = (1, 1);
        for left in (0..moves).rev() {
            let (ring, spare) = surely(scratch.split_at_mut_checked(length)).unwrap_or_default();
            let ring_length = length;
            (length, total) = self.next_ring(ring, left, spare)?;
            // Only in a damaged array do the routes end short of a goal.
            if length == 0 {
                break;
            }
            // Moves the new ring to the front. `copy_within` could panic.
            for (to, from) in (0..length).zip(ring_length..usize::MAX) {
                if let (Some(entry), Some(place)) =
                    (surely(scratch.get(from)).copied(), surely(scratch.get_mut(to)))
                {
                    *place = entry;
                }
            }
        }
        Ok(total)
    }

    /// Writes the ring with `left` moves to go, and returns its length and its routes.
    fn next_ring(
        &self,
        ring: &[Entry],
        left: u64,
        next: &mut [Entry],
    ) -> Result<(usize, u64), CountError> {
        let mut shifts = self.leaper.leaps().map(|leap| Shifted { leap, first: None, rest: ring });
        for (number, shift) in (0..8).zip(&mut shifts) {
            if self.leaper.distinct_leaps() >> (number % 8) & 1 == 1 {
                shift.advance(self, left);
            }
        }
        let (mut length, mut total) = (0_usize, 0_u64);
        while let Some(square) = shifts.iter().filter_map(|it| it.first).map(|it| it.0).min() {
            let mut routes = 0_u64;
            for shift in &mut shifts {
                if let Some((_, more)) = shift.first.filter(|first| first.0 == square) {
                    // Each of these routes goes on to a goal, so the total never falls,
                    // and the first overflow is final.
                    total = total.checked_add(more).ok_or(CountError::Overflow)?;
                    routes = routes.wrapping_add(more);
                    shift.advance(self, left);
                }
            }
            *next.get_mut(length).ok_or(CountError::MemoryTooSmall)? = (square, routes);
            length = length.wrapping_add(1);
        }
        Ok((length, total))
    }
}

impl Shifted<'_> {
    /// Finds the next square that the move leaves `left` moves from a goal.
    #[inline]
    fn advance(&mut self, map: &DistanceMap<'_>, left: u64) {
        self.first = None;
        while let (None, [(square, routes), rest @ ..]) = (self.first, self.rest) {
            let landing = square.after(self.leap).filter(|&it| map.after_landing(it) == Some(left));
            (self.first, self.rest) = (landing.map(|landing| (landing, *routes)), rest);
        }
    }
}

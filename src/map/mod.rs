//! Maps: the moves left from every square to a goal, and all that can be read off them.
//!
//! [`DistanceMap`] reads routes off a map. Go to `search` for how one is made around blocked
//! squares, and to `small` for firmware's own map and path.

// What a map is made of, from the lowest layer up. None of these knows of `DistanceMap`.
mod mark;

mod graph;

mod flood;

mod source;

// The ways to make a `DistanceMap`, and to count its routes.
pub mod array;
mod count;
mod formula;
pub mod search;

pub mod small;

use core::fmt;
use core::iter::{self, FusedIterator};

use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::leap::Leap;
use crate::geometry::square::Square;
use crate::leaper::Leaper;
use source::Source;

/// The moves left from every square of a board to a goal, for any piece and any obstacles.
///
/// [`Leaper::map`] makes one from a formula, in no memory. [`Search::map`](crate::Search::map)
/// makes one around blocked squares, to the nearest of several goals. Either then answers
/// what a [`Board`] answers for the knight, under the same names. To keep a map for longer than
/// its search, use [`DistanceMap::write_distances`].
///
/// A piece never lands on a blocked square, but it may start on one and jump over any.
/// A goal is 0 moves from itself, blocked or not.
///
/// ```
/// use knight_distance::{Board, Leaper, Square};
///
/// let [a1, b4, c2, d2, e5] = [(0, 0), (1, 3), (2, 1), (3, 1), (4, 4)].map(Square::from);
/// let map = Leaper::CAMEL.map(Board::CHESS, e5)?;
/// assert_eq!(map.distance(a1), Ok(2));
/// assert!(map.best_moves(a1)?.eq([d2, b4]));
/// assert!(map.path(a1)?.eq([d2, e5]));
/// assert_eq!(map.count_paths(a1, &mut [(a1, 0); 64]), Ok(2));
/// assert!(map.distance(c2).is_err()); // a camel keeps to one colour
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DistanceMap<'memory> {
    board: Board,
    leaper: Leaper,
    source: Source<'memory>,
    /// A square farther than this counts as unreachable.
    limit: u64,
}

impl<'memory> DistanceMap<'memory> {
    /// The fewest moves from a square to the nearest goal, in constant time.
    ///
    /// # Errors
    ///
    /// [`DistanceError::OffBoard`] if the square is off the board, and otherwise
    /// [`DistanceError::Unreachable`] if it has no route, or none within the map's limit.
    #[inline]
    pub fn distance(&self, from: Square) -> Result<u64, DistanceError> {
        if !self.board.contains(from) {
            return Err(DistanceError::OffBoard);
        }
        let moves = self.after_landing(from).or_else(|| self.off_a_blocked_square(from));
        moves.filter(|&moves| moves <= self.limit).ok_or(DistanceError::Unreachable)
    }

    /// The moves from `from` that start a shortest route, in the order of [`Leaper::moves`].
    /// There are none from a goal.
    ///
    /// # Errors
    ///
    /// As for [`DistanceMap::distance`].
    #[inline]
    pub fn best_moves(
        &self,
        from: Square,
    ) -> Result<
        impl FusedIterator<Item = Square> + Clone + fmt::Debug + use<'_, 'memory>,
        DistanceError,
    > {
        let moves = self.distance(from)?;
        // `Leaper::moves` would test the board a second time, which is slower. A piece such as
        // (2,2) has each leap twice, and `distinct` has a bit for the first of each.
        let (leaps, distinct) = (self.leaper.leaps(), self.leaper.distinct_leaps());
        let best = move |number: u8| {
            let (next, _) = self.nearer(from, *leaps.get(usize::from(number))?, moves)?;
            (distinct >> (number % 8) & 1 == 1).then_some(next)
        };
        Ok((0..8).filter_map(best).fuse())
    }

    /// The first of [`DistanceMap::best_moves`], or `None` on arrival.
    ///
    /// # Errors
    ///
    /// As for [`DistanceMap::distance`].
    #[inline]
    pub fn next_move(&self, from: Square) -> Result<Option<Square>, DistanceError> {
        Ok(self.first_nearer(from, self.distance(from)?).map(|(next, _)| next))
    }

    /// The route that [`DistanceMap::next_move`] follows: the squares after `from`, ending
    /// in a goal. It is lazy, and takes constant time a step.
    ///
    /// **The start is left out,** as by every `path` but [`Search::path`](crate::Search::path).
    ///
    /// # Errors
    ///
    /// As for [`DistanceMap::distance`].
    #[inline]
    pub fn path(
        &self,
        from: Square,
    ) -> Result<
        impl FusedIterator<Item = Square> + Clone + fmt::Debug + use<'_, 'memory>,
        DistanceError,
    > {
        let (mut at, mut moves) = (from, self.distance(from)?);
        let step = move || {
            // The moves left fall at every step, so no square comes twice, even in a damaged array.
            (at, moves) = self.first_nearer(at, moves)?;
            Some(at)
        };
        Ok(iter::from_fn(step).fuse())
    }

    #[cfg_attr(
        desktop,
        inline(always),
        expect(clippy::inline_always, reason = "a call costs as much")
    )]
    #[cfg_attr(not(desktop), inline)]
    fn after_landing(&self, square: Square) -> Option<u64> {
        self.source.after_landing(&self.leaper, &self.board, square)
    }

    /// The distance from a square that no route lands on. For a free square this finds
    /// nothing within the limit, or the search would have reached it.
    fn off_a_blocked_square(&self, from: Square) -> Option<u64> {
        if matches!(self.source, Source::Formula { .. }) {
            return None;
        }
        if self.source.is_blocked_goal(from) {
            return Some(0);
        }
        let leaps = self.leaper.leaps();
        let landings = leaps.iter().filter_map(|&leap| self.after_landing(from.after(leap)?));
        Some(landings.min()?.saturating_add(1))
    }

    /// Where a leap lands and the moves then left, if a piece may land there and they are fewer.
    #[inline]
    fn nearer(&self, from: Square, leap: Leap<i32>, moves: u64) -> Option<(Square, u64)> {
        let next = from.after(leap)?;
        Some((next, self.after_landing(next).filter(|&left| left < moves)?))
    }

    #[inline]
    fn first_nearer(&self, from: Square, moves: u64) -> Option<(Square, u64)> {
        self.leaper.leaps().iter().find_map(|&leap| self.nearer(from, leap, moves))
    }
}

impl fmt::Debug for DistanceMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DistanceMap { board, leaper, .. } = self;
        (f.debug_struct("DistanceMap").field("board", board).field("leaper", leaper))
            .finish_non_exhaustive()
    }
}

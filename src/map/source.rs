//! Where a map's distances come from: a formula, a search, or an array.
#![allow(clippy::inline_always, reason = "a call costs as much as reading a distance")]

#[cfg(desktop)]
use super::search::bitboards::{BLOCKED_GOAL, GOAL, tiles::Tiled};
use super::search::{Flooded, Search};
use super::{DistanceMap, array};
use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::leaper::{Leaper, LeaperError};

/// A tag of its own is quicker to read than one that is packed into a field.
#[derive(Clone)]
#[repr(u8)]
pub enum Source<'memory> {
    /// The formula is a pointer, so that only a program that makes such a map links it.
    Formula {
        goal: Square,
        distance: fn(&DistanceMap<'_>, Square, Square) -> Option<u64>,
    },
    Search(Flooded<'memory>),
    #[cfg(desktop)]
    Tiles(Tiled<'memory>),
    /// A mark for each square of a part of the board, rank by rank.
    #[cfg(desktop)]
    Ranks {
        board: Board,
        marks: &'memory [u32],
    },
    Array(&'memory [u32]),
}

impl Leaper {
    /// The moves left from every square of an empty board to `goal`. The map takes no
    /// memory, and constant time to make. Each distance that is read costs a [`Leaper::distance`].
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, LeaperError, Square};
    ///
    /// let map = Leaper::ZEBRA.map(Board::QUADRANT, Square::new(0, 0))?;
    /// assert_eq!(map.distance(Square::new(3_000_000, 2_000_000)), Ok(1_000_000));
    ///
    /// let cramped = Leaper::GIRAFFE.map(Board::CHESS, Square::new(0, 0))?;
    /// assert_eq!(cramped.distance(Square::new(5, 5)), Ok(2));
    /// # Ok::<(), LeaperError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`LeaperError::OffBoard`] if the goal is off the board, and
    /// [`LeaperError::NeedsSearch`] if [`Leaper::distance`] might say so. That is never on a board up
    /// to 32 x 32, nor for a named piece. [`Search::map`](crate::Search::map) then makes the map.
    #[inline]
    pub const fn map(
        self,
        board: Board,
        goal: Square,
    ) -> Result<DistanceMap<'static>, LeaperError> {
        self.map_within(board, goal, u64::MAX)
    }

    /// [`Leaper::map`] for the squares within `limit` moves of the goal. The rest count as
    /// unreachable. No board is too cramped for a limit of 1, nor for one of up to `31 / b`, where `b`
    /// is the long step.
    ///
    /// # Errors
    ///
    /// As for [`Leaper::map`].
    // Inlined, a constant knight makes no pointer to the other pieces' arithmetic.
    #[inline(always)]
    pub const fn map_within(
        self,
        board: Board,
        goal: Square,
        limit: u64,
    ) -> Result<DistanceMap<'static>, LeaperError> {
        fn of_the_knight(map: &DistanceMap<'_>, from: Square, goal: Square) -> Option<u64> {
            map.board.distance(from, goal).ok().map(u64::from)
        }
        fn of_any_piece(map: &DistanceMap<'_>, from: Square, goal: Square) -> Option<u64> {
            map.leaper.distance(map.board, from, goal).ok()
        }
        if !board.contains(goal) {
            return Err(LeaperError::OffBoard);
        }
        let distance = if self.is_knight() {
            of_the_knight
        } else if self.answers_within(board, goal, limit) {
            of_any_piece
        } else {
            return Err(LeaperError::NeedsSearch);
        };
        Ok(DistanceMap { board, leaper: self, source: Source::Formula { goal, distance }, limit })
    }
}

impl Search<'_> {
    /// The moves left from every square to the nearest of `goals`, around blocked squares.
    ///
    /// The map lies in the search's memory, and does not keep `blocked`. With no goal, nothing is
    /// reachable. Time is linear in the board; [`Search::map_within`] pays only for what it reaches.
    ///
    /// It asks `blocked` about each square once at most, besides the goals. Only a route of
    /// more than 250 moves can make it start again, and ask a second time.
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, Search, Square};
    ///
    /// let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    /// let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory)?;
    /// let [a1, b3, c2, d4, h8] = [(0, 0), (1, 2), (2, 1), (3, 3), (7, 7)].map(Square::from);
    /// let map = search.map(&[d4, h8], |square| square == c2)?;
    /// assert!(map.path(a1)?.eq([b3, d4]));
    /// assert_eq!(map.distance(c2), Ok(1)); // a piece may start on a blocked square
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`DistanceError::OffBoard`] if a goal is off the board.
    #[inline]
    pub fn map(
        &mut self,
        goals: &[Square],
        blocked: impl Fn(Square) -> bool,
    ) -> Result<DistanceMap<'_>, DistanceError> {
        self.map_within(goals, u64::MAX, blocked)
    }

    /// [`Search::map`] for the squares within `limit` moves of a goal. The rest count as
    /// unreachable, and cost no time.
    ///
    /// ```
    /// use knight_distance::{Board, DistanceError, Leaper, Search, Square};
    ///
    /// let board = Board::new(1000, 1000).unwrap();
    /// let mut memory = vec![0; Search::words(board).unwrap()];
    /// let mut search = Search::new(board, Leaper::KNIGHT, &mut memory)?;
    /// let map = search.map_within(&[Square::new(500, 500)], 3, |_| false)?;
    /// assert_eq!(map.distance(Square::new(501, 500)), Ok(3));
    /// assert_eq!(map.distance(Square::new(502, 502)), Err(DistanceError::Unreachable));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Search::map`].
    pub fn map_within(
        &mut self,
        goals: &[Square],
        limit: u64,
        blocked: impl Fn(Square) -> bool,
    ) -> Result<DistanceMap<'_>, DistanceError> {
        let (board, leaper) = self.board_and_piece();
        let source = self.flood(goals, limit.try_into().unwrap_or(u32::MAX), blocked)?;
        Ok(DistanceMap { board, leaper, source, limit })
    }
}

impl DistanceMap<'_> {
    /// The moves left after landing on a square, if a piece may, and has a route from there.
    /// It is `None` off the board, so a caller need not test that.
    #[cfg_attr(desktop, inline(always))]
    #[cfg_attr(not(desktop), inline)]
    pub(super) fn after_landing(&self, square: Square) -> Option<u64> {
        match &self.source {
            Source::Formula { goal, distance } => distance(self, square, *goal),
            Source::Search(flooded) => flooded.after_landing(square).map(u64::from),
            #[cfg(desktop)]
            Source::Tiles(tiled) => tiled.mark(square)?.checked_sub(GOAL).map(u64::from),
            #[cfg(desktop)]
            Source::Ranks { board, marks } => {
                array::entry(marks, *board, square)?.checked_sub(GOAL).map(u64::from)
            }
            Source::Array(distances) => array::entry(distances, self.board, square).map(u64::from),
        }
    }

    /// The distance from a square that no route lands on. For a free square this finds
    /// nothing within the limit, or the search would have reached it.
    pub(super) fn off_a_blocked_square(&self, from: Square) -> Option<u64> {
        let is_blocked_goal = match &self.source {
            Source::Formula { .. } => return None,
            Source::Search(flooded) => flooded.is_blocked_goal(from),
            #[cfg(desktop)]
            Source::Tiles(tiled) => tiled.mark(from) == Some(BLOCKED_GOAL),
            #[cfg(desktop)]
            Source::Ranks { board, marks } => {
                array::entry(marks, *board, from) == Some(BLOCKED_GOAL)
            }
            Source::Array(_) => false,
        };
        if is_blocked_goal {
            return Some(0);
        }
        let leaps = self.leaper.leaps();
        let landings = leaps.iter().filter_map(|&leap| self.after_landing(from.after(leap)?));
        Some(landings.min()?.saturating_add(1))
    }
}

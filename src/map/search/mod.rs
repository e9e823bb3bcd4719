//! Routes around obstacles, in memory that the caller lends.
//!
//! `journey` finds one route. A map is made by a flood, and on a desktop `choice` picks which.
#![allow(clippy::needless_bitwise_bool, reason = "these conditions are unpredictable")]

#[cfg(desktop)]
mod choice;
mod journey;
mod seen;

use core::fmt;

use super::DistanceMap;
use super::flood::squares::Flood;
use super::graph::Graph;
use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::leaper::Leaper;
use journey::Journey;
use seen::Seen;

/// Shortest routes of any [`Leaper`] on a board with blocked squares.
///
/// A piece never lands on a blocked square, but it may start on one and jump over
/// any. A square is 0 moves from itself, blocked or not.
///
/// Each query takes its own `blocked`, and asks it only about squares of the board.
/// Time is at most linear in the board, and a short journey pays only for its neighbourhood.
/// On a 64-bit desktop, a query also takes up to 5 KiB of stack in an optimised build.
///
/// ```
/// use knight_distance::{Board, Leaper, Search, Square};
///
/// const BOARD: Board = Board::new(16, 16).unwrap();
/// let mut memory = [0; Search::words(BOARD).unwrap()];
/// let mut search = Search::new(BOARD, Leaper::KNIGHT, &mut memory)?;
///
/// let wall = |square: Square| (7..=8).contains(&square.x) && square.y < 14;
/// let (from, to) = (Square::new(0, 0), Square::new(15, 0));
/// assert_eq!(search.distance(from, to, |_| false), Ok(9));
/// assert_eq!(search.distance(from, to, wall), Ok(15));
/// # Ok::<(), knight_distance::MemoryTooSmall>(())
/// ```
pub struct Search<'memory> {
    graph: Graph,
    /// A *list* with a word for each square and one to spare, and then a bit for each square.
    memory: &'memory mut [u32],
}

impl<'memory> Search<'memory> {
    /// The words of memory that a search of the board needs: 4⅛ bytes a square, and
    /// under 8 more.
    ///
    /// It is `None` above 2^29 squares, or if the number does not fit `usize`.
    ///
    /// ```
    /// use knight_distance::{Board, Search};
    ///
    /// assert_eq!(Search::words(Board::CHESS), Some(67));
    /// assert_eq!(Search::words(Board::MAX), None);
    /// ```
    #[inline]
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "the casts are checked")]
    pub const fn words(board: Board) -> Option<usize> {
        let Some(squares) = Graph::squares(board) else { return None };
        let words = Seen::words(squares) + squares + 1;
        if words as usize as u32 == words { Some(words as usize) } else { None }
    }

    /// A search that works in `memory`, whatever that holds now.
    ///
    /// # Errors
    ///
    /// [`MemoryTooSmall`] if `memory` is shorter than [`Search::words`].
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, Search};
    ///
    /// let error = Search::new(Board::CHESS, Leaper::KNIGHT, &mut [0; 64]).unwrap_err();
    /// assert_eq!(error.needed(), Some(67));
    /// ```
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a constant knight must not link other pieces")]
    pub fn new(
        board: Board,
        leaper: Leaper,
        memory: &'memory mut [u32],
    ) -> Result<Self, MemoryTooSmall> {
        let needed = Search::words(board);
        let memory = needed.and_then(|needed| memory.get_mut(..needed));
        let memory = memory.ok_or(MemoryTooSmall { needed })?;
        Ok(Search { graph: Graph::new(board, leaper), memory })
    }

    /// The fewest moves between two squares.
    ///
    /// # Errors
    ///
    /// [`DistanceError::OffBoard`] if either square is off the board, and
    /// [`DistanceError::Unreachable`] if no route joins them.
    pub fn distance(
        &mut self,
        from: Square,
        to: Square,
        blocked: impl Fn(Square) -> bool,
    ) -> Result<u32, DistanceError> {
        Journey::new(&self.graph, self.memory, from, to, &blocked)?.distance()
    }

    /// The squares of one shortest route, from `from` to `to` inclusive.
    ///
    /// **This one includes the start.** [`Board::path`] and
    /// [`DistanceMap::path`](crate::DistanceMap::path) do not.
    ///
    /// Which of several routes it gives may change between releases.
    ///
    /// # Errors
    ///
    /// Those of [`Search::distance`].
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, Search, Square};
    ///
    /// let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    /// let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory)?;
    /// let [a1, b3, c2, d4] = [(0, 0), (1, 2), (2, 1), (3, 3)].map(Square::from);
    /// assert!(search.path(a1, d4, |square| square == b3)?.eq([a1, c2, d4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn path<Blocked: Fn(Square) -> bool>(
        &mut self,
        from: Square,
        to: Square,
        blocked: Blocked,
    ) -> Result<
        impl DoubleEndedIterator<Item = Square>
        + ExactSizeIterator
        + Clone
        + fmt::Debug
        + use<'_, 'memory, Blocked>,
        DistanceError,
    > {
        let graph = &self.graph;
        let route = Journey::new(graph, self.memory, from, to, &blocked)?.route()?;
        Ok(route.iter().map(|&word| graph.square(graph.unpack(word))))
    }

    /// Every square that can be reached from `from`, with its distance, the nearest
    /// first. It searches only as far as it is read.
    ///
    /// # Errors
    ///
    /// [`DistanceError::OffBoard`] if `from` is off the board.
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, Search, Square};
    ///
    /// let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    /// let mut search = Search::new(Board::CHESS, Leaper::CAMEL, &mut memory)?;
    /// let mut map = [[None; 8]; 8];
    /// for (square, moves) in search.distances(Square::new(0, 0), |_| false)? {
    ///     map[square.y as usize][square.x as usize] = Some(moves);
    /// }
    /// assert_eq!(map[2][..3], [Some(2), None, Some(4)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distances<Blocked: Fn(Square) -> bool>(
        &mut self,
        from: Square,
        blocked: Blocked,
    ) -> Result<
        impl Iterator<Item = (Square, u32)> + fmt::Debug + use<'_, 'memory, Blocked>,
        DistanceError,
    > {
        let from = self.graph.spot(from)?;
        let mut flood = Flood::new(&self.graph, self.memory, &[], Some(u32::MAX), blocked);
        flood.start_at(from, true);
        Ok(flood)
    }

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
    /// unreachable.
    ///
    /// Its cost follows what it reaches. If a plain breadth-first search would ask `blocked` about
    /// `n` squares, this asks at most `20n + 1024` times, and may ask about a square twice.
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
        let Graph { board, leaper, .. } = self.graph;
        if !goals.iter().all(|&goal| board.contains(goal)) {
            return Err(DistanceError::OffBoard);
        }
        let moves = limit.try_into().ok();
        #[cfg(desktop)]
        let (source, _) = choice::flood(&self.graph, self.memory, goals, moves, None, blocked);
        #[cfg(not(desktop))]
        let source = super::source::Source::Squares(
            Flood::new(&self.graph, self.memory, goals, moves, blocked).finish(),
        );
        Ok(DistanceMap { board, leaper, source, limit })
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Search").field("board", &self.graph.board))
            .field("leaper", &self.graph.leaper)
            .finish_non_exhaustive()
    }
}

/// The memory given to [`Search::new`] cannot hold a search of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryTooSmall {
    needed: Option<usize>,
}

impl MemoryTooSmall {
    /// The words needed, or `None` if the board is too large for any memory.
    #[must_use]
    pub const fn needed(self) -> Option<usize> {
        self.needed
    }
}

impl fmt::Display for MemoryTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.needed {
            Some(words) => write!(f, "a search of this board needs {words} words of memory"),
            None => f.write_str("board is too large to search"),
        }
    }
}

impl core::error::Error for MemoryTooSmall {}

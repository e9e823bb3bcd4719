//! The map for firmware: a byte a square, and no other memory.
//!
//! `fill` fills it, by `ranks` or by `sweeps`, and `read` reads it. The Arduino header has the same
//! methods under the same names. Here they are macros, which serve both this map and the one that
//! C lends: a `const fn` cannot be generic over the two, nor see rows as one slice.
//!
//! `path` finds one route, and writes no map.
#![allow(clippy::inline_always, reason = "constant sides must fold")]

pub mod entries;
pub mod fill;
pub mod path;
pub mod ranks;
pub mod read;
pub mod sweeps;

use core::fmt;
use core::iter::{self, FusedIterator};

use crate::geometry::error::{CountError, DistanceError};
use crate::geometry::leap::{Turning, distinct_leaps};
use crate::leaper::Leaper;
use entries::{FARTHEST, NO_ROUTE};
pub use fill::FillError;

/// A [`DistanceMap`](crate::DistanceMap) for small processors, in a byte a square and two more.
///
/// It takes any piece and any blocked squares, on a board from 0,0 with sides from 1 to 255,
/// and is refilled in place as the pieces move. A square is a pair `(x, y)`. For one route, a
/// [`SmallPath`](crate::SmallPath) is quicker.
///
/// ```
/// use knight_distance::{Leaper, SmallMap};
///
/// let (a1, b3, c2, h8) = ((0, 0), (1, 2), (2, 1), (7, 7));
/// let pieces: u64 = 1 << 10; // a bitboard with c2
///
/// let mut map = SmallMap::<8, 8>::new(Leaper::KNIGHT);
/// map.fill(&[h8], &pieces.to_le_bytes())?;
/// assert_eq!(map.distance(a1), Ok(6));
/// assert_eq!(map.next_move(a1), Ok(Some(b3)));
/// assert_eq!(map.count_paths(a1), Ok(54));
/// assert_eq!(map.distance(c2), Ok(5)); // a piece may start on a blocked square
/// # Ok::<(), knight_distance::FillError>(())
/// ```
///
/// The compiler can fill it, so a fixed maze is a table with no search at run time:
///
/// ```
/// use knight_distance::{Leaper, SmallMap};
///
/// static MAZE: SmallMap<4, 3> = {
///     let mut map = SmallMap::new(Leaper::KNIGHT);
///     assert!(map.fill(&[(3, 0)], &[0b0010_0000, 0]).is_ok()); // 1,1 is blocked
///     map
/// };
/// assert_eq!(MAZE.distance((0, 0)), Ok(5));
/// ```
///
/// Other sides do not compile:
///
/// ```compile_fail
/// let map = knight_distance::SmallMap::<256, 1>::new(knight_distance::Leaper::KNIGHT);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SmallMap<const WIDTH: usize, const HEIGHT: usize> {
    entries: [[u8; WIDTH]; HEIGHT],
    /// The shorter first.
    steps: (u8, u8),
}

impl<const WIDTH: usize, const HEIGHT: usize> SmallMap<WIDTH, HEIGHT> {
    /// A map for this piece, in which nothing is reachable until it is filled.
    #[inline(always)]
    #[must_use]
    pub const fn new(leaper: Leaper) -> Self {
        const { assert!(matches!((WIDTH, HEIGHT), (1..=255, 1..=255)), "a side is not from 1 to 255") };
        SmallMap { entries: [[NO_ROUTE; WIDTH]; HEIGHT], steps: leaper.small_steps() }
    }

    /// Finds the moves left from every square to the nearest of `goals`.
    ///
    /// `blocked` has a bit for each square, the lowest first, at `x + WIDTH * y`: for a
    /// bitboard that is `to_le_bytes()`. With no bytes at all, no square is blocked.
    ///
    /// It passes over the board once for each move of the longest route. On a board 8 wide and at
    /// most 8 high, a pass takes a rank at a time.
    ///
    /// # Errors
    ///
    /// See [`FillError`]. After one, nothing is reachable.
    #[inline]
    pub const fn fill(&mut self, goals: &[(u8, u8)], blocked: &[u8]) -> Result<(), FillError> {
        self.fill_from(goals, blocked, FARTHEST)
    }

    /// The fewest moves from a square to the nearest goal.
    ///
    /// # Errors
    ///
    /// As for [`DistanceMap::distance`](crate::DistanceMap::distance).
    #[inline]
    pub const fn distance(&self, from: (u8, u8)) -> Result<u8, DistanceError> {
        self.read_distance(from)
    }

    /// The move that [`DistanceMap::next_move`](crate::DistanceMap::next_move) gives, or
    /// `None` on arrival.
    ///
    /// # Errors
    ///
    /// As for [`SmallMap::distance`].
    #[inline]
    pub const fn next_move(&self, from: (u8, u8)) -> Result<Option<(u8, u8)>, DistanceError> {
        self.read_next_move(from)
    }

    /// The moves from `from` that start a shortest route, in the order of
    /// [`DistanceMap::best_moves`](crate::DistanceMap::best_moves). There are none from a goal.
    ///
    /// # Errors
    ///
    /// As for [`SmallMap::distance`].
    #[inline]
    pub fn best_moves(
        &self,
        from: (u8, u8),
    ) -> Result<
        impl FusedIterator<Item = (u8, u8)> + Clone + fmt::Debug + use<'_, WIDTH, HEIGHT>,
        DistanceError,
    > {
        let nearest = self.nearest_neighbour(from)?.map(|(_, entry)| entry);
        let (short, long) = self.steps;
        let (mut leaps, distinct) =
            (Turning::new(short, long), distinct_leaps(short.into(), long.into()));
        Ok((0..8_u8).filter_map(move |number| {
            let leap = leaps.next();
            let x = usize::from(from.0).wrapping_add_signed(leap.x);
            let y = usize::from(from.1).wrapping_add_signed(leap.y);
            let is_best = self.holds(x, y) && Some(self.entry(x, y)) == nearest;
            let is_distinct = distinct >> (number % 8) & 1 == 1;
            u8::try_from(x).ok().zip(u8::try_from(y).ok()).filter(|_| is_best && is_distinct)
        }))
    }

    /// The route that [`SmallMap::next_move`] follows: the squares after `from`, ending in a goal.
    ///
    /// ```
    /// use knight_distance::{Leaper, SmallMap};
    ///
    /// let mut map = SmallMap::<8, 8>::new(Leaper::KNIGHT);
    /// map.fill(&[(3, 3)], &[])?;
    /// assert!(map.best_moves((0, 0))?.eq([(2, 1), (1, 2)]));
    /// assert!(map.path((0, 0))?.eq([(2, 1), (3, 3)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`SmallMap::distance`].
    #[inline]
    pub fn path(
        &self,
        from: (u8, u8),
    ) -> Result<
        impl FusedIterator<Item = (u8, u8)> + Clone + fmt::Debug + use<'_, WIDTH, HEIGHT>,
        DistanceError,
    > {
        Ok(iter::successors(self.next_move(from)?, |&at| self.next_move(at).ok()?))
    }

    /// The number of shortest routes from a square to any of the nearest goals: 0 if there is
    /// none, and 1 from a goal. It takes four bytes of stack for each square.
    ///
    /// # Errors
    ///
    /// [`CountError::OffBoard`] if the square is off the board, and [`CountError::Overflow`]
    /// if the number does not fit.
    pub fn count_paths(&self, from: (u8, u8)) -> Result<u32, CountError> {
        self.count_in(from, [[0; WIDTH]; HEIGHT].as_flattened_mut())
    }

    #[inline(always)]
    #[expect(clippy::unused_self, reason = "lent entries have their sides at run time")]
    const fn sides(&self) -> (usize, usize) {
        (WIDTH, HEIGHT)
    }

    /// Each caller of this and the next has checked the square, as the compiler can see.
    #[inline(always)]
    const fn entry(&self, x: usize, y: usize) -> u8 {
        self.entries[y][x]
    }

    #[inline(always)]
    const fn set(&mut self, x: usize, y: usize, entry: u8) {
        self.entries[y][x] = entry;
    }

    fill::fill!((u8, u8));
    read::read!();
}

impl<const WIDTH: usize, const HEIGHT: usize> fmt::Debug for SmallMap<WIDTH, HEIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SmallMap")
            .field("width", &WIDTH)
            .field("height", &HEIGHT)
            .finish_non_exhaustive()
    }
}

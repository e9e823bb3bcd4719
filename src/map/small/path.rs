//! One route for firmware. `bits::ranks` finds it, and this file follows it.

use core::fmt;

use super::fill::{FillError, check_blocked};
use crate::bits::ranks::{self, Rank};
use crate::geometry::error::DistanceError;
use crate::invariant::surely;
use crate::leaper::Leaper;

/// The longest side of a path's board.
pub const LONGEST_SIDE: usize = ranks::FILES;

/// One shortest route around blocked squares, for small processors.
///
/// It takes any piece, on a board from 0,0 with sides from 1 to 32. The route is the one that a
/// [`SmallMap`](crate::SmallMap) gives, but the search stops as soon as it has it, so a short route
/// is quick. It takes eight bytes a rank, and eight more. On a board over 16 wide, a fill also takes
/// 16 bytes of stack a rank. A square is a pair `(x, y)`.
///
/// ```
/// use knight_distance::{Leaper, SmallPath};
///
/// let (a1, b3, c2, d4) = ((0, 0), (1, 2), (2, 1), (3, 3));
/// let pieces: u64 = 1 << 10; // a bitboard with c2
///
/// let mut path = SmallPath::<8, 8>::new(Leaper::KNIGHT);
/// path.fill(a1, d4, &pieces.to_le_bytes())?;
/// assert_eq!(path.distance(), Ok(2));
/// assert_eq!(path.next_move(), Ok(Some(b3)));
/// assert_eq!(path.next_move(), Ok(Some(d4)));
/// assert_eq!(path.next_move(), Ok(None));
///
/// path.fill(a1, c2, &pieces.to_le_bytes())?;
/// assert!(path.distance().is_err()); // a piece never lands on a blocked square
/// # Ok::<(), knight_distance::FillError>(())
/// ```
///
/// Other sides do not compile:
///
/// ```compile_fail
/// let path = knight_distance::SmallPath::<33, 1>::new(knight_distance::Leaper::KNIGHT);
/// ```
#[derive(Clone)]
// With the ranks last, the compiler sees that no write to one changes the other fields.
#[repr(C)]
pub struct SmallPath<const WIDTH: usize, const HEIGHT: usize> {
    /// The shorter first.
    steps: (u8, u8),
    progress: Progress,
    /// A type's size cannot depend on the size of its words. This is room for four words of up to
    /// 16 files, or for the two that hold the marks of a wider board.
    ranks: [Rank<8>; HEIGHT],
}

impl<const WIDTH: usize, const HEIGHT: usize> SmallPath<WIDTH, HEIGHT> {
    /// A path for this piece, which has no route until it is filled.
    #[inline(always)]
    #[must_use]
    pub const fn new(leaper: Leaper) -> Self {
        const {
            let fits = matches!((WIDTH, HEIGHT), (1..=LONGEST_SIDE, 1..=LONGEST_SIDE));
            assert!(fits, "a side is not from 1 to 32");
        };
        SmallPath {
            steps: leaper.small_steps(),
            progress: Progress::NO_ROUTE,
            ranks: [[0; 8]; HEIGHT],
        }
    }

    /// Finds a shortest route from one square to another. `blocked` is as for
    /// [`SmallMap::fill`](crate::SmallMap::fill), and is not kept.
    ///
    /// As with a map, having no route is no error here: the other calls report it.
    ///
    /// # Errors
    ///
    /// See [`FillError`], but no route is too far. After an error, there is no route.
    #[inline]
    pub const fn fill(
        &mut self,
        from: (u8, u8),
        to: (u8, u8),
        blocked: &[u8],
    ) -> Result<(), FillError> {
        let SmallPath { steps, progress, ranks } = self;
        match ranks::word_size(WIDTH) {
            1 => progress.start::<1, 8>(ranks, WIDTH, *steps, [from, to], blocked),
            2 => progress.start::<2, 8>(ranks, WIDTH, *steps, [from, to], blocked),
            _ => {
                let (mut wide, mut y) = ([[0; 4 * ranks::WORDS]; HEIGHT], 0);
                let result = progress.start::<4, 16>(&mut wide, WIDTH, *steps, [from, to], blocked);
                while y < HEIGHT {
                    if let Some(marks) = surely(wide[y].first_chunk()) {
                        ranks[y] = *marks;
                    }
                    y += 1;
                }
                result
            }
        }
    }

    /// The moves that are left. After a fill, that is the distance from the start to the goal.
    ///
    /// # Errors
    ///
    /// [`DistanceError::Unreachable`] if there is no route.
    #[inline]
    pub const fn distance(&self) -> Result<u16, DistanceError> {
        self.progress.moves_left()
    }

    /// Makes the route's next move, and returns where it lands, or `None` on arrival. The start is
    /// left out.
    ///
    /// # Errors
    ///
    /// As for [`SmallPath::distance`].
    #[inline]
    pub const fn next_move(&mut self) -> Result<Option<(u8, u8)>, DistanceError> {
        let SmallPath { steps, progress, ranks } = self;
        match ranks::word_size(WIDTH) {
            1 => progress.advance::<1, 8>(ranks, WIDTH, *steps),
            2 => progress.advance::<2, 8>(ranks, WIDTH, *steps),
            _ => progress.advance::<4, 8>(ranks, WIDTH, *steps),
        }
    }
}

/// How far along its route a piece is. The path that C lends keeps one too.
#[derive(Clone, Copy)]
pub struct Progress {
    at: (u8, u8),
    goal: (u8, u8),
    /// The route's squares from `at` to the goal. Memory that was never filled has none.
    squares: u16,
}

impl Progress {
    pub const NO_ROUTE: Progress = Progress { at: (0, 0), goal: (0, 0), squares: 0 };

    /// Finds the route, and stands at its start.
    #[inline(always)]
    pub const fn start<const BYTES: usize, const ROOM: usize>(
        &mut self,
        ranks: &mut [Rank<ROOM>],
        width: usize,
        steps: (u8, u8),
        [from, to]: [(u8, u8); 2],
        blocked: &[u8],
    ) -> Result<(), FillError> {
        const fn holds((x, y): (u8, u8), width: usize, height: usize) -> bool {
            (x as usize) < width && (y as usize) < height
        }
        *self = Progress { at: from, goal: to, squares: 0 };
        if let Err(error) = check_blocked(blocked, (width, ranks.len())) {
            return Err(error);
        }
        if !holds(from, width, ranks.len()) || !holds(to, width, ranks.len()) {
            return Err(FillError::OffBoard);
        }
        ranks::open::<BYTES, ROOM>(ranks, width, blocked);
        if let Some(moves) = ranks::flood::<BYTES, ROOM>(ranks, steps, from, to) {
            self.squares = moves.wrapping_add(1);
        }
        Ok(())
    }

    #[inline(always)]
    pub const fn moves_left(self) -> Result<u16, DistanceError> {
        match self.squares.checked_sub(1) {
            Some(moves) => Ok(moves),
            None => Err(DistanceError::Unreachable),
        }
    }

    #[inline(always)]
    pub const fn advance<const BYTES: usize, const ROOM: usize>(
        &mut self,
        ranks: &[Rank<ROOM>],
        width: usize,
        steps: (u8, u8),
    ) -> Result<Option<(u8, u8)>, DistanceError> {
        let next = match self.squares {
            0 => return Err(DistanceError::Unreachable),
            1 => return Ok(None),
            2 => Some(self.goal),
            // Two of the squares are this one and the next.
            squares => ranks::move_nearer::<BYTES, ROOM>(ranks, width, steps, self.at, squares - 2),
        };
        let Some(next) = surely(next) else { return Err(DistanceError::Unreachable) };
        (self.at, self.squares) = (next, self.squares.wrapping_sub(1));
        Ok(Some(next))
    }
}

impl<const WIDTH: usize, const HEIGHT: usize> fmt::Debug for SmallPath<WIDTH, HEIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("SmallPath").field("width", &WIDTH).field("height", &HEIGHT))
            .field("distance", &self.distance())
            .finish_non_exhaustive()
    }
}

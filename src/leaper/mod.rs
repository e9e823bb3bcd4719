//! Pieces other than the knight. The guide gives the method.
//!
//! On the plane, `lattice` solves for any piece, and a desktop has a `table` for the zebra and the
//! giraffe. `board` adds the edges, and leaves the boards that have no formula to `cramped`.

mod board;
mod check;
mod cramped;
mod error;
mod lattice;
mod table;

use core::fmt;

use crate::geometry::board::Board;
use crate::geometry::leap::{Leap, distinct_leaps, leaps};
use crate::geometry::square::Square;
use crate::solver::reduce::Offset;

pub use error::LeaperError;
use lattice::Lattice;

/// A piece that jumps `a` squares along one axis and `b` along the other.
///
/// ```
/// use knight_distance::{Board, Leaper, Square};
///
/// let (a1, b1, c3) = (Square::new(0, 0), Square::new(1, 0), Square::new(2, 2));
/// assert_eq!(Leaper::ZEBRA.plane_distance(a1, b1), Some(5));
/// assert_eq!(Leaper::CAMEL.plane_distance(a1, b1), None); // it keeps to one colour
/// assert_eq!(Leaper::CAMEL.distance(Board::CHESS, a1, c3), Ok(4));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leaper {
    short: u16,
    long: u16,
    lattice: Lattice,
}

impl Leaper {
    /// The (1,2) leaper.
    pub const KNIGHT: Leaper = Leaper::sorted(1, 2);
    /// The (1,3) leaper.
    pub const CAMEL: Leaper = Leaper::sorted(1, 3);
    /// The (2,3) leaper.
    pub const ZEBRA: Leaper = Leaper::sorted(2, 3);
    /// The (1,4) leaper.
    pub const GIRAFFE: Leaper = Leaper::sorted(1, 4);

    /// The leaper with these steps, in either order, or `None` if both are 0.
    ///
    /// This runs Euclid's algorithm so that no query has to. Keep the result.
    ///
    /// ```
    /// use knight_distance::Leaper;
    ///
    /// assert_eq!(Leaper::new(2, 1), Some(Leaper::KNIGHT));
    /// assert_eq!(Leaper::new(0, 0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(a: u16, b: u16) -> Option<Leaper> {
        match (a, b) {
            (0, 0) => None,
            _ if a <= b => Some(Leaper::sorted(a, b)),
            _ => Some(Leaper::sorted(b, a)),
        }
    }

    #[inline]
    const fn sorted(short: u16, long: u16) -> Leaper {
        Leaper { short, long, lattice: Lattice::new(short, long) }
    }

    /// The two steps, the shorter first.
    ///
    /// ```
    /// assert_eq!(knight_distance::Leaper::ZEBRA.steps(), (2, 3));
    /// ```
    #[inline]
    #[must_use]
    pub const fn steps(self) -> (u16, u16) {
        (self.short, self.long)
    }

    /// The fewest moves between two squares of the unbounded plane, in constant time,
    /// or `None` if no route joins them.
    ///
    /// ```
    /// use knight_distance::{Leaper, Square};
    ///
    /// let leaper = Leaper::new(7, 8).unwrap();
    /// assert_eq!(leaper.plane_distance(Square::new(0, 0), Square::new(8, 8)), Some(16));
    /// ```
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a constant leaper's divisions must fold")]
    #[must_use]
    pub const fn plane_distance(self, from: Square, to: Square) -> Option<u64> {
        self.lattice.distance(Offset { x: from.x.abs_diff(to.x), y: from.y.abs_diff(to.y) })
    }

    /// The squares of the board one move from `from`, each once, anticlockwise from
    /// the x axis. A square off the board has none.
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, Square};
    ///
    /// let moves = Leaper::CAMEL.moves(Board::CHESS, Square::new(0, 0));
    /// assert!(moves.eq([Square::new(3, 1), Square::new(1, 3)]));
    /// ```
    pub fn moves(
        self,
        board: Board,
        from: Square,
    ) -> impl Iterator<Item = Square> + Clone + fmt::Debug {
        let leaps = if board.contains(from) { self.distinct_leaps() } else { 0 };
        (0..8_u8)
            .filter(move |number| leaps >> (number % 8) & 1 == 1)
            .filter_map(move |number| from.after(*self.leaps().get(usize::from(number))?))
            .filter(move |&square| board.contains(square))
    }

    /// The steps in bytes. One of 255 leaves every small board, as any longer one does.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "it is checked")]
    pub(crate) const fn small_steps(self) -> (u8, u8) {
        const fn narrowed(step: u16) -> u8 {
            if step < u8::MAX as u16 { step as u8 } else { u8::MAX }
        }
        (narrowed(self.short), narrowed(self.long))
    }

    #[inline]
    pub(crate) const fn is_knight(self) -> bool {
        self.short == 1 && self.long == 2
    }

    /// Whether its distance on the plane is that of the knight or of (0,1), on some grid.
    #[cfg(desktop)]
    #[inline]
    pub(crate) const fn has_a_quick_distance(self) -> bool {
        self.lattice.is_simple()
    }

    /// The greatest common divisor of the steps.
    #[cfg(desktop)]
    #[inline]
    pub(crate) const fn common_factor(self) -> u16 {
        self.lattice.factor.get()
    }

    #[inline]
    pub(crate) const fn leaps(self) -> [Leap<i32>; 8] {
        leaps!(self.short as i32, self.long as i32)
    }

    /// A bit for each of [`Leaper::leaps`], less those that repeat another.
    #[inline]
    pub(crate) const fn distinct_leaps(self) -> u8 {
        distinct_leaps(self.short, self.long)
    }
}

impl fmt::Debug for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Leaper").field(&self.short).field(&self.long).finish()
    }
}

//! A board as a search sees it: numbered squares, and the moves between them.
#![allow(clippy::inline_always, reason = "a caller's state must stay in registers")]
#![allow(clippy::needless_bitwise_bool, reason = "these conditions are unpredictable")]

use core::num::NonZeroU8;

use crate::geometry::board::Board;
use crate::geometry::error::{DistanceError, UNREACHABLE};
use crate::geometry::square::Square;
use crate::leaper::Leaper;
use crate::solver::distance::plane::plane_distance;

/// The bits of a word that hold a square. A search may use the rest.
pub const SPOT_BITS: u32 = 30;

/// A square's coordinates from the lowest corner, or a move's, modulo 2^32.
#[derive(Clone, Copy)]
pub struct Spot {
    x: u32,
    y: u32,
}

/// A move, and what it adds to a square's number, modulo 2^32.
#[derive(Clone, Copy)]
struct Step {
    by: Spot,
    number: u32,
}

pub struct Graph {
    pub board: Board,
    pub leaper: Leaper,
    /// The highest corner.
    last: Spot,
    /// What a unit of each coordinate adds to a square's number. Numbers run along the
    /// short side, so that near squares have near numbers.
    strides: Spot,
    /// The most that a move adds to a number.
    pub reach: u32,
    /// The bits that x takes in a word.
    x_bits: u32,
    steps: [Step; 8],
    /// The piece's distance on the plane, unless it is the knight. Only a program that can
    /// make another piece then links the arithmetic for it.
    other_piece: Option<fn(&Leaper, Square, Square) -> u32>,
}

impl Graph {
    /// The number of squares, if few enough. Each coordinate wastes less than a bit,
    /// so the two then fit [`SPOT_BITS`].
    #[inline]
    pub const fn squares(board: Board) -> Option<u32> {
        const MOST: u32 = 1 << (SPOT_BITS - 1);
        let (x_span, y_span) = board.spans();
        match x_span.saturating_add(1).checked_mul(y_span.saturating_add(1)) {
            Some(squares @ ..=MOST) => Some(squares),
            _ => None,
        }
    }

    /// For a board that [`Graph::squares`] accepts.
    // Inlined, a constant knight makes no pointer to the other pieces' arithmetic.
    #[inline(always)]
    #[expect(clippy::cast_sign_loss, reason = "moves are kept modulo 2^32")]
    pub fn new(board: Board, leaper: Leaper) -> Graph {
        #[expect(clippy::cast_possible_truncation, reason = "the offsets are below 2^29")]
        fn distance(leaper: &Leaper, from: Square, to: Square) -> u32 {
            leaper.plane_distance(from, to).map_or(UNREACHABLE, |moves| moves as u32)
        }
        let other_piece = (!leaper.is_knight()).then_some(distance as _);
        let (x, y) = board.spans();
        let strides = if x <= y {
            Spot { x: 1, y: x.wrapping_add(1) }
        } else {
            Spot { x: y.wrapping_add(1), y: 1 }
        };
        let (leaps, step) = (leaper.leaps(), |by: Spot| Step { by, number: by.number(strides) });
        // `map` would be a call, and a second copy on the stack.
        macro_rules! steps {
            ($($index:literal)*) => {
                [$(step(Spot { x: leaps[$index].x as u32, y: leaps[$index].y as u32 })),*]
            };
        }
        let steps = steps!(0 1 2 3 4 5 6 7);
        let reach = u32::from(leaper.steps().1).saturating_mul(x.min(y).saturating_add(2));
        let x_bits = u32::BITS - x.leading_zeros();
        Graph { board, leaper, last: Spot { x, y }, strides, reach, x_bits, steps, other_piece }
    }

    /// The number of squares.
    #[inline]
    pub fn size(&self) -> u32 {
        self.last.x.wrapping_add(1).wrapping_mul(self.last.y.wrapping_add(1))
    }

    /// The distance on the plane, or [`UNREACHABLE`] if there is no route even there.
    #[cfg_attr(desktop, inline)]
    #[cfg_attr(not(desktop), inline(never))] // A copy for each caller is 2.5 KB on AVR.
    pub fn estimate(&self, from: Spot, goal: Spot) -> u32 {
        let (from, goal) = (from.on_the_plane(), goal.on_the_plane());
        match self.other_piece {
            None => plane_distance(from, goal),
            Some(distance) => distance(&self.leaper, from, goal),
        }
    }

    #[inline]
    pub fn spot(&self, square: Square) -> Result<Spot, DistanceError> {
        let (x, y) = self.board.relative(square);
        if self.board.contains(square) { Ok(Spot { x, y }) } else { Err(DistanceError::OffBoard) }
    }

    #[inline]
    pub fn square(&self, spot: Spot) -> Square {
        self.board.absolute(spot.x, spot.y)
    }

    #[inline]
    pub fn number(&self, spot: Spot) -> u32 {
        spot.number(self.strides)
    }

    /// A square as a word. Unlike its number, this is undone without a division.
    #[inline]
    pub fn pack(&self, spot: Spot) -> u32 {
        spot.y.wrapping_shl(self.x_bits) | spot.x
    }

    #[inline]
    pub fn unpack(&self, word: u32) -> Spot {
        let word = word % (1 << SPOT_BITS);
        Spot { x: word & !u32::MAX.wrapping_shl(self.x_bits), y: word.wrapping_shr(self.x_bits) }
    }

    /// Calls `visit` with each square one move from `from`, and its number. A piece whose
    /// moves coincide may visit some twice.
    #[inline(always)]
    pub fn for_each_neighbour(&self, from: Spot, number: u32, mut visit: impl FnMut(Spot, u32)) {
        let long = u32::from(self.leaper.steps().1);
        let is_clear = |at: u32, last: u32| at >= long && at.wrapping_add(long) <= last;
        let has_eight = self.leaper.distinct_leaps() == u8::MAX;
        // Away from the edges, no move needs checking. Firmware does without the second copy.
        if cfg!(desktop) && is_clear(from.x, self.last.x) && is_clear(from.y, self.last.y) {
            // Unrolled, each move has a branch of its own for the processor to predict.
            macro_rules! unrolled {
                ($($index:literal)*) => {$(
                    let step = &self.steps[$index];
                    if $index % 2 == 0 || has_eight {
                        visit(from.after(step.by), number.wrapping_add(step.number));
                    }
                )*};
            }
            unrolled!(0 1 2 3 4 5 6 7);
        } else {
            for step in self.steps.iter().filter(|step| self.holds(from.after(step.by))) {
                visit(from.after(step.by), number.wrapping_add(step.number));
            }
        }
    }

    /// What each move adds to a square's number, modulo 2^32.
    #[inline]
    pub fn steps_in_number(&self) -> impl Iterator<Item = u32> {
        self.steps.iter().map(|step| step.number)
    }

    #[inline]
    fn holds(&self, spot: Spot) -> bool {
        (spot.x <= self.last.x) & (spot.y <= self.last.y)
    }

    /// The moves from a square to those whose numbers are not `seen`. The square itself
    /// must be seen.
    ///
    /// It asks about all eight before it gives any: a branch on each is unpredictable.
    #[inline]
    pub fn unseen(&self, from: Spot, seen: impl Fn(u32) -> bool) -> Neighbours<'_> {
        let number = self.number(from);
        let mut left = 0;
        for step in self.steps.iter().rev() {
            let inside = self.holds(from.after(step.by));
            let asked = number.wrapping_add(if inside { step.number } else { 0 });
            left = left << 1 | u8::from(!seen(asked));
        }
        Neighbours {
            steps: &self.steps,
            from,
            number,
            left: left & self.leaper.distinct_leaps(),
            first: 0,
        }
    }
}

/// Some of the squares one move away, with their numbers.
pub struct Neighbours<'graph> {
    steps: &'graph [Step; 8],
    from: Spot,
    number: u32,
    /// A bit for each step still to give, counted from the `first`.
    left: u8,
    first: u8,
}

impl Neighbours<'_> {
    /// The same squares, ending with the move that points most nearly at `goal`. Firmware's
    /// boards are too small for that to pay, so it keeps the order.
    #[inline]
    pub fn ending_towards(self, goal: Spot) -> Self {
        if !cfg!(desktop) {
            return self;
        }
        let (from, to) = (self.from, goal);
        let (is_left, is_down) = (to.x < from.x, to.y < from.y);
        let is_steep = to.x.abs_diff(from.x) < to.y.abs_diff(from.y);
        // The steps go anticlockwise, one in each eighth of a turn.
        let eighth = 4 * u8::from(is_down)
            + 2 * u8::from(is_down ^ is_left)
            + u8::from(is_down ^ is_left ^ is_steep);
        let first = eighth + 1;
        Neighbours { left: self.left.rotate_right(first.into()), first, ..self }
    }
}

impl Iterator for Neighbours<'_> {
    type Item = (Spot, u32);

    #[inline]
    fn next(&mut self) -> Option<(Spot, u32)> {
        let ahead = NonZeroU8::new(self.left)?.trailing_zeros() as usize;
        let step = &self.steps[(usize::from(self.first) + ahead) % 8];
        self.left &= self.left.wrapping_sub(1);
        Some((self.from.after(step.by), self.number.wrapping_add(step.number)))
    }
}

impl Spot {
    /// Moving both ends of a journey alike does not change its distance.
    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a coordinate is below 2^29")]
    fn on_the_plane(self) -> Square {
        Square::new(self.x as i32, self.y as i32)
    }

    #[inline]
    fn after(self, by: Spot) -> Spot {
        Spot { x: self.x.wrapping_add(by.x), y: self.y.wrapping_add(by.y) }
    }

    #[inline]
    fn number(self, strides: Spot) -> u32 {
        self.x.wrapping_mul(strides.x).wrapping_add(self.y.wrapping_mul(strides.y))
    }
}

//! How a small map is filled and read.
//!
//! There is no queue. For each distance, a *sweep* passes over the entries and marks the free
//! neighbours of those at that distance.
//!
//! An entry holds [`GOAL`] less its distance, so the nearest neighbour is the one with the
//! greatest entry. The three lowest values are for squares that no route lands on.

/// Zero, so that memory which was never filled claims no route.
pub const NO_ROUTE: u8 = 0;
pub const BLOCKED: u8 = 1;
pub const BLOCKED_GOAL: u8 = 2;
pub const GOAL: u8 = u8::MAX;

/// The greatest distance that an entry can hold.
pub const FARTHEST: u8 = GOAL - BLOCKED_GOAL - 1;

/// Runs `$body` for each square, rank by rank. A `const fn` has no `for`, and no closures.
macro_rules! for_each_square {
    ($map:ident, |$x:ident, $y:ident| $body:block) => {
        let ((width, height), mut $y) = ($map.sides(), 0);
        while $y < height {
            let mut $x = 0;
            while $x < width {
                $body
                $x += 1;
            }
            $y += 1;
        }
    };
}

/// Runs `$body` for each square of the board that is one move from `$from`. Negating and
/// swapping the steps gives each distinct move once, in fewer registers than any list would take.
macro_rules! for_each_neighbour {
    ($map:ident, $steps:expr, $from:expr, |$x:ident, $y:ident| $body:block) => {
        let (from, (short, long)): ((usize, usize), (u8, u8)) = ($from, $steps);
        let (mut across, mut up) = (long as isize, short as isize);
        // The long step across, and then up.
        loop {
            // Up, and then down. A step of 0 is its own opposite, and is made once.
            loop {
                let $y = from.1.wrapping_add_signed(up);
                // Right, and then left, if that rank is on the board.
                while $y < $map.sides().1 {
                    let $x = from.0.wrapping_add_signed(across);
                    if $x < $map.sides().0 $body
                    across = across.wrapping_neg();
                    if across >= 0 {
                        break;
                    }
                }
                up = up.wrapping_neg();
                if up >= 0 {
                    break;
                }
            }
            (across, up) = (up, across);
            if across >= up {
                break;
            }
        }
    };
}

/// The methods of a type that has `steps`, `sides`, `entry` and `set`. A `const fn` cannot
/// be generic over those, nor see rows as one slice, so a macro serves Rust's map and C's.
macro_rules! sweeps {
    ($goal:ty) => {
        #[inline(always)]
        const fn holds(&self, x: usize, y: usize) -> bool {
            x < self.sides().0 && y < self.sides().1
        }

        /// Fills the map, with no distance above `farthest`.
        #[inline(always)]
        const fn sweep_from(
            &mut self,
            goals: &[$goal],
            blocked: &[u8],
            farthest: u8,
        ) -> Result<(), FillError> {
            use $crate::map::small::sweep::{BLOCKED, BLOCKED_GOAL, GOAL};

            let ((width, height), steps) = (self.sides(), self.steps);
            self.mark_blocked(blocked);
            let bytes = width.wrapping_mul(height).div_ceil(8);
            if !blocked.is_empty() && blocked.len() < bytes {
                return Err(FillError::TooFewBytes);
            }
            // A bitboard may be padded to whole `u64`s. Anything longer is not a bit a square.
            if blocked.len() > bytes.wrapping_add(7) & !7 {
                return Err(FillError::TooManyBytes);
            }
            // Every goal is checked before any is marked, so that an error leaves no route.
            let mut rest = goals;
            while let [goal, later @ ..] = rest {
                if !self.holds(goal.0 as usize, goal.1 as usize) {
                    return Err(FillError::OffBoard);
                }
                rest = later;
            }
            rest = goals;
            while let [goal, later @ ..] = rest {
                let (x, y) = (goal.0 as usize, goal.1 as usize);
                if self.holds(x, y) {
                    let is_blocked = matches!(self.entry(x, y), BLOCKED | BLOCKED_GOAL);
                    self.set(x, y, if is_blocked { BLOCKED_GOAL } else { GOAL });
                }
                rest = later;
            }
            // A board with too few squares for so long a route sheds the check.
            let may_be_too_far = width.wrapping_mul(height) > farthest as usize;
            let mut ring = GOAL;
            while self.sweep(steps, ring) {
                if may_be_too_far && ring == GOAL - farthest {
                    self.mark_blocked(&[]);
                    return Err(FillError::TooFar);
                }
                ring = ring.wrapping_sub(1);
            }
            Ok(())
        }

        /// Leaves every entry blocked or without a route.
        #[inline(always)]
        const fn mark_blocked(&mut self, blocked: &[u8]) {
            use $crate::map::small::sweep::{BLOCKED, NO_ROUTE, for_each_square};

            let mut number = 0_usize;
            for_each_square!(self, |x, y| {
                let is_blocked =
                    number / 8 < blocked.len() && blocked[number / 8] >> (number % 8) & 1 == 1;
                self.set(x, y, if is_blocked { BLOCKED } else { NO_ROUTE });
                number = number.wrapping_add(1);
            });
        }

        /// Marks the new neighbours of the entries that hold `ring`, and says if there were any.
        #[inline(always)]
        const fn sweep(&mut self, steps: (u8, u8), ring: u8) -> bool {
            use $crate::map::small::sweep::{NO_ROUTE, for_each_neighbour, for_each_square};

            let mut has_grown = false;
            for_each_square!(self, |x, y| {
                if self.entry(x, y) == ring {
                    for_each_neighbour!(self, steps, (x, y), |x, y| {
                        if self.entry(x, y) == NO_ROUTE {
                            self.set(x, y, ring.wrapping_sub(1));
                            has_grown = true;
                        }
                    });
                }
            });
            has_grown
        }

        #[inline(always)]
        const fn read_distance(&self, from: (u8, u8)) -> Result<u8, DistanceError> {
            // Going by the next square serves a blocked start too.
            match self.nearest_neighbour(from) {
                Ok(Some((_, entry))) => {
                    Ok(($crate::map::small::sweep::GOAL - entry).wrapping_add(1))
                }
                Ok(None) => Ok(0),
                Err(error) => Err(error),
            }
        }

        #[inline(always)]
        const fn read_next_move(&self, from: (u8, u8)) -> Result<Option<(u8, u8)>, DistanceError> {
            match self.nearest_neighbour(from) {
                Ok(Some((square, _))) => Ok(Some(square)),
                Ok(None) => Ok(None),
                Err(error) => Err(error),
            }
        }

        /// The first of the best moves and its entry, or `None` from a goal.
        #[inline]
        #[expect(clippy::cast_possible_truncation, reason = "the square is on the board")]
        const fn nearest_neighbour(
            &self,
            from: (u8, u8),
        ) -> Result<Option<((u8, u8), u8)>, DistanceError> {
            use $crate::geometry::leap::Turning;
            use $crate::map::small::sweep::{BLOCKED_GOAL, GOAL};

            let (x, y) = (from.0 as usize, from.1 as usize);
            if !self.holds(x, y) {
                return Err(DistanceError::OffBoard);
            }
            if matches!(self.entry(x, y), GOAL | BLOCKED_GOAL) {
                return Ok(None);
            }
            let mut best = (from, BLOCKED_GOAL);
            let (mut leaps, mut left) = (Turning::new(self.steps.0, self.steps.1), 8_u8);
            while left > 0 {
                let leap = leaps.next();
                let (x, y) = (x.wrapping_add_signed(leap.x), y.wrapping_add_signed(leap.y));
                if self.holds(x, y) && self.entry(x, y) > best.1 {
                    best = ((x as u8, y as u8), self.entry(x, y));
                }
                left -= 1;
            }
            if best.1 == BLOCKED_GOAL { Err(DistanceError::Unreachable) } else { Ok(Some(best)) }
        }

        /// Counts in `routes`, which starts with a zero for each square. A sweep for each move
        /// carries the routes one nearer.
        #[inline(always)]
        fn count_in(&self, from: (u8, u8), routes: &mut [u32]) -> Result<u32, CountError> {
            use $crate::map::small::sweep::{GOAL, for_each_neighbour, for_each_square};

            let nearest = match self.nearest_neighbour(from) {
                Ok(Some((_, entry))) => entry,
                Ok(None) => return Ok(1),
                Err(DistanceError::Unreachable) => return Ok(0),
                Err(DistanceError::OffBoard) => return Err(CountError::OffBoard),
            };
            let index = |x: usize, y: usize| y.wrapping_mul(self.sides().0).wrapping_add(x);
            *routes
                .get_mut(index(from.0.into(), from.1.into()))
                .ok_or(CountError::MemoryTooSmall)? = 1;
            let mut total = 0_u32;
            for ring in nearest..=GOAL {
                total = 0;
                for_each_square!(self, |x, y| {
                    let through = match routes.get_mut(index(x, y)) {
                        Some(here) if self.entry(x, y) != ring => core::mem::take(here),
                        _ => 0,
                    };
                    if through > 0 {
                        for_each_neighbour!(self, self.steps, (x, y), |x, y| {
                            let is_nearer = self.entry(x, y) == ring;
                            if let Some(there) = routes.get_mut(index(x, y)).filter(|_| is_nearer) {
                                // The total never falls, so the first overflow is final.
                                total = total.checked_add(through).ok_or(CountError::Overflow)?;
                                *there = there.wrapping_add(through);
                            }
                        });
                    }
                });
            }
            Ok(total)
        }
    };
}

pub(crate) use {for_each_neighbour, for_each_square, sweeps};

//! The fill by *sweeps*, for any board.
//!
//! There is no queue. For each distance, a sweep passes over the entries and marks the free
//! neighbours of those at that distance. It keeps to the band of ranks where they can be.

/// The ranks from `first` up to, but not including, `end`.
#[derive(Clone, Copy)]
pub struct Band {
    pub first: usize,
    pub end: usize,
}

macro_rules! fill_by_sweeps {
    ($goal:ty) => {
        #[inline(always)]
        const fn fill_by_sweeps(
            &mut self,
            steps: (u8, u8),
            mut goals: &[$goal],
            blocked: &[u8],
            farthest: u8,
        ) -> Result<(), FillError> {
            use $crate::map::small::entries::{
                BLOCKED, BLOCKED_GOAL, GOAL_ENTRY, NO_ROUTE, for_each_square,
            };
            use $crate::map::small::sweeps::Band;

            let mut number = 0_usize;
            for_each_square!(self, |x, y| {
                let is_blocked =
                    number / 8 < blocked.len() && blocked[number / 8] >> (number % 8) & 1 == 1;
                self.set(x, y, if is_blocked { BLOCKED } else { NO_ROUTE });
                number = number.wrapping_add(1);
            });
            while let [goal, later @ ..] = goals {
                let (x, y) = (goal.0 as usize, goal.1 as usize);
                if self.holds(x, y) {
                    let is_blocked = matches!(self.entry(x, y), BLOCKED | BLOCKED_GOAL);
                    self.set(x, y, if is_blocked { BLOCKED_GOAL } else { GOAL_ENTRY });
                }
                goals = later;
            }
            // A board with too few squares for so long a route sheds the check.
            let (width, height) = self.sides();
            let may_be_too_far = width.wrapping_mul(height) > farthest as usize;
            let (mut band, mut ring) = (Band { first: 0, end: height }, GOAL_ENTRY);
            while let Some(held) = self.sweep(steps, band, ring) {
                if may_be_too_far && ring == GOAL_ENTRY - farthest {
                    return Err(FillError::TooFar);
                }
                // The next ring lies within a step of this one.
                let step = steps.1 as usize;
                band = Band {
                    first: held.first.saturating_sub(step),
                    end: held.end.wrapping_add(step),
                };
                ring = ring.wrapping_sub(1);
            }
            Ok(())
        }

        /// Marks the free squares one move from those that hold `ring`. Returns the band of
        /// those that had such a move, if any had.
        #[inline(always)]
        const fn sweep(
            &mut self,
            steps: (u8, u8),
            band: $crate::map::small::sweeps::Band,
            ring: u8,
        ) -> Option<$crate::map::small::sweeps::Band> {
            use $crate::map::small::entries::{NO_ROUTE, for_each_neighbour};

            let (mut held, mut y) =
                ($crate::map::small::sweeps::Band { first: 0, end: 0 }, band.first);
            while y < band.end && y < self.sides().1 {
                let mut x = 0;
                while x < self.sides().0 {
                    if self.entry(x, y) == ring {
                        for_each_neighbour!(self, steps, (x, y), |next_x, next_y| {
                            if self.entry(next_x, next_y) == NO_ROUTE {
                                self.set(next_x, next_y, ring.wrapping_sub(1));
                                held.first = if held.end == 0 { y } else { held.first };
                                held.end = y + 1;
                            }
                        });
                    }
                    x += 1;
                }
                y += 1;
            }
            if held.end == 0 { None } else { Some(held) }
        }
    };
}

pub(crate) use fill_by_sweeps;

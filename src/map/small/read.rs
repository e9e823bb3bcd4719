//! Reading a small map.

/// Adds the reads to a type that has `steps`, `sides` and `entry`.
macro_rules! read {
    () => {
        #[inline(always)]
        const fn holds(&self, x: usize, y: usize) -> bool {
            x < self.sides().0 && y < self.sides().1
        }

        #[inline(always)]
        const fn read_distance(&self, from: (u8, u8)) -> Result<u8, DistanceError> {
            // Going by the next square serves a blocked start too.
            match self.nearest_neighbour(from) {
                Ok(Some((_, entry))) => {
                    Ok(($crate::map::small::entries::GOAL_ENTRY - entry).wrapping_add(1))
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
            use $crate::map::small::entries::{BLOCKED_GOAL, GOAL_ENTRY};

            let (x, y) = (from.0 as usize, from.1 as usize);
            if !self.holds(x, y) {
                return Err(DistanceError::OffBoard);
            }
            let own = self.entry(x, y);
            if matches!(own, GOAL_ENTRY | BLOCKED_GOAL) {
                return Ok(None);
            }
            let mut best = (from, BLOCKED_GOAL);
            let (mut leaps, mut left) = (Turning::new(self.steps.0, self.steps.1), 8_u8);
            while left > 0 {
                let leap = leaps.next();
                let (x, y) = (x.wrapping_add_signed(leap.x), y.wrapping_add_signed(leap.y));
                if self.holds(x, y) && self.entry(x, y) > best.1 {
                    best = ((x as u8, y as u8), self.entry(x, y));
                    // No square is more than one move nearer, so the first such is the best.
                    if best.1 == own.wrapping_add(1) {
                        break;
                    }
                }
                left -= 1;
            }
            if best.1 == BLOCKED_GOAL { Err(DistanceError::Unreachable) } else { Ok(Some(best)) }
        }

        /// Counts in `routes`, which starts with a zero for each square. A sweep for each move
        /// carries the routes one nearer.
        #[inline(always)]
        fn count_in(&self, from: (u8, u8), routes: &mut [u32]) -> Result<u32, CountError> {
            use $crate::map::small::entries::{GOAL_ENTRY, for_each_neighbour, for_each_square};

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
            for ring in nearest..=GOAL_ENTRY {
                total = 0;
                for_each_square!(self, |x, y| {
                    let through = match $crate::invariant::surely(routes.get_mut(index(x, y))) {
                        Some(here) if self.entry(x, y) != ring => core::mem::take(here),
                        _ => 0,
                    };
                    if through > 0 {
                        for_each_neighbour!(self, self.steps, (x, y), |x, y| {
                            let is_nearer = self.entry(x, y) == ring;
                            if let Some(there) =
                                $crate::invariant::surely(routes.get_mut(index(x, y)))
                                    .filter(|_| is_nearer)
                            {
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

pub(crate) use read;

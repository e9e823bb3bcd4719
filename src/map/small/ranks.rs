//! The fill by *ranks*, for a board that is 8 wide and at most 8 high.
//!
//! A rank's squares are the bits of a byte, with the a-file the lowest, so a shift moves them all.

#[derive(Clone, Copy)]
pub struct Rank {
    /// The free squares that have no entry yet.
    pub open: u8,
    pub reached: u8,
    /// The squares at the latest distance.
    pub ring: u8,
}

/// Makes the moves from the ring on rank `y` that go so many files `across` and ranks `along`.
#[inline(always)]
pub const fn leap(ranks: &mut [Rank; 8], y: usize, ring: u8, across: u8, along: u8) {
    if across >= 8 {
        return;
    }
    let files = ring << across | ring >> across;
    let (above, below) = (y.wrapping_add(along as usize), y.wrapping_sub(along as usize));
    if above < 8 {
        ranks[above].reached |= files;
    }
    if below < 8 {
        ranks[below].reached |= files;
    }
}

macro_rules! fill_by_ranks {
    ($goal:ty) => {
        /// The entries start with no route.
        #[inline(always)]
        const fn fill_by_ranks(&mut self, steps: (u8, u8), mut goals: &[$goal], blocked: &[u8]) {
            use $crate::map::small::entries::{BLOCKED_GOAL, GOAL_ENTRY};
            use $crate::map::small::ranks::{Rank, leap};

            let (mut ranks, mut y) = ([Rank { open: 0, reached: 0, ring: 0 }; 8], 0);
            while y < 8 {
                ranks[y].open = if y < blocked.len() { !blocked[y] } else { u8::MAX };
                y += 1;
            }
            while let [goal, later @ ..] = goals {
                let (x, y) = (goal.0 as usize, goal.1 as usize);
                if self.holds(x, y) {
                    // The first ring writes over this for a goal that is free.
                    self.set(x, y, BLOCKED_GOAL);
                    ranks[y % 8].reached |= 1 << (x % 8);
                }
                goals = later;
            }
            let mut entry = GOAL_ENTRY;
            while self.close_ring(&mut ranks, entry) {
                let mut y = 0;
                while y < 8 {
                    let ring = ranks[y].ring;
                    if ring != 0 {
                        leap(&mut ranks, y, ring, steps.0, steps.1);
                        leap(&mut ranks, y, ring, steps.1, steps.0);
                    }
                    y += 1;
                }
                entry = entry.wrapping_sub(1);
            }
        }

        /// The open squares that have been reached become the ring, and get this entry. Says
        /// whether there are any.
        #[inline(always)]
        const fn close_ring(
            &mut self,
            ranks: &mut [$crate::map::small::ranks::Rank; 8],
            entry: u8,
        ) -> bool {
            let (mut y, mut any) = (0, 0);
            while y < self.sides().1 && y < 8 {
                let rank = &mut ranks[y];
                rank.ring = rank.reached & rank.open;
                rank.open ^= rank.ring;
                any |= rank.ring;
                let (mut files, mut x) = (rank.ring, 0);
                while files != 0 && x < self.sides().0 {
                    if files & 1 == 1 {
                        self.set(x, y, entry);
                    }
                    (files, x) = (files >> 1, x + 1);
                }
                y += 1;
            }
            any != 0
        }
    };
}

pub(crate) use fill_by_ranks;

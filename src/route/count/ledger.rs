//! The routes so far, by how much slack they have spent.

use super::tally::Tally;
use crate::geometry::leap::LEAPS;

/// More slack of either kind always gives 2^64 routes or more.
const MOST_SLACK: u8 = 64;

/// One kind of slack is at most 3, except on journeys too short to fill these.
const COUNTERS: usize = (MOST_SLACK as usize + 1) * 4;

/// How far moves fall short of as many moves of (2,1): by `p` along x, and by `2 * q`
/// in the sum of x and y.
#[derive(Clone, Copy)]
pub struct Slack {
    pub p: u8,
    pub q: u8,
}

impl Slack {
    /// `None` if the number of routes is sure to overflow.
    pub fn new(p: i64, q: i64) -> Option<Slack> {
        let narrow = |slack| u8::try_from(slack).ok().filter(|&slack| slack <= MOST_SLACK);
        Some(Slack { p: narrow(p)?, q: narrow(q)? })
    }

    /// Where a ledger keeps the routes that have spent this much.
    #[inline]
    fn counter(self, p: u8, q: u8) -> usize {
        usize::from(q) * (usize::from(self.p) + 1) + usize::from(p)
    }
}

/// What each move spends, apart from (2,1), which is free.
pub const SPENDING: [Slack; 7] = {
    let mut spending = [Slack { p: 0, q: 0 }; 7];
    let mut index = 0;
    while index < spending.len() {
        let leap = LEAPS[index + 1];
        let (p, q) = (2 - leap.x, (3 - leap.x - leap.y) / 2);
        spending[index] = Slack { p: p.unsigned_abs(), q: q.unsigned_abs() };
        index += 1;
    }
    spending
};

/// A tally for each amount spent, up to the journey's slack.
pub struct Ledger {
    slack: Slack,
    counters: [Tally; COUNTERS],
}

impl Ledger {
    #[inline]
    pub fn empty(slack: Slack) -> Ledger {
        Ledger { slack, counters: [Tally::ZERO; COUNTERS] }
    }

    /// Enters the one route of no moves. A constructor that did so would leave a
    /// second ledger on the stack.
    #[inline]
    pub fn start(&mut self) {
        self.counters[0] = Tally::ONE;
    }

    /// Adds a move to every route that `on_board` finds still on the board.
    #[inline]
    pub fn step(&mut self, on_board: impl Fn(u8, u8) -> bool) {
        self.spend::<true>(on_board);
    }

    /// Whether [`Ledger::jump`] is quicker than steps. Its binomials then only grow,
    /// so none that overflows is needed later.
    pub fn can_jump(&self, moves: u32) -> bool {
        moves > 2 * self.most_spending_moves()
    }

    /// Adds `moves` moves that meet no edge. For each `j`, a route may put `j` moves
    /// that spend in any `j` of those places.
    #[inline]
    pub fn jump(&mut self, moves: u32) {
        let mut sums = self.counters;
        let mut places = Tally::ONE;
        for j in 1..=self.most_spending_moves() {
            self.spend::<false>(|_, _| true);
            places = places.scaled(moves.wrapping_sub(j).wrapping_add(1), j);
            for (sum, &routes) in sums.iter_mut().zip(&self.counters) {
                *sum = *sum + routes * places;
            }
        }
        self.counters = sums;
    }

    /// The routes that have spent all the slack, if the number fits.
    pub fn total(&self) -> Option<u64> {
        self.counters.get(self.slack.counter(self.slack.p, self.slack.q))?.get()
    }

    fn most_spending_moves(&self) -> u32 {
        u32::from(self.slack.p) + u32::from(self.slack.q)
    }

    /// Extends each route by each move that spends, and by the free move if `FREE`.
    /// Spending only leads to later counters, so going backwards needs no copy.
    #[inline]
    fn spend<const FREE: bool>(&mut self, on_board: impl Fn(u8, u8) -> bool) {
        let slack = self.slack;
        for q in (0..=slack.q).rev() {
            for p in (0..=slack.p).rev() {
                let Some(counter) = self.counters.get_mut(self.slack.counter(p, q)) else {
                    continue;
                };
                let routes = *counter;
                if routes.is_zero() {
                    continue;
                }
                let alive = on_board(p, q);
                if !(FREE && alive) {
                    *counter = Tally::ZERO;
                }
                for cost in SPENDING {
                    let (p, q) = (p.wrapping_add(cost.p), q.wrapping_add(cost.q));
                    if alive && p <= slack.p && q <= slack.q {
                        self.add(p, q, routes);
                    }
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, p: u8, q: u8, routes: Tally) {
        if let Some(counter) = self.counters.get_mut(self.slack.counter(p, q)) {
            *counter = *counter + routes;
        }
    }
}

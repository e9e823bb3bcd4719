//! A* without a priority queue.
//!
//! Every move takes a leaper one nearer to the goal or one farther, by the distance
//! on the plane. So a route is that distance plus two for each move away, and round
//! `n` finds the squares that need `n` such moves: it makes one from each square of
//! the round before, and follows it with every move that gets nearer. A square is
//! first met by a shortest route, so it is listed once and needs no cost of its own.

use super::graph::{Graph, SPOT_BITS, Spot};
use super::pocket::is_shut_in;
use super::seen::Seen;
use crate::geometry::square::Square;

/// Marks a logged square that left a move away for the next round.
const UNFINISHED: u32 = 1 << SPOT_BITS;
/// Marks the squares logged in every other round.
const ODD_ROUND: u32 = 2 << SPOT_BITS;

pub struct Descent<'query, Blocked> {
    graph: &'query Graph,
    seen: Seen<'query>,
    blocked: Blocked,
    start: Spot,
    goal: Square,
    /// From the front, a log of the squares visited. From the back, a stack of those
    /// waiting. No square is in both, so the two never meet.
    list: &'query mut [u32],
    logged: usize,
    top: usize,
}

impl<'query, Blocked: Fn(Square) -> bool> Descent<'query, Blocked> {
    #[inline]
    pub fn new(
        graph: &'query Graph,
        seen: &'query mut [u32],
        list: &'query mut [u32],
        start: Spot,
        goal: Spot,
        blocked: Blocked,
    ) -> Self {
        let (number, top) = (graph.number(start), list.len());
        let mut seen = Seen::new(seen, number);
        seen.clear_around(number, 0);
        seen.insert_if(true, number);
        Descent { graph, seen, blocked, start, goal: graph.square(goal), list, logged: 0, top }
    }

    /// The distance to an open goal that is not the start, and the length of the log.
    /// The last square in the log is one move from the goal.
    #[inline]
    pub fn run(mut self) -> Option<(u32, usize)> {
        let graph = self.graph;
        let mut moves = graph.estimate(self.start, self.goal);
        if moves == u64::MAX {
            return None;
        }
        self.push_if(true, self.start);
        let (mut round, mut round_start) = (0, 0);
        // The part of the round before that has yet to make its moves away.
        let mut earlier = 0..0;
        loop {
            if self.descend(round) {
                return Some((u32::try_from(moves).ok()?, self.logged));
            }
            let unfinished =
                |&index: &usize| self.list.get(index).is_some_and(|word| word & UNFINISHED != 0);
            if let Some(index) = earlier.rfind(unfinished) {
                self.move_away(graph.unpack(*self.list.get(index)?));
            } else if round_start < self.logged {
                // A route with no move away has failed, so a look from the goal may pay.
                if round_start == 0
                    && is_shut_in(graph, self.start, graph.spot(self.goal).ok()?, &self.blocked)
                {
                    return None;
                }
                (earlier, round_start) = (round_start..self.logged, self.logged);
                (moves, round) = (moves.wrapping_add(2), round ^ ODD_ROUND);
            } else {
                return None;
            }
        }
    }

    /// Follows moves that get nearer from the waiting squares, depth first. Returns
    /// whether one of them reaches the goal.
    #[inline]
    fn descend(&mut self, round: u32) -> bool {
        let graph = self.graph;
        while let Some(&word) = self.list.get(self.top) {
            self.top += 1;
            let at = graph.unpack(word);
            let left = graph.estimate(at, self.goal);
            let mut marks = round;
            if left > 1 {
                for (next, number) in self.seen.around(graph, at) {
                    let nearer = graph.estimate(next, self.goal) < left;
                    let blocked = (self.blocked)(graph.square(next));
                    self.seen.insert_if(nearer | blocked, number);
                    self.push_if(nearer & !blocked, next);
                    marks |= if nearer | blocked { 0 } else { UNFINISHED };
                }
            }
            if let Some(entry) = self.list.get_mut(self.logged) {
                *entry = word | marks;
            }
            self.logged = self.logged.wrapping_add(1);
            if left == 1 {
                return true;
            }
        }
        false
    }

    /// Makes the moves that a square has left, which all lead away.
    #[inline]
    fn move_away(&mut self, from: Spot) {
        for (next, number) in self.seen.around(self.graph, from) {
            // The blocked ones were seen in the round before.
            self.seen.insert_if(true, number);
            self.push_if(true, next);
        }
    }

    /// Writes in any case, into the spare word if need be, to save a branch.
    #[inline]
    fn push_if(&mut self, wanted: bool, spot: Spot) {
        if let Some(entry) = self.list.get_mut(self.top.wrapping_sub(1)) {
            *entry = self.graph.pack(spot);
            self.top = self.top.wrapping_sub(usize::from(wanted));
        }
    }
}

/// Turns the log of a descent into its route, in place.
///
/// Reading back from a square, its predecessor is the first neighbour that is either
/// from the round before, or from the same round and farther from the goal.
pub fn retrace<'list>(
    graph: &Graph,
    list: &'list mut [u32],
    logged: usize,
    goal: Spot,
) -> &'list [u32] {
    let Some(list) = list.get_mut(..=logged) else { return &[] };
    let [log @ .., end] = list else { return &[] };
    *end = graph.pack(goal);
    let goal = graph.square(goal);
    let (mut at, mut round) = (goal, log.last().map_or(0, |word| word & ODD_ROUND));
    let (mut left, mut first) = (0, log.len());
    for index in (0..log.len()).rev() {
        let word = log[index];
        let (spot, its_round) = (graph.unpack(word), word & ODD_ROUND);
        if graph.leaper.joins(graph.square(spot), at) {
            let its_left = graph.estimate(spot, goal);
            if its_round != round || its_left > left {
                (at, round, left, first) =
                    (graph.square(spot), its_round, its_left, first.wrapping_sub(1));
                if let Some(entry) = log.get_mut(first) {
                    *entry = word;
                }
            }
        }
    }
    list.get(first..).unwrap_or_default()
}

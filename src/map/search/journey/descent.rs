//! A* without a priority queue.
//!
//! Every move takes a leaper one nearer to the goal or one farther, by the distance
//! on the plane. So a route is that distance plus two for each move away, and round
//! `n` finds the squares that need `n` such moves: it makes one from each square of
//! the round before, and follows it with every move that gets nearer. A square is
//! first met by a shortest route, so it is listed once and needs no cost of its own.

use core::ops::Range;

use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::map::graph::{Graph, SPOT_BITS, Spot};
use crate::map::search::seen::Seen;

/// Flags a logged square that left a move away for the next round.
const UNFINISHED: u32 = 1 << SPOT_BITS;
/// Flags the squares logged in every other round.
const ODD_ROUND: u32 = 2 << SPOT_BITS;

pub struct Descent<'query, Blocked> {
    graph: &'query Graph,
    seen: Seen<'query>,
    blocked: &'query Blocked,
    goal: Spot,
    /// From the front, a log of the squares visited. From the back, a stack of those
    /// waiting. No square is in both, so with a word for each square the two never meet.
    list: &'query mut [u32],
    logged: usize,
    top: usize,
    /// The moves away that this round allows, and where its log starts.
    round: u32,
    round_start: usize,
    /// The part of the round before that has yet to make its moves away.
    earlier: Range<usize>,
}

/// A descent that has found a route. The last square in its log is one move from the goal.
pub struct Arrival {
    pub moves_away: u32,
    pub logged: usize,
}

impl<'query, Blocked: Fn(Square) -> bool> Descent<'query, Blocked> {
    /// The goal is not the start, and the plane has a route to it. Both count as free.
    #[cfg_attr(desktop, inline)]
    #[cfg_attr(not(desktop), inline(never))]
    pub fn new(
        graph: &'query Graph,
        memory: &'query mut [u32],
        start: Spot,
        goal: Spot,
        blocked: &'query Blocked,
    ) -> Self {
        let (list, seen) = Seen::split_off(memory, graph);
        let (seen, top) = (Seen::new(seen, graph.number(start)), list.len());
        let (logged, round, round_start, earlier) = (0, 0, 0, 0..0);
        let mut descent =
            Descent { graph, seen, blocked, goal, list, logged, top, round, round_start, earlier };
        descent.push_if(true, start);
        descent
    }

    /// Goes on for at most so many more visits to squares. It is `None` if they settle nothing.
    #[inline(never)]
    pub fn run(&mut self, visits: usize) -> Result<Option<Arrival>, DistanceError> {
        let stop = self.logged.saturating_add(visits);
        while self.logged < stop {
            if let Some(&word) = self.list.get(self.top) {
                if self.visit(word) {
                    return Ok(Some(Arrival { moves_away: self.round, logged: self.logged }));
                }
            } else if let Some(word) = self.next_unfinished() {
                self.move_away(self.graph.unpack(word));
            } else if self.round_start < self.logged {
                (self.earlier, self.round_start) = (self.round_start..self.logged, self.logged);
                self.round = self.round.wrapping_add(1);
            } else {
                return Err(DistanceError::Unreachable);
            }
        }
        Ok(None)
    }

    /// Fails if a descent from the goal to `start` is shut in within so many visits. That one
    /// works in the words between this one's log and its stack.
    #[inline]
    pub fn look_back(&mut self, start: Spot, visits: usize) -> Result<(), DistanceError> {
        let gap = surely(self.list.get_mut(self.logged..self.top)).unwrap_or_default();
        // It takes its own bits, a word for its start and one to spare, and eight for each visit.
        let room =
            gap.len().saturating_sub(Seen::words(self.graph.size()) as usize).saturating_sub(2);
        let visits = visits.min(room / 8);
        if visits > 0 {
            Descent::new(self.graph, gap, self.goal, start, self.blocked).run(visits)?;
        }
        Ok(())
    }

    /// Moves the top of the stack to the log, and stacks its moves that get nearer. Returns
    /// whether one of them reaches the goal.
    #[inline]
    fn visit(&mut self, word: u32) -> bool {
        let graph = self.graph;
        self.top = self.top.wrapping_add(1);
        let at = graph.unpack(word);
        let left = graph.estimate(at, self.goal);
        let mut flags = (self.round % 2) * ODD_ROUND;
        if left > 1 {
            // The last to be stacked is the first to be tried.
            for (next, number) in self.seen.around(graph, at).ending_towards(self.goal) {
                let nearer = graph.estimate(next, self.goal) < left;
                let blocked = (self.blocked)(graph.square(next));
                self.seen.insert_if(nearer | blocked, number);
                self.push_if(nearer & !blocked, next);
                flags |= if nearer | blocked { 0 } else { UNFINISHED };
            }
        }
        if let Some(entry) = surely(self.list.get_mut(self.logged)) {
            *entry = word | flags;
        }
        self.logged = self.logged.wrapping_add(1);
        left == 1
    }

    /// The latest square of the round before that still has a move away.
    #[inline]
    fn next_unfinished(&mut self) -> Option<u32> {
        let mut words =
            self.earlier.by_ref().rev().filter_map(|index| surely(self.list.get(index)));
        words.find(|&word| word & UNFINISHED != 0).copied()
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
        let place = self.top.wrapping_sub(1);
        // The stack must not reach the log.
        surely(place.checked_sub(self.logged));
        if let Some(entry) = surely(self.list.get_mut(place)) {
            *entry = self.graph.pack(spot);
            self.top = self.top.wrapping_sub(usize::from(wanted));
        }
    }
}

/// Turns the log of a descent into its route, in place.
///
/// Reading back from a square, its predecessor is the first neighbour that is either
/// from the round before, or from the same round and farther from the goal.
#[cfg_attr(not(desktop), inline(never))] // Its locals would deepen the stack under the descent.
pub fn retrace<'list>(
    graph: &Graph,
    list: &'list mut [u32],
    logged: usize,
    goal: Spot,
) -> &'list [u32] {
    let Some(list) = surely(list.get_mut(..=logged)) else { return &[] };
    let Some((end, log)) = surely(list.split_last_mut()) else { return &[] };
    *end = graph.pack(goal);
    let (mut at, mut round) = (graph.square(goal), log.last().map_or(0, |word| word & ODD_ROUND));
    let (mut left, mut first) = (0, log.len());
    for index in (0..log.len()).rev() {
        let word = log[index];
        let (spot, its_round) = (graph.unpack(word), word & ODD_ROUND);
        if graph.leaper.joins(graph.square(spot), at) {
            let its_left = graph.estimate(spot, goal);
            if its_round != round || its_left > left {
                (at, round, left, first) =
                    (graph.square(spot), its_round, its_left, first.wrapping_sub(1));
                if let Some(entry) = surely(log.get_mut(first)) {
                    *entry = word;
                }
            }
        }
    }
    surely(list.get(first..)).unwrap_or_default()
}

/// A desktop's journey gives way to a map before the room is this tight, so the rule is tested alone.
#[test]
fn a_look_from_the_goal_keeps_within_its_room() {
    let graph = Graph::new(crate::Board::new(30, 30).unwrap(), crate::Leaper::KNIGHT);
    let [start, goal] = [0, 29].map(|at| graph.spot(Square::new(at, at)).unwrap());
    // The wall is too thick to jump, and the goal's side of it has more squares than the room.
    let wall = |at: Square| (2..4).contains(&at.x);
    for words in 40..400 {
        let mut memory = std::vec![u32::MAX; words];
        let mut descent = Descent::new(&graph, &mut memory, start, goal, &wall);
        assert_eq!(descent.look_back(start, usize::MAX), Ok(()), "{words} words");
    }
}

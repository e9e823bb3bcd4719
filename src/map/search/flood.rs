//! Breadth-first search, a square at a time, in one word for each square.
//!
//! There is no queue. The entry of a square that is waiting holds a link to the next one
//! that is, and takes its distance when its turn comes. What a flood leaves is a map.
#![allow(clippy::inline_always, reason = "the loop's state must stay in registers")]

use core::iter::FusedIterator;

use super::entries::{Entries, Finished, UNSEEN};
use super::graph::{Graph, Spot};
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;

/// The entry of a blocked square.
const BLOCKED: u32 = UNSEEN - 1;
/// The entry of a blocked square that is a goal too. Nothing may land there.
const BLOCKED_GOAL: u32 = UNSEEN - 2;

pub struct Flood<'query, Blocked> {
    graph: &'query Graph,
    blocked: Blocked,
    entries: Entries<'query>,
    /// The first waiting square, and the number of the last.
    head: Option<Spot>,
    tail: u32,
    /// The distance of the waiting squares, up to the one numbered `ring_end`.
    moves: u32,
    ring_end: u32,
    /// No square is sought beyond this distance.
    limit: u32,
}

/// What a finished flood knows.
#[derive(Clone)]
pub struct Flooded<'query> {
    graph: &'query Graph,
    entries: Finished<'query>,
}

/// Floods the board from the goals, up to `limit` moves. With no limit, it needs no `marks`.
#[inline]
pub fn from_goals<'query>(
    graph: &'query Graph,
    list: &'query mut [u32],
    marks: &'query mut [u32],
    goals: &[Square],
    limit: u32,
    blocked: impl Fn(Square) -> bool,
) -> Result<Flooded<'query>, DistanceError> {
    let near = graph.spot(goals.first().copied().unwrap_or(graph.board.min()))?;
    let entries = if limit == u32::MAX {
        Entries::cleared(list)
    } else {
        Entries::new(list, marks, graph.number(near))
    };
    let mut flood = Flood::new(graph, entries, limit, blocked);
    for &goal in goals {
        flood.start_at(graph.spot(goal)?, !(flood.blocked)(goal));
    }
    while flood.next().is_some() {}
    Ok(Flooded { graph, entries: flood.entries.finish() })
}

impl<'query, Blocked: Fn(Square) -> bool> Flood<'query, Blocked> {
    /// A flood with no square yet.
    #[inline]
    pub fn new(
        graph: &'query Graph,
        entries: Entries<'query>,
        limit: u32,
        blocked: Blocked,
    ) -> Self {
        Flood { graph, blocked, entries, head: None, tail: 0, moves: 0, ring_end: 0, limit }
    }

    /// Adds a square at distance 0, before the first step. The flood spreads from it if
    /// it is `open`.
    #[inline]
    pub fn start_at(&mut self, spot: Spot, open: bool) {
        let number = self.graph.number(spot);
        self.entries.clear(number);
        if self.entries.get(number) != UNSEEN {
            return;
        }
        self.entries.replace(number, if open { 0 } else { BLOCKED_GOAL });
        if open {
            match self.head {
                Some(_) => _ = self.entries.replace(self.tail, self.graph.pack(spot)),
                None => self.head = Some(spot),
            }
            (self.tail, self.ring_end) = (number, number);
        }
    }

    /// Puts the squares that are newly met, and free, behind those that are waiting.
    #[inline(always)]
    fn spread(&mut self, from: Spot, number: u32) {
        let (graph, blocked, mut tail) = (self.graph, &self.blocked, self.tail);
        let entries = self.entries.around(graph, number);
        graph.for_each_neighbour(
            from,
            number,
            #[inline(always)]
            |next, number| {
                let Some(entry @ &mut UNSEEN) = entries.get_mut(number as usize) else { return };
                // A branch on `blocked` would be mispredicted, so both entries are written either
                // way. A free square's mark, like a link to a blocked square, is written over later.
                *entry = BLOCKED;
                if let Some(link) = entries.get_mut(tail as usize) {
                    *link = graph.pack(next);
                }
                tail = if blocked(graph.square(next)) { tail } else { number };
            },
        );
        self.tail = tail;
    }
}

impl<Blocked: Fn(Square) -> bool> Iterator for Flood<'_, Blocked> {
    type Item = (Square, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<(Square, u32)> {
        let (at, moves) = (self.head?, self.moves);
        let number = self.graph.number(at);
        if moves < self.limit {
            self.spread(at, number);
        }
        let link = self.entries.replace(number, moves)?;
        self.head = (number != self.tail).then(|| self.graph.unpack(link));
        if number == self.ring_end {
            (self.moves, self.ring_end) = (moves.wrapping_add(1), self.tail);
        }
        Some((self.graph.square(at), moves))
    }
}

impl<Blocked: Fn(Square) -> bool> FusedIterator for Flood<'_, Blocked> {}

impl Flooded<'_> {
    /// The moves left after landing on a square, if a piece may, and the flood got there.
    #[inline]
    pub fn after_landing(&self, square: Square) -> Option<u32> {
        self.entry(square).filter(|&entry| entry < BLOCKED_GOAL)
    }

    #[inline]
    pub fn is_blocked_goal(&self, square: Square) -> bool {
        self.entry(square) == Some(BLOCKED_GOAL)
    }

    #[inline]
    fn entry(&self, square: Square) -> Option<u32> {
        Some(self.entries.get(self.graph.number(self.graph.spot(square).ok()?)))
    }
}

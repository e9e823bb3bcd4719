//! Breadth-first search, a square at a time, in one word for each square.
//!
//! There is no queue. The entry of a square that is waiting holds a link to the next one
//! that is, and takes its mark when its turn comes. What a flood leaves is a map.
#![allow(clippy::inline_always, reason = "the loop's state must stay in registers")]

use core::fmt;
use core::iter::FusedIterator;

use super::entries::Entries;
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::map::graph::{Graph, SPOT_BITS, Spot};
use crate::map::mark::{BLOCKED, BLOCKED_GOAL, GOAL, NO_ROUTE};

const UNSEEN: u32 = NO_ROUTE as u32;
/// Keeps a link to the lowest corner from reading as [`UNSEEN`].
const LINK: u32 = 1 << SPOT_BITS;

pub struct Flood<'query, Blocked> {
    graph: &'query Graph,
    blocked: Blocked,
    entries: Entries<&'query mut [u32]>,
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
    entries: Entries<&'query [u32]>,
}

impl<'query, Blocked: Fn(Square) -> bool> Flood<'query, Blocked> {
    /// A flood from goals on the board, which goes only as far as it is read. With no limit, it
    /// uses only the first word for each square, and clears them all at once.
    #[inline]
    pub fn new(
        graph: &'query Graph,
        memory: &'query mut [u32],
        goals: &[Square],
        limit: Option<u32>,
        blocked: Blocked,
    ) -> Self {
        let (entries, limit) =
            (Entries::new(graph, memory, limit.is_some()), limit.unwrap_or(u32::MAX));
        let mut flood =
            Flood { graph, blocked, entries, head: None, tail: 0, moves: 0, ring_end: 0, limit };
        for spot in goals.iter().filter_map(|&goal| surely(graph.spot(goal).ok())) {
            flood.start_at(spot, !(flood.blocked)(graph.square(spot)));
        }
        flood
    }

    #[inline]
    pub fn finish(mut self) -> Flooded<'query> {
        while self.next().is_some() {}
        Flooded { graph: self.graph, entries: self.entries.finish() }
    }

    /// Gives the memory back.
    #[cfg(desktop)]
    pub fn abandon(self) -> &'query mut [u32] {
        self.entries.words
    }

    /// Adds a square at distance 0, before the first step. The flood spreads from it if it `is_free`.
    #[inline]
    pub fn start_at(&mut self, spot: Spot, is_free: bool) {
        let number = self.graph.number(spot);
        self.entries.clear(number);
        let Some(met @ &mut UNSEEN) = entry(self.entries.words, number) else { return };
        *met = BLOCKED_GOAL.into();
        if is_free {
            if self.head.is_none() {
                self.head = Some(spot);
            } else if let Some(link) = entry(self.entries.words, self.tail) {
                *link = LINK | self.graph.pack(spot);
            }
            (self.tail, self.ring_end) = (number, number);
        }
    }

    /// Puts the squares that are newly met, and free, behind those that are waiting.
    #[inline(always)]
    fn spread(&mut self, from: Spot, number: u32) {
        self.entries.clear_around(self.graph, from, number);
        let (graph, blocked, words, mut tail) =
            (self.graph, &self.blocked, &mut *self.entries.words, self.tail);
        graph.for_each_neighbour(
            from,
            number,
            #[inline(always)]
            |next, number| {
                let Some(met @ &mut UNSEEN) = entry(words, number) else { return };
                // A branch on `blocked` would be mispredicted, so both entries are written either
                // way. A free square's mark, like a link to a blocked square, is written over later.
                *met = BLOCKED.into();
                if let Some(link) = entry(words, tail) {
                    *link = LINK | graph.pack(next);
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
        let link = core::mem::replace(entry(self.entries.words, number)?, GOAL.wrapping_add(moves));
        self.head = (number != self.tail).then(|| self.graph.unpack(link));
        if number == self.ring_end {
            (self.moves, self.ring_end) = (moves.wrapping_add(1), self.tail);
        }
        Some((self.graph.square(at), moves))
    }
}

impl<Blocked: Fn(Square) -> bool> FusedIterator for Flood<'_, Blocked> {}

impl<Blocked> fmt::Debug for Flood<'_, Blocked> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("moves", &self.moves).finish_non_exhaustive()
    }
}

impl Flooded<'_> {
    #[inline]
    pub fn mark(&self, square: Square) -> Option<u32> {
        self.entries.get(self.graph.number(self.graph.spot(square).ok()?))
    }
}

#[inline(always)]
fn entry(words: &mut [u32], number: u32) -> Option<&mut u32> {
    surely(words.get_mut(number as usize))
}

//! Breadth-first search, a square at a time.

use core::iter::FusedIterator;

use super::graph::{Graph, Spot};
use super::seen::Seen;
use crate::geometry::square::Square;

pub struct Flood<'query, Blocked> {
    graph: &'query Graph,
    seen: Seen<'query>,
    blocked: Blocked,
    queue: &'query mut [u32],
    head: usize,
    tail: usize,
    /// The distance of the squares from `head` to `ring_end`.
    moves: u32,
    ring_end: usize,
}

impl<'query, Blocked> Flood<'query, Blocked> {
    pub fn new(
        graph: &'query Graph,
        seen: &'query mut [u32],
        queue: &'query mut [u32],
        from: Spot,
        blocked: Blocked,
    ) -> Self {
        if let Some(first) = queue.first_mut() {
            *first = graph.pack(from);
        }
        let seen = Seen::new(seen, graph.number(from));
        Flood { graph, seen, blocked, queue, head: 0, tail: 1, moves: 0, ring_end: 1 }
    }
}

impl<Blocked: Fn(Square) -> bool> Iterator for Flood<'_, Blocked> {
    type Item = (Square, u32);

    #[inline]
    fn next(&mut self) -> Option<(Square, u32)> {
        let graph = self.graph;
        let at = graph.unpack(*self.queue.get(..self.tail)?.get(self.head)?);
        if self.head == self.ring_end {
            (self.moves, self.ring_end) = (self.moves.wrapping_add(1), self.tail);
        }
        self.head += 1;
        for (next, number) in self.seen.around(graph, at) {
            self.seen.insert_if(true, number);
            // Writing first, into the spare word if need be, saves a branch.
            *self.queue.get_mut(self.tail)? = graph.pack(next);
            self.tail = self.tail.wrapping_add(usize::from(!(self.blocked)(graph.square(next))));
        }
        Some((graph.square(at), self.moves))
    }
}

impl<Blocked: Fn(Square) -> bool> FusedIterator for Flood<'_, Blocked> {}

//! A short look outwards from the goal. A search from the start would learn that the goal
//! is shut in only by visiting everything else.

use super::graph::{Graph, Spot};
use crate::geometry::square::Square;

/// The most squares that the look visits.
const POCKET: usize = 32;

/// Whether the goal lies in a pocket that the start cannot enter.
#[inline(never)]
pub fn is_shut_in(
    graph: &Graph,
    start: Spot,
    goal: Spot,
    blocked: &impl Fn(Square) -> bool,
) -> bool {
    let mut pocket = [graph.pack(goal); POCKET];
    let (mut visited, mut found) = (0, 1);
    while let Some(&word) = pocket.get(visited).filter(|_| visited < found) {
        let at = graph.unpack(word);
        let here = graph.number(at);
        for (next, _) in graph.unseen(at, |number| number == here) {
            let word = graph.pack(next);
            // The start may be blocked, so it is looked for first.
            if word == graph.pack(start) {
                return false;
            }
            if !blocked(graph.square(next)) && !pocket.contains(&word) {
                let Some(entry) = pocket.get_mut(found) else { return false };
                (*entry, found) = (word, found + 1);
            }
        }
        visited += 1;
    }
    true
}

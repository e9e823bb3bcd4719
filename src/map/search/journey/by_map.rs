//! On a desktop, a journey whose descent has taken too long is read off a map.
#![allow(clippy::cast_possible_truncation, reason = "a route is shorter than its board")]

use core::iter;

use super::Journey;
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::map::DistanceMap;
use crate::map::flood::bitboards::Method;
use crate::map::graph::Graph;
use crate::map::search::choice;
use crate::map::search::seen::Seen;

/// A move is its place among the piece's eight leaps.
const MOVE_BITS: u32 = 3;
const MOVES_A_WORD: u32 = u32::BITS / MOVE_BITS;

impl<Blocked: Fn(Square) -> bool> Journey<'_, '_, Blocked> {
    /// The visits that take about half the time of a map. The ratios of times are measured.
    #[inline]
    #[expect(clippy::unnecessary_wraps, reason = "firmware has no budget")]
    pub(super) fn budget(&self) -> Option<usize> {
        let &Graph { board, leaper, .. } = self.graph;
        // A visit takes up to nine estimates.
        let share = self.memory.len() / if leaper.has_a_quick_distance() { 1 } else { 3 };
        // On a thin board, that share may not even pay for the journey with no obstacles.
        let crossing = (self.estimate as usize).saturating_mul(2);
        Some(match Method::choose(board, leaper, self.memory.len()) {
            Method::Ranks => share / 32,
            Method::Tiles(_) => (share / 32).max(crossing),
            Method::Squares => {
                let grid = usize::from(leaper.common_factor()).saturating_pow(2);
                (share / 4 / grid.max(1)).max(crossing)
            }
        })
    }

    pub(super) fn distance_by_map(&mut self) -> Result<u32, DistanceError> {
        let from = self.graph.square(self.start);
        Ok(self.map().0.distance(from)? as u32)
    }

    /// Leaves the route at the front of the memory, and counts its squares.
    ///
    /// The map lies there too, so the moves wait in the few words that it spares. It is `None`
    /// if they do not fit. The route then covers nearly a third of the board, and a descent
    /// cannot waste much time off it.
    pub(super) fn route_by_map(&mut self) -> Result<Option<usize>, DistanceError> {
        let (graph, from) = (self.graph, self.graph.square(self.start));
        let (leaps, shifts) = (graph.leaper.leaps(), (0..MOVES_A_WORD).map(|it| it * MOVE_BITS));

        let (map, spare) = self.map();
        let (mut at, mut left) = (from, map.distance(from)?);
        let Some(words) = spare.get_mut(..left.div_ceil(MOVES_A_WORD.into()) as usize) else {
            return Ok(None);
        };
        let squares = (left as usize).wrapping_add(1);
        for word in words {
            *word = 0;
            for shift in shifts.clone().take(left as usize) {
                let nearer = |(place, &leap)| Some((place, map.nearer(at, leap, left)?));
                let (place, next): (u32, _) = surely((0..8).zip(&leaps).find_map(nearer))
                    .ok_or(DistanceError::Unreachable)?;
                *word |= place.wrapping_shl(shift);
                (at, left) = next;
            }
        }

        let (route, spare) = Seen::split_off(self.memory, graph);
        let mut places =
            spare.iter().flat_map(|word| shifts.clone().map(|it| word.wrapping_shr(it)));
        let after = |at: &Square| at.after(leaps[places.next()? as usize % 8]);
        let mut spots = iter::successors(Some(from), after).map_while(|at| graph.spot(at).ok());
        for word in surely(route.get_mut(..squares)).unwrap_or_default() {
            *word = graph.pack(surely(spots.next()).ok_or(DistanceError::Unreachable)?);
        }
        Ok(Some(squares))
    }

    /// A map that has the distance of the start, and the words that it spares.
    #[inline(never)]
    fn map(&mut self) -> (DistanceMap<'_>, &mut [u32]) {
        let (graph, blocked) = (self.graph, self.blocked);
        let goals = [graph.square(self.goal)];
        // No ring holds a blocked start. Its distance comes from its neighbours on the whole map.
        let until = Some(graph.square(self.start)).filter(|&start| !blocked(start));
        let (source, spare) = choice::flood(graph, self.memory, &goals, None, until, blocked);
        let map = DistanceMap { board: graph.board, leaper: graph.leaper, source, limit: u64::MAX };
        (map, spare)
    }
}

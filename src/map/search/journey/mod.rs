//! One journey, with no input on which it is slow.
//!
//! A `descent` from the start is by far the quickest way across open ground. Two things bound
//! it elsewhere. Now and then, a short descent from the goal looks whether that is shut in. And on
//! a desktop, a descent that has used up its budget gives way to a map.

#[cfg(desktop)]
mod by_map;
mod descent;

use crate::geometry::error::{DistanceError, UNREACHABLE};
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::map::graph::{Graph, Spot};
use descent::{Arrival, Descent};

/// The most visits before the first look from the goal.
const LONGEST_FIRST_TURN: usize = 2048;

/// The visits that a look from the goal soon has: enough for a room of 19 x 19.
const ROOM: usize = 384;

pub struct Journey<'search, 'query, Blocked> {
    graph: &'search Graph,
    memory: &'search mut [u32],
    start: Spot,
    goal: Spot,
    blocked: &'query Blocked,
    /// The distance on the plane.
    estimate: u32,
}

impl<'search, 'query, Blocked: Fn(Square) -> bool> Journey<'search, 'query, Blocked> {
    /// Fails if an end is off the board, or if it is plain that no route joins them.
    #[inline]
    pub fn new(
        graph: &'search Graph,
        memory: &'search mut [u32],
        from: Square,
        to: Square,
        blocked: &'query Blocked,
    ) -> Result<Self, DistanceError> {
        let (start, goal) = (graph.spot(from)?, graph.spot(to)?);
        let estimate = graph.estimate(start, goal);
        if estimate == UNREACHABLE || (estimate > 0 && blocked(to)) {
            return Err(DistanceError::Unreachable);
        }
        Ok(Journey { graph, memory, start, goal, blocked, estimate })
    }

    #[inline]
    pub fn distance(mut self) -> Result<u32, DistanceError> {
        match self.descend(self.budget())? {
            Some(arrival) => Ok(self.estimate.wrapping_add(arrival.moves_away.wrapping_mul(2))),
            #[cfg(desktop)]
            None => self.distance_by_map(),
            #[cfg(not(desktop))]
            None => surely(None).ok_or(DistanceError::Unreachable),
        }
    }

    /// The squares of a shortest route with both its ends, each as [`Graph::pack`] gives it.
    #[inline]
    pub fn route(mut self) -> Result<&'search [u32], DistanceError> {
        let arrival = match self.descend(self.budget())? {
            #[cfg(desktop)]
            None => match self.route_by_map()? {
                Some(squares) => return Ok(surely(self.memory.get(..squares)).unwrap_or_default()),
                None => self.descend(None)?,
            },
            arrival => arrival,
        };
        let logged = surely(arrival).ok_or(DistanceError::Unreachable)?.logged;
        Ok(descent::retrace(self.graph, self.memory, logged, self.goal))
    }

    /// Firmware has no room for the code of a map too, so its descent goes on to the end.
    #[cfg(not(desktop))]
    #[expect(clippy::unused_self, reason = "a desktop's does use it")]
    fn budget(&self) -> Option<usize> {
        None
    }

    /// Descends from the start, in ever longer turns. It is `None` if a `budget` of visits runs out.
    #[inline]
    fn descend(&mut self, mut budget: Option<usize>) -> Result<Option<Arrival>, DistanceError> {
        let Journey { graph, start, goal, blocked, .. } = *self;
        let estimate = self.estimate as usize;
        if estimate == 0 {
            return Ok(Some(Arrival { moves_away: 0, logged: 0 }));
        }
        // Each move takes a visit.
        if budget.is_some_and(|budget| budget < estimate) {
            return Ok(None);
        }
        let mut descent = Descent::new(graph, self.memory, start, goal, blocked);
        let mut turn = estimate.saturating_mul(4).min(LONGEST_FIRST_TURN);
        loop {
            if let Some(arrival) = descent.run(turn.min(budget.unwrap_or(turn)))? {
                return Ok(Some(arrival));
            }
            // The looks add at most a quarter to the time, and far less to a long descent.
            let look = (turn / 4).min(ROOM + turn / 32);
            budget = budget.map(|budget| budget.saturating_sub(turn.saturating_add(look)));
            if budget == Some(0) {
                return Ok(None);
            }
            descent.look_back(start, look)?;
            turn = turn.saturating_mul(2);
        }
    }
}

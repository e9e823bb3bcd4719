//! The shortest routes of any piece, given each square's distance from the target.

use std::collections::BTreeMap;
use std::iter;

use knight_distance::Leaper;

use crate::place::Point;

/// The longest routes that are listed or counted, unless a search has paid for them already.
const MOVE_LIMIT: u64 = 1_000_000;

pub struct Routes<'a> {
    pub(super) leaper: Leaper,
    pub(super) from: Point,
    pub(super) moves: u64,
    /// The moves left from a square, if it leads to the target.
    pub(super) left: Box<dyn Fn(Point) -> Option<u64> + 'a>,
    pub(super) searched: bool,
}

impl<'a> Routes<'a> {
    /// The piece's leaps, each once.
    fn leaps(&self) -> Vec<Point> {
        let (a, b) = self.leaper.steps();
        let (a, b) = (i64::from(a), i64::from(b));
        let mut leaps =
            vec![(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)];
        leaps.sort_unstable();
        leaps.dedup();
        leaps
    }

    /// Where a leap lands, if that leaves `left` moves.
    fn land(&self, (x, y): Point, leap: Point, left: u64) -> Option<Point> {
        let next = x.checked_add(leap.0).zip(y.checked_add(leap.1))?;
        ((self.left)(next) == Some(left)).then_some(next)
    }

    fn check_length(&self, work: &str) -> Result<(), String> {
        if self.searched || self.moves <= MOVE_LIMIT {
            return Ok(());
        }
        Err(format!(
            "the routes have {} moves, and the limit for {work} is {MOVE_LIMIT}",
            self.moves
        ))
    }

    /// One route, in constant memory. It keeps to a leap for as long as that gains.
    pub fn first(self) -> impl Iterator<Item = Point> + 'a {
        let (mut leaps, mut left) = (self.leaps(), self.moves);
        iter::successors(Some(self.from), move |&at| {
            left = left.checked_sub(1)?;
            let mut landings = leaps.iter().map(|&leap| self.land(at, leap, left)).enumerate();
            let (index, next) = landings.find_map(|(index, next)| Some((index, next?)))?;
            leaps.swap(0, index);
            Some(next)
        })
    }

    /// Visits every route, in memory for one.
    pub fn try_for_each<E: From<String>>(
        &self,
        mut visit: impl FnMut(&[Point]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.check_length("listing them all")?;
        let leaps = self.leaps();
        // For each square of the route, the leaps from it that are still to be tried.
        let (mut route, mut untried) = (vec![self.from], vec![leaps.iter()]);
        while let (Some(&at), Some(rest)) = (route.last(), untried.last_mut()) {
            let next = match self.moves.checked_sub(route.len() as u64) {
                Some(left) => rest.find_map(|&leap| self.land(at, leap, left)),
                None => visit(&route).map(|()| None)?,
            };
            if let Some(next) = next {
                route.push(next);
                untried.push(leaps.iter());
            } else {
                route.pop();
                untried.pop();
            }
        }
        Ok(())
    }

    /// The number of routes, a move at a time, or `None` past `u64`.
    pub fn count(&self) -> Result<Option<u64>, String> {
        self.check_length("counting those of this piece")?;
        let (leaps, mut total) = (self.leaps(), 1_u64);
        let mut level = BTreeMap::from([(self.from, 1_u64)]);
        for left in (0..self.moves).rev() {
            total = 0;
            for (at, routes) in std::mem::take(&mut level) {
                for next in leaps.iter().filter_map(|&leap| self.land(at, leap, left)) {
                    // Every one of these routes goes on to the target, so the total never falls.
                    let Some(sum) = total.checked_add(routes) else { return Ok(None) };
                    total = sum;
                    *level.entry(next).or_default() += routes;
                }
            }
        }
        Ok(Some(total))
    }
}

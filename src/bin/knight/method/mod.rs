//! The one place that chooses between a formula and a search.

mod frame;
mod hub;
mod shared;

use std::cell::Cell;
use std::iter;

use knight_distance::{CountError, DistanceMap, LeaperError, Search, Square};

use crate::ground::Ground;
use crate::memory;
use crate::obstacles::{search_shortage, searchable};
use crate::place::{Place, Point, to_point};
use crate::setting::Setting;
pub use frame::{Frame, check_coordinates};
pub use hub::Hub;
pub use shared::SharedMaps;

/// The most moves that are listed or counted one at a time, unless a search has paid for them.
const MOVE_LIMIT: u64 = 1_000_000;

const OVERFLOW: &str = "overflow: there are more than 18446744073709551615 shortest routes";

/// Memory that is lent to each search in turn.
#[derive(Default)]
pub struct Memory(Vec<u32>);

/// The way to answer questions about two squares that are on their ground. In the answers,
/// `None` stands for no route, and an error says why the question is refused.
pub struct Method<'a> {
    setting: &'a Setting,
    ground: Ground,
    ends: [Point; 2],
    choice: Choice<'a>,
}

enum Choice<'a> {
    /// The distance is known already.
    Formula(Option<u64>),
    Search(Search<'a>),
}

impl Memory {
    pub fn search(&mut self, setting: &Setting, ground: Ground) -> Result<Search<'_>, String> {
        let board = searchable(ground, "the board is so cramped for this piece that it needs")?;
        let words = Search::words(board).unwrap_or(0);
        if self.0.len() < words {
            self.0 = Vec::new();
            self.0 = memory::zeroed(words, "")
                .map_err(|_| search_shortage(board, !setting.obstacles.is_empty()))?;
        }
        Search::new(board, setting.leaper, &mut self.0).map_err(|error| error.to_string())
    }
}

impl<'a> Method<'a> {
    #[inline]
    pub fn choose(
        setting: &'a Setting,
        ground: Ground,
        ends: [Point; 2],
        memory: &'a mut Memory,
    ) -> Result<Method<'a>, String> {
        let choice = match frame::distance(setting.leaper, ground, ends)? {
            Ok(moves) if setting.obstacles.is_empty() => Choice::Formula(Some(moves)),
            // Obstacles open no route.
            Err(LeaperError::Unreachable) => Choice::Formula(None),
            _ => Choice::Search(memory.search(setting, ground)?),
        };
        Ok(Method { setting, ground, ends, choice })
    }

    /// The same for the routes, whose moves each ask for several distances.
    pub fn choose_for_routes(
        setting: &'a Setting,
        ground: Ground,
        ends: [Point; 2],
        memory: &'a mut Memory,
    ) -> Result<Method<'a>, String> {
        let is_long = ends[0].0.abs_diff(ends[1].0).max(ends[0].1.abs_diff(ends[1].1)) > 1000;
        if is_long && searchable(ground, "").is_ok_and(|board| setting.is_cramped(board)) {
            let choice = Choice::Search(memory.search(setting, ground)?);
            return Ok(Method { setting, ground, ends, choice });
        }
        Method::choose(setting, ground, ends, memory)
    }

    pub fn distance(&mut self) -> Result<Option<u64>, String> {
        self.distance_and_work().map(|(moves, _)| moves)
    }

    /// The distance, and the number of squares that were looked at to find it.
    #[inline]
    pub fn distance_and_work(&mut self) -> Result<(Option<u64>, u64), String> {
        match &mut self.choice {
            Choice::Formula(moves) => Ok((*moves, 0)),
            Choice::Search(search) => {
                let (Frame { from, to, .. }, work) =
                    (Frame::new(self.ground, self.ends)?, Cell::new(0));
                let moves = search.distance(from, to, |square| {
                    work.set(work.get() + 1);
                    self.setting.obstacles.blocks(square)
                });
                Ok((moves.ok().map(u64::from), work.get()))
            }
        }
    }

    /// One of the routes of `moves` moves, with its start.
    pub fn route(
        &mut self,
        moves: u64,
        notation: Place,
    ) -> Result<Box<dyn Iterator<Item = Point> + '_>, String> {
        let Method { setting, ground, ends, .. } = *self;
        if setting.is_unhindered_knight() {
            let path = frame::knight_path(ground, ends, moves, notation)?;
            return Ok(Box::new(iter::once(ends[0]).chain(path.map(to_point))));
        }
        frame::check_coordinates(ends)?;
        let frame = Frame::new(ground, ends)?;
        if let Choice::Search(search) = &mut self.choice {
            let path = search.path(frame.from, frame.to, |square| setting.obstacles.blocks(square));
            return Ok(Box::new(path.map_err(|error| error.to_string())?.map(to_point)));
        }
        let map = frame.map(setting.leaper, moves)?;
        let squares = iter::successors(Some(frame.from), move |&at| map.next_move(at).ok()?);
        Ok(Box::new(squares.map(move |square| frame.point(square))))
    }

    /// The map that holds every route of `moves` moves. `work` says what is done with them.
    pub fn map(&mut self, moves: u64, work: &str) -> Result<(DistanceMap<'_>, Frame), String> {
        if moves > MOVE_LIMIT && matches!(self.choice, Choice::Formula(_)) {
            return Err(format!(
                "the routes have {moves} moves, and the limit for {work} is {MOVE_LIMIT}"
            ));
        }
        let (setting, frame) = (self.setting, Frame::new(self.ground, self.ends)?);
        frame::check_room(setting.leaper, self.ground, self.ends, moves)?;
        let map = match &mut self.choice {
            Choice::Formula(_) => frame.map(setting.leaper, moves)?,
            Choice::Search(search) => search
                .map_within(&[frame.to], moves, |square| setting.obstacles.blocks(square))
                .map_err(|error| error.to_string())?,
        };
        Ok((map, frame))
    }

    /// The number of shortest routes.
    pub fn count(&mut self) -> Result<u64, String> {
        let Method { setting, ground, ends, .. } = *self;
        let Some(moves) = self.distance()? else { return Ok(0) };
        let routes = if setting.is_unhindered_knight() {
            frame::check_room(setting.leaper, ground, ends, moves)?;
            let Frame { board, from, to, .. } = Frame::new(ground, ends)?;
            board.count_paths(from, to)
        } else {
            let (map, frame) = self.map(moves, "counting those of this piece")?;
            count_on(&map, frame.from)?
        };
        routes.map_err(|error| match error {
            CountError::Overflow => OVERFLOW.into(),
            other => other.to_string(),
        })
    }
}

/// Lends more scratch until it is enough.
fn count_on(map: &DistanceMap<'_>, from: Square) -> Result<Result<u64, CountError>, String> {
    let mut length = 1 << 12;
    loop {
        match map.count_paths(from, &mut memory::zeroed(length, "the count")?) {
            Err(CountError::MemoryTooSmall) => length *= 8,
            routes => return Ok(routes),
        }
    }
}

//! Many journeys that share one end, for the price of one map.

use knight_distance::{Board, DistanceMap, LeaperError, Search, Square};

use super::{Memory, Method, frame};
use crate::ground::Ground;
use crate::obstacles::searchable;
use crate::place::{Point, to_square};
use crate::setting::Setting;

/// The distances between one square and any other, in either direction.
pub struct Hub<'a> {
    pub(super) setting: &'a Setting,
    pub(super) ground: Ground,
    pub(super) centre: Point,
    /// `None` if a formula will do, or the board is too large for anything else.
    pub(super) map: Option<DistanceMap<'a>>,
}

impl Hub<'_> {
    /// Lends a hub to `work`. If only the squares between two `corners` will be asked about,
    /// a search stops once it has them.
    pub fn lend<T, E: From<String>>(
        setting: &Setting,
        ground: Ground,
        centre: Point,
        corners: [Point; 2],
        memory: &mut Memory,
        work: impl FnOnce(&Hub<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let needs_search = |&(board, centre): &(Board, Square)| {
            let has_a_formula =
                !setting.is_cramped(board) && setting.leaper.map(board, centre).is_ok();
            !setting.obstacles.is_empty() || !has_a_formula
        };
        let searched = searchable(ground, "").ok().zip(to_square(centre)).filter(needs_search);
        let Some((board, goal)) = searched else {
            return work(&Hub { setting, ground, centre, map: None });
        };
        let mut search = memory.search(setting, ground)?;
        // A piece may start on the centre even if it is blocked, so the map must spread from it.
        let blocked = |square| square != goal && setting.obstacles.blocks(square);
        let wanted = to_square(corners[0]).zip(to_square(corners[1]));
        let wanted = wanted.map_or(board, |(min, max)| Board::spanning(min, max));
        // Finding the limit takes a slower search of its own, so it pays only for a small part.
        let is_small = 32 * wanted.width() * wanted.height() <= board.width() * board.height();
        let map = if is_small {
            let limit = farthest(setting, &mut search, goal, wanted);
            search.map_within(&[goal], limit, blocked)
        } else {
            search.map(&[goal], blocked)
        };
        let map = map.map_err(|error| error.to_string())?;
        work(&Hub { setting, ground, centre, map: Some(map) })
    }

    /// For a journey that starts or ends at the centre.
    #[inline]
    pub fn distance(&self, [from, to]: [Point; 2]) -> Result<Option<u64>, String> {
        let Some(map) = &self.map else {
            return match frame::distance(self.setting.leaper, self.ground, [from, to])? {
                // This says why the board cannot be searched.
                Err(LeaperError::NeedsSearch) => {
                    Method::choose(self.setting, self.ground, [from, to], &mut Memory::default())?
                        .distance()
                }
                moves => Ok(moves.ok()),
            };
        };
        if from != to && self.setting.obstacles.blocks_point(to) {
            return Ok(None);
        }
        let other = if from == self.centre { to } else { from };
        Ok(to_square(other).and_then(|other| map.distance(other).ok()))
    }
}

/// The greatest distance from `centre` to a square of `wanted` that can be reached.
fn farthest(setting: &Setting, search: &mut Search<'_>, centre: Square, wanted: Board) -> u64 {
    let blocked = |square| setting.obstacles.blocks(square);
    let may_be_reached = |&square: &Square| {
        square == centre
            || (!blocked(square) && setting.leaper.plane_distance(centre, square).is_some())
    };
    let count = wanted.squares().filter(may_be_reached).count();
    let reached = search.distances(centre, blocked).into_iter().flatten();
    let last = reached.filter(|&(square, _)| wanted.contains(square)).take(count).last();
    last.map_or(0, |(_, moves)| moves.into())
}

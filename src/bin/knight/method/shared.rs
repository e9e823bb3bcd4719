//! The distances of many rows, which share a map wherever they share an end.

use std::collections::HashMap;

use knight_distance::{Board, DistanceMap};

use super::{Hub, Memory, Method};
use crate::ground::Ground;
use crate::memory;
use crate::obstacles::SEARCH_LIMIT;
use crate::place::Point;
use crate::setting::Setting;

/// The most ends whose work is remembered, and the most maps that are kept.
const MOST_ENDS: usize = 1 << 12;

pub struct SharedMaps<'a> {
    setting: &'a Setting,
    memory: Memory,
    /// The squares that searches have looked at for each end, as a start or as a goal.
    work: HashMap<(Board, Point), u64>,
    /// Together they have at most [`SEARCH_LIMIT`] squares.
    maps: HashMap<(Board, Point), Vec<u32>>,
}

impl<'a> SharedMaps<'a> {
    pub fn new(setting: &'a Setting) -> Self {
        SharedMaps {
            setting,
            memory: Memory::default(),
            work: HashMap::new(),
            maps: HashMap::new(),
        }
    }

    #[inline]
    pub fn distance(&mut self, ground: Ground, ends: [Point; 2]) -> Result<Option<u64>, String> {
        let (setting, board) = (self.setting, ground.board().unwrap_or(Board::MAX));
        if let Some((centre, kept)) =
            ends.into_iter().find_map(|end| Some((end, self.maps.get(&(board, end))?)))
        {
            let map = DistanceMap::from_distances(board, setting.leaper, kept).ok();
            return Hub { setting, ground, centre, map }.distance(ends);
        }
        let (moves, work) =
            Method::choose(setting, ground, ends, &mut self.memory)?.distance_and_work()?;
        if let Some(centre) = self.end_worth_a_map(board, ends, work) {
            self.work.remove(&(board, centre));
            // Without the memory for a map, each row still has its own search.
            self.keep_map(board, centre).unwrap_or_default();
        }
        Ok(moves)
    }

    /// An end whose searches have cost as much as its map would, or of two the goal. Waiting for
    /// that keeps a map that is never used again from more than doubling the time.
    fn end_worth_a_map(&mut self, board: Board, ends: [Point; 2], work: u64) -> Option<Point> {
        if work == 0 {
            return None;
        }
        if self.work.len() >= MOST_ENDS {
            self.work.clear();
        }
        let totals = ends.map(|end| {
            let total = self.work.entry((board, end)).or_default();
            *total += work;
            (*total, end)
        });
        let (total, end) = totals.into_iter().max_by_key(|&(total, _)| total)?;
        (total >= board.width() * board.height()).then_some(end)
    }

    #[expect(clippy::cast_possible_truncation, reason = "the board is within SEARCH_LIMIT")]
    fn keep_map(&mut self, board: Board, centre: Point) -> Result<(), String> {
        let (ground, squares) = (Ground::Board(board), (board.width() * board.height()) as usize);
        let kept: usize = self.maps.values().map(Vec::len).sum();
        if (kept + squares) as u64 > SEARCH_LIMIT || self.maps.len() >= MOST_ENDS {
            self.maps.clear();
        }
        let mut distances = memory::zeroed(squares, "a map")?;
        let is_written = Hub::lend(
            self.setting,
            ground,
            centre,
            ground.corners().into(),
            &mut self.memory,
            |hub| {
                Ok::<_, String>(
                    hub.map.as_ref().is_some_and(|map| map.write_distances(&mut distances).is_ok()),
                )
            },
        )?;
        if is_written {
            self.maps.insert((board, centre), distances);
        }
        Ok(())
    }
}

#[test]
fn rows_with_a_common_end_share_a_map_in_any_order() {
    let (board, mut setting) = (Board::new(60, 60).unwrap(), Setting::default());
    // A wall too thick to jump shuts in two corners, and each search costs a part of a map.
    let is_wall = |x: i32, y: i32| (10..12).contains(&x.max(y)) || (48..50).contains(&x.min(y));
    for square in board.squares().filter(|it| is_wall(it.x, it.y)) {
        setting.obstacles.block(board, crate::place::to_point(square)).unwrap();
    }
    let (goal, other) = ((0, 0), (59, 59));
    for rows in [
        |at| [[at, (0, 0)]; 2],
        |at| [[at, (0, 0)], [(0, 0), at]],
        |at| [[at, (0, 0)], [at, (59, 59)]],
    ] as [fn(Point) -> _; 3]
    {
        let mut shared = SharedMaps::new(&setting);
        for ends in (20..40).flat_map(|x| rows((x, 30))) {
            assert_eq!(shared.distance(Ground::Board(board), ends), Ok(None));
        }
        let searched = shared
            .work
            .keys()
            .chain(shared.maps.keys())
            .filter(|(_, end)| ![goal, other].contains(end));
        let searched = searched.count();
        assert!(shared.maps.contains_key(&(board, goal)) && searched <= 6, "{searched} of 20");
    }
}

//! The data of a table, in the smaller of its two layouts.

use std::collections::BTreeSet;

use knight_distance::{Board, Square};

use crate::ground::Ground;
use crate::method::Solver;
use crate::place::Point;
use crate::setting::Setting;

/// The most bytes of data.
const SIZE_LIMIT: usize = 128 * 1024;

/// The most squares on a board with obstacles, where each start takes a search.
const SEARCHED_LIMIT: usize = 64 * 64;

pub const UNREACHABLE: u8 = 255;
pub const OFF_BOARD: u8 = 254;

/// A square, counted from the board's lowest corner.
type Cell = [u8; 2];

pub enum Layout {
    /// A distance for each start and each target.
    ByPair(Vec<u8>),
    /// A distance for each offset, and the pairs that differ from it: the four
    /// coordinates and the distance, in ascending order.
    ByOffset { distances: Vec<u8>, exceptions: Vec<[u8; 5]> },
}

struct Survey<'a> {
    setting: &'a Setting,
    solver: Solver<'a>,
    ground: Ground,
    sides: [u8; 2],
}

pub fn smallest(setting: &Setting, ground: Ground, sides: [u8; 2]) -> Result<Layout, String> {
    let mut survey = Survey { setting, solver: Solver::new(setting), ground, sides };
    let squares = survey.cells().count();
    if squares > SEARCHED_LIMIT && !setting.obstacles.is_empty() {
        return Err(format!(
            "with blocked squares, a table takes a board of at most {SEARCHED_LIMIT} squares"
        ));
    }
    let by_pair = squares.saturating_mul(squares);
    if let Some(layout) = survey.by_offset(by_pair.min(SIZE_LIMIT))? {
        return Ok(layout);
    }
    if by_pair > SIZE_LIMIT {
        return Err(format!(
            "the table would pass the limit of {SIZE_LIMIT} bytes: by pair it takes {by_pair}, and \
             by offset it has too many exceptions"
        ));
    }
    let mut distances = Vec::new();
    for from in survey.cells() {
        survey.measure(from, survey.cells(), |_, moves| distances.push(moves))?;
    }
    Ok(Layout::ByPair(distances))
}

impl Layout {
    pub fn bytes(&self) -> usize {
        match self {
            Layout::ByPair(distances) => distances.len(),
            Layout::ByOffset { distances, exceptions } => {
                distances.len() + exceptions.as_flattened().len()
            }
        }
    }
}

impl Survey<'_> {
    /// Row by row.
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [width, height] = self.sides;
        (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    fn point(&self, [x, y]: Cell) -> Point {
        let (min, _) = self.ground.corners();
        (min.0 + i64::from(x), min.1 + i64::from(y))
    }

    fn measure(
        &mut self,
        from: Cell,
        targets: impl Iterator<Item = Cell>,
        mut take: impl FnMut(Cell, u8),
    ) -> Result<(), String> {
        let (min, start) = (self.point([0, 0]), self.point(from));
        let mut map = self.solver.map(self.ground, start);
        for to in targets {
            let byte = match map.distance((min.0 + i64::from(to[0]), min.1 + i64::from(to[1])))? {
                None => UNREACHABLE,
                Some(moves) => {
                    u8::try_from(moves).ok().filter(|&byte| byte < OFF_BOARD).ok_or_else(|| {
                        format!(
                            "a distance of {moves} does not fit: a table holds at most {}",
                            OFF_BOARD - 1
                        )
                    })?
                }
            };
            take(to, byte);
        }
        Ok(())
    }

    /// `None` once it takes more than `budget` bytes.
    fn by_offset(&mut self, budget: usize) -> Result<Option<Layout>, String> {
        let [width, height] = self.sides;
        let index = |from: Cell, to: Cell| {
            usize::from(from[1].abs_diff(to[1])) * usize::from(width)
                + usize::from(from[0].abs_diff(to[0]))
        };
        // The usual distance is the one with the most room, which is found on the way to the centre.
        let mut distances = vec![UNREACHABLE; self.cells().count()];
        for step in 0..=width.max(height) / 2 {
            let from = [step.min(width / 2), step.min(height / 2)];
            self.measure(from, self.cells(), |to, moves| {
                let usual = &mut distances[index(from, to)];
                *usual = moves.min(*usual);
            })?;
        }

        let doubtful: Vec<Cell> =
            self.cells().filter(|&offset| !self.is_constant(offset)).collect();
        // With nothing in the way, a quarter of the starts and their mirror images are all of them.
        let mirrors = if self.setting.obstacles.is_empty() { 4 } else { 1 };
        let mut exceptions = BTreeSet::new();
        let is_start = |&[x, y]: &Cell| mirrors == 1 || (x <= width / 2 && y <= height / 2);
        for from @ [x, y] in self.cells().filter(is_start) {
            let both_ways = |at: u8, by: u8, side: u8| {
                let ahead = at.checked_add(by).filter(|&it| it < side && by > 0);
                at.checked_sub(by).into_iter().chain(ahead)
            };
            let targets = doubtful.iter().flat_map(|&[dx, dy]| {
                both_ways(x, dx, width)
                    .flat_map(move |x| both_ways(y, dy, height).map(move |y| [x, y]))
            });
            self.measure(from, targets, |to, moves| {
                if moves != distances[index(from, to)] {
                    exceptions.extend((0..mirrors).map(|mirror| {
                        let across = |x| if mirror & 1 == 0 { x } else { width - 1 - x };
                        let up = |y| if mirror & 2 == 0 { y } else { height - 1 - y };
                        [across(x), up(y), across(to[0]), up(to[1]), moves]
                    }));
                }
            })?;
            if distances.len() + 5 * exceptions.len() > budget {
                return Ok(None);
            }
        }
        Ok(Some(Layout::ByOffset { distances, exceptions: exceptions.into_iter().collect() }))
    }

    /// Whether an offset costs the same with no room at all as on the plane, and so everywhere.
    fn is_constant(&self, [dx, dy]: Cell) -> bool {
        let (leaper, to) = (self.setting.leaper, Square::new(dx.into(), dy.into()));
        let from = Square::new(0, 0);
        let tight = leaper.distance(Board::spanning(from, to), from, to);
        let open = leaper.plane_distance(from, to);
        open.is_none() || (self.setting.obstacles.is_empty() && tight.ok() == open)
    }
}

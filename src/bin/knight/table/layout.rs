//! The data of a table, in the smaller of its two layouts.

use std::collections::BTreeSet;

use knight_distance::{Board, Square};

use crate::ground::Ground;
use crate::method::{Hub, Memory};
use crate::output::Output;
use crate::place::Point;
use crate::setting::Setting;

/// The most bytes of data.
const SIZE_LIMIT: usize = 128 * 1024;

/// The most squares on a board with obstacles, where each start takes a search.
const SEARCHED_LIMIT: usize = 64 * 64;

const UNREACHABLE: u8 = 255;
const OFF_BOARD: u8 = 254;

/// A square, counted from the board's lowest corner.
type Spot = [u8; 2];

pub enum Layout {
    /// A distance for each start and each target.
    ByPair(Vec<u8>),
    /// A distance for each offset, and the pairs that differ from it: the four
    /// coordinates and the distance, in ascending order.
    ByOffset { distances: Vec<u8>, exceptions: Vec<[u8; 5]> },
}

struct Survey<'a, 'b> {
    setting: &'a Setting,
    ground: Ground,
    sides: [u8; 2],
    memory: Memory,
    output: &'a mut Output<'b>,
}

pub fn smallest(
    setting: &Setting,
    ground: Ground,
    sides: [u8; 2],
    output: &mut Output<'_>,
) -> Result<Layout, String> {
    let mut survey = Survey { setting, ground, sides, memory: Memory::default(), output };
    let squares = survey.spots().count();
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
    for from in survey.spots() {
        survey.measure(from, survey.spots(), |_, moves| distances.push(moves))?;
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

impl Survey<'_, '_> {
    /// Row by row.
    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let [width, height] = self.sides;
        (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    fn measure(
        &mut self,
        from: Spot,
        targets: impl Iterator<Item = Spot>,
        mut take: impl FnMut(Spot, u8),
    ) -> Result<(), String> {
        self.output.progress(format_args!(
            "measuring from rank {} of {}",
            from[1] + 1,
            self.sides[1]
        ));
        let (min, max) = self.ground.corners();
        let point = |[x, y]: Spot| -> Point { (min.0 + i64::from(x), min.1 + i64::from(y)) };
        Hub::lend(self.setting, self.ground, point(from), [min, max], &mut self.memory, |hub| {
            for to in targets {
                take(to, entry(hub.distance([point(from), point(to)])?)?);
            }
            Ok(())
        })
    }

    /// `None` once it takes more than `budget` bytes.
    fn by_offset(&mut self, budget: usize) -> Result<Option<Layout>, String> {
        let [width, height] = self.sides;
        let (has_corner_rule, is_empty) =
            (self.has_corner_rule(), self.setting.obstacles.is_empty());
        let distances =
            if has_corner_rule { self.on_the_plane()? } else { self.with_the_most_room()? };

        // On an empty board, a quarter of the starts and their mirror images are all of them.
        // Under the corner rule, a pair that is an exception has an end in a corner's block.
        let corner = self.setting.leaper.steps().0;
        let is_start = |&[x, y]: &Spot| match (has_corner_rule, is_empty) {
            (true, _) => u16::from(x.max(y)) < corner,
            (false, true) => x <= width / 2 && y <= height / 2,
            (false, false) => true,
        };
        let doubtful: Vec<Spot> =
            self.spots().filter(|&offset| !self.is_constant(offset)).collect();
        let mut exceptions = BTreeSet::new();
        for from @ [x, y] in self.spots().filter(is_start) {
            let both_ways = |at: u8, by: u8, side: u8| {
                let ahead = at.checked_add(by).filter(|&it| it < side && by > 0);
                at.checked_sub(by).into_iter().chain(ahead)
            };
            let targets = doubtful.iter().flat_map(|&[dx, dy]| {
                both_ways(x, dx, width)
                    .flat_map(move |x| both_ways(y, dy, height).map(move |y| [x, y]))
            });
            self.measure(from, targets, |to, moves| {
                let is_exception = moves != distances[offset_index(width, from, to)];
                if is_exception && is_empty {
                    exceptions.extend(mirror_images([width, height], from, to, moves));
                } else if is_exception {
                    exceptions.insert([x, y, to[0], to[1], moves]);
                }
            })?;
            if distances.len() + 5 * exceptions.len() > budget {
                return Ok(None);
            }
        }
        Ok(Some(Layout::ByOffset { distances, exceptions: exceptions.into_iter().collect() }))
    }

    /// Whether the board is empty, and has room enough for the guide's corner rule.
    fn has_corner_rule(&self) -> bool {
        let (short, long) = self.setting.leaper.steps();
        let room = u32::from(short) + 2 * u32::from(long);
        self.setting.obstacles.is_empty() && self.sides.iter().all(|&side| u32::from(side) >= room)
    }

    /// The distance of each offset on the plane.
    fn on_the_plane(&self) -> Result<Vec<u8>, String> {
        let moves = |to: Spot| {
            entry(
                self.setting
                    .leaper
                    .plane_distance(Square::default(), Square::from_small(to.into())),
            )
        };
        self.spots().map(moves).collect()
    }

    /// The distance of each offset where it has the most room, which is on the way to the centre.
    fn with_the_most_room(&mut self) -> Result<Vec<u8>, String> {
        let [width, height] = self.sides;
        let mut distances = vec![UNREACHABLE; self.spots().count()];
        for step in 0..=width.max(height) / 2 {
            let from = [step.min(width / 2), step.min(height / 2)];
            self.measure(from, self.spots(), |to, moves| {
                let usual = &mut distances[offset_index(width, from, to)];
                *usual = moves.min(*usual);
            })?;
        }
        Ok(distances)
    }

    /// Whether an offset costs the same everywhere: it has no route even on the plane, or
    /// costs as little with no room at all as it does there.
    fn is_constant(&self, [dx, dy]: Spot) -> bool {
        let (leaper, from, to) =
            (self.setting.leaper, Square::default(), Square::from_small((dx, dy)));
        // Across a side that is too short for the long step, every move takes it along the other.
        let long = leaper.steps().1;
        let is_out_of_step =
            |side: u8, along: u8| u16::from(side) <= long && u16::from(along) % long != 0;
        if is_out_of_step(self.sides[1], dx) || is_out_of_step(self.sides[0], dy) {
            return true;
        }
        let tight = leaper.distance(Board::spanning(from, to), from, to);
        let open = leaper.plane_distance(from, to);
        open.is_none() || (self.setting.obstacles.is_empty() && tight.ok() == open)
    }
}

/// A distance as the table holds it.
fn entry(moves: Option<u64>) -> Result<u8, String> {
    let Some(moves) = moves else { return Ok(UNREACHABLE) };
    u8::try_from(moves).ok().filter(|&byte| byte < OFF_BOARD).ok_or_else(|| {
        format!("a distance of {moves} does not fit: a table holds at most {}", OFF_BOARD - 1)
    })
}

fn offset_index(width: u8, from: Spot, to: Spot) -> usize {
    usize::from(from[1].abs_diff(to[1])) * usize::from(width) + usize::from(from[0].abs_diff(to[0]))
}

/// An exception on an empty board, in each mirror and in both directions.
fn mirror_images(sides: [u8; 2], from: Spot, to: Spot, moves: u8) -> impl Iterator<Item = [u8; 5]> {
    [[false, false], [true, false], [false, true], [true, true]].into_iter().flat_map(
        move |flips| {
            let mirrored = |spot: Spot| {
                [0, 1]
                    .map(|axis| if flips[axis] { sides[axis] - 1 - spot[axis] } else { spot[axis] })
            };
            let ([x1, y1], [x2, y2]) = (mirrored(from), mirrored(to));
            [[x1, y1, x2, y2, moves], [x2, y2, x1, y1, moves]]
        },
    )
}

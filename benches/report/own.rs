//! A user's own pairs, on the user's own board.

use knight_distance::{Board, Square, plane_distance};

use crate::measure::{best, race};
use crate::print::{header, ratios, remark, times};
use crate::suite::workload::{MODES, Mode, PAIRS, Pair};
use crate::suite::{self, Case, formulas, on, single};

pub struct Workload {
    /// `None` for the plane.
    board: Option<Board>,
    pairs: Vec<Pair>,
}

fn board(text: &str) -> Option<Board> {
    let (width, height) = text.split_once('x').unwrap_or((text, text));
    Board::new(width.parse().ok()?, height.parse().ok()?)
}

fn pair(line: &str) -> Option<Pair> {
    let numbers = line.split([' ', '\t', ',']).filter(|number| !number.is_empty());
    match numbers.map(|number| number.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
        [x1, y1, x2, y2] => Some((Square::new(x1, y1), Square::new(x2, y2))),
        _ => None,
    }
}

impl Workload {
    pub fn read(path: &str, sides: Option<&str>) -> Result<Workload, String> {
        let board = sides.map(|text| board(text).ok_or("--board takes N or WxH")).transpose()?;
        let text = std::fs::read_to_string(path).map_err(|error| format!("{path:?}: {error}"))?;
        let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
        let on_board = |&(from, to): &Pair| {
            board.is_none_or(|board| board.contains(from) && board.contains(to))
        };
        let read = |(number, line): (u32, &str)| {
            let fault = |cause| format!("{path:?}: line {number}: {cause}");
            Some(pair(line).ok_or(fault("expected x1 y1 x2 y2"))?)
                .filter(on_board)
                .ok_or(fault("off the board"))
        };
        let pairs = lines
            .filter(|(_, line)| !line.trim().is_empty())
            .map(read)
            .collect::<Result<Vec<_>, _>>()?;
        if pairs.is_empty() {
            Err(format!("{path:?} has no pairs"))
        } else {
            Ok(Workload { board, pairs })
        }
    }

    /// The library first, then every peer that is right on these pairs.
    fn cases(&self, mode: Mode) -> Vec<Case> {
        let count = self.pairs.len().max(PAIRS);
        let pairs: &[Pair] = &self.pairs.iter().copied().cycle().take(count).collect::<Vec<_>>();
        let truth =
            |from, to| self.board.map_or(plane_distance(from, to), |board| on(board)(from, to));
        let mut cases = vec![match self.board {
            Some(board) => single("Board::distance", mode, pairs, truth, on(board)),
            None => single("plane_distance", mode, pairs, truth, plane_distance),
        }];
        // A macro, so that each peer is compiled into a loop of its own.
        macro_rules! peer {
            ($name:literal, $query:expr) => {
                match self
                    .pairs
                    .iter()
                    .filter(|&&(from, to)| $query(from, to) != truth(from, to))
                    .count()
                {
                    0 => cases.push(single($name, mode, pairs, truth, $query)),
                    wrong if mode == MODES[0] => {
                        remark(format!("The {} is wrong on {wrong} pairs.\n", $name))
                    }
                    _ => {}
                }
            };
        }
        if let Some(board) = self.board {
            let side = u32::try_from(board.width().max(board.height())).unwrap();
            peer!("patched max form", suite::patched(side));
            peer!("patched max form, branching", suite::branching(side));
            peer!("patched max form, branchless", suite::branchless(side));
        } else {
            peer!("max form", formulas::max_form);
            peer!("max form, branching", formulas::branching_max_form);
            peer!("floor form", formulas::floor_form);
            peer!("max form, 32-bit", suite::max_form_32);
        }
        cases
    }

    pub fn report(&self) {
        let races = MODES.map(|mode| race(self.cases(mode)));
        header(&format!("{} pairs", self.pairs.len()), MODES.map(|mode| mode.to_string()));
        times(&races);
        if races[0].len() > 1 {
            ratios("ratio to the best peer", &races, |race| race[0].1 / best(&race[1..]));
        }
    }
}

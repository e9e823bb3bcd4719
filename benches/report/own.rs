//! A user's own pairs, on the user's own board.

use knight_distance::{Board, Square};

use crate::measure::race;
use crate::print::{header, remark};
use crate::suite::workload::{Ground, MODES, PAIRS, Pair};
use crate::suite::{self, contenders};
use crate::{percentiles, queries};

/// The columns are always these. A header that names them otherwise gets a warning.
const COLUMNS: [&str; 4] = ["x1", "y1", "x2", "y2"];

pub struct Workload {
    ground: Ground,
    pairs: Vec<Pair>,
}

fn board(text: &str) -> Option<Board> {
    let (width, height) = text.split_once('x').unwrap_or((text, text));
    Board::new(width.parse().ok()?, height.parse().ok()?)
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"']).filter(|cell| !cell.is_empty())
}

fn pair(line: &str) -> Option<Pair> {
    match cells(line).map(|cell| cell.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
        [x1, y1, x2, y2] => Some((Square::new(x1, y1), Square::new(x2, y2))),
        _ => None,
    }
}

impl Workload {
    pub fn read(path: &str, sides: Option<&str>) -> Result<Workload, String> {
        let board = sides.map(|text| board(text).ok_or("--board takes N or WxH")).transpose()?;
        let text = std::fs::read_to_string(path).map_err(|error| format!("{path:?}: {error}"))?;
        let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
        let mut lines = lines.filter(|(_, line)| cells(line).next().is_some()).peekable();
        let header =
            lines.next_if(|(_, line)| cells(line).all(|cell| cell.parse::<f64>().is_err()));
        if let Some((number, line)) = header.filter(|it| !cells(&it.1.to_lowercase()).eq(COLUMNS)) {
            eprintln!("report: line {number}: {line:?} is taken for a header of x1 y1 x2 y2");
        }
        let read = |(number, line): (u32, &str)| {
            let fault = |cause| format!("{path:?}: line {number}: {cause}");
            let (from, to) = pair(line).ok_or_else(|| fault("expected x1 y1 x2 y2"))?;
            let on_board = board.is_none_or(|board| board.contains(from) && board.contains(to));
            if on_board { Ok((from, to)) } else { Err(fault("off the board")) }
        };
        let pairs = lines.map(read).collect::<Result<Vec<_>, _>>()?;
        let sides = pairs.iter().map(|&(from, to)| Ground::Board(Board::spanning(from, to)).side());
        let side = sides.max().ok_or(format!("{path:?} has no pairs"))?;
        Ok(Workload { ground: board.map_or(Ground::Plane { side }, Ground::Board), pairs })
    }

    /// The pairs, repeated until there are too many for a branch predictor to learn.
    fn repeated(&self) -> Vec<Pair> {
        self.pairs.iter().copied().cycle().take(self.pairs.len().max(PAIRS)).collect()
    }

    pub fn means(&self) {
        let races = MODES.map(|mode| race(suite::singles(self.ground, mode, &self.repeated())));
        header(&format!("{} pairs", self.pairs.len()), MODES.map(|mode| mode.to_string()));
        queries::against_peers(&races);
        let others = contenders::all().into_iter().filter(|it| !(it.is_right_on)(self.ground));
        let names: Vec<&str> = others.map(|contender| contender.name).collect();
        remark(format!("Left out, as not right here: {}.", names.join("; ")));
    }

    pub fn percentiles(&self) {
        percentiles::of(&[self.ground], &self.repeated());
    }
}

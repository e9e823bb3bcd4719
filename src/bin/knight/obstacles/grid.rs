//! A board drawn in a file: a line for each rank, the highest first.

use std::io::Read;

use super::{Obstacles, SEARCH_LIMIT};
use crate::failure::{Excerpt, Failure};
use crate::ground::Ground;
use crate::input::Reader;
use crate::place::{LAST_FILE, Origin, Place, Point};
use crate::setting::Setting;

/// The cells from the top left, each `#`, `.` or a letter.
#[derive(Default)]
pub struct Grid {
    cells: Vec<u8>,
    width: usize,
}

/// The sides in a line such as `8`, `5 7` or `5x7`.
fn size(text: &str) -> Option<[usize; 2]> {
    let sides = text.split([' ', '\t', ',', 'x', 'X', '×']).filter(|side| !side.is_empty());
    match sides.map(|side| side.parse().ok()).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some([side, side]),
        [first, second] => Some([first, second]),
        _ => None,
    }
}

impl Grid {
    pub fn read(source: impl Read) -> Result<Grid, Failure> {
        let mut reader = Reader::new(source, &|| Ok(()))?;
        let (mut grid, mut text) = (Grid::default(), String::new());
        let (mut announced, mut gap) = (None, None);
        while let Some(line) = reader.line(&mut text)? {
            let started = grid.width > 0;
            if text.trim().is_empty() {
                gap = gap.or(started.then_some(line));
            } else if let Some(gap) = gap {
                return Err(Failure::at_line(gap, "", "a blank line inside the grid"));
            } else if let (None, Some(sides), false) = (&announced, size(&text), started) {
                announced = Some((line, text.clone(), sides));
            } else {
                grid.push_rank(&text).map_err(|cause| Failure::at_line(line, &text, cause))?;
            }
        }
        let (width, empty) = (grid.width, || Failure::at_line(1, "", "the grid has no squares"));
        let height = grid.cells.len().checked_div(width).ok_or_else(empty)?;
        match announced {
            // Some give the width first, and some the number of rows.
            Some((line, text, sides)) if sides != [width, height] && sides != [height, width] => {
                let cause = format!("not the size of the grid, which is {width} x {height}");
                Err(Failure::at_line(line, &text, cause))
            }
            _ => Ok(grid),
        }
    }

    fn push_rank(&mut self, text: &str) -> Result<(), String> {
        let start = self.cells.len();
        for (column, character) in (1..).zip(text.chars()) {
            match u8::try_from(character) {
                Ok(b' ' | b'\t') => {}
                Ok(cell @ (b'#' | b'.' | b'A'..=b'Z' | b'a'..=b'z')) => self.cells.push(cell),
                _ => {
                    let why = if character.is_ascii_digit() {
                        "is a digit, and 0 and 1 are used both ways round"
                    } else {
                        "is not a cell"
                    };
                    return Err(format!(
                        "column {column}: {} {why}; write # for blocked, and . or a letter for free",
                        Excerpt(&character.to_string())
                    ));
                }
            }
        }
        let width = self.cells.len() - start;
        if start > 0 && width != self.width {
            return Err(format!("a ragged row: {width} cells, after rows of {}", self.width));
        }
        if self.cells.len() as u64 > SEARCH_LIMIT {
            return Err(format!("the grid has more than the limit of {SEARCH_LIMIT} squares"));
        }
        self.width = width;
        Ok(())
    }

    /// The knight's setting on this board.
    pub fn setting(&self, origin: Origin) -> Result<Setting, String> {
        let ranks = || (0..).zip(self.cells.chunks(self.width).rev());
        let side = |length: usize| i64::try_from(length).unwrap_or(i64::MAX);
        let (width, height) = (side(self.width), side(self.cells.len() / self.width));
        let ground = Ground::sized(width, height)?;
        let board = super::searchable(ground, "a grid needs")?;

        // For each letter: how often it occurs, and where last.
        let mut seen: [(u32, Point); 128] = [(0, (0, 0)); 128];
        let mut obstacles = Obstacles::default();
        for (y, rank) in ranks() {
            for (x, &cell) in (0..).zip(rank) {
                match cell {
                    b'#' => obstacles.block(board, (x, y)),
                    b'.' => {}
                    _ => seen[usize::from(cell)] = (seen[usize::from(cell)].0 + 1, (x, y)),
                }
            }
        }
        let named = width - 1 <= LAST_FILE.into();
        let unique = ('\0'..).zip(seen).filter(|&(_, (count, _))| count == 1);
        let letters = unique.map(|(letter, (_, point))| (letter, Place { point, named, origin }));
        let (ground, letters) = (Some(ground), letters.collect());
        Ok(Setting { ground, origin, obstacles, letters, ..Setting::default() })
    }
}

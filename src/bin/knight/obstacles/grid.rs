//! A board drawn in a file: a line for each rank, the highest first.

use std::fmt::Display;
use std::io::Read;

use super::rank::{BLOCKED, FREE, Legend, Rank};
use super::spacing::{BLANKS_MAY_BE_SQUARES, Spacing};
use super::{Obstacles, SEARCH_LIMIT};
use crate::failure::{Excerpt, Failure};
use crate::ground::Ground;
use crate::input::{Reader, plain_text};
use crate::place::{LAST_FILE, Origin, Place, Point};
use crate::setting::Setting;

/// The most comments above a grid. More text than this is the wrong file.
const COMMENT_LIMIT: usize = 10;

#[derive(Default)]
pub struct Grid {
    /// From the top left, each `BLOCKED`, `FREE` or a letter.
    cells: Vec<u8>,
    width: usize,
    spacing: Spacing,
    /// The lines of the first rank and of the last.
    lines: (u64, u64),
    /// Whether each rank so far starts with a digit one off the last one's, and that digit.
    numbering: Option<(bool, u32)>,
    notes: Vec<String>,
}

/// A first line that may give the grid's sides.
struct Size {
    line: u64,
    text: String,
    sides: [usize; 2],
}

impl Size {
    /// From a line such as `8`, `5 7` or `5x7`.
    fn parse(line: u64, text: &str) -> Option<Size> {
        let sides = text.split([' ', '\t', ',', 'x', 'X', '×']).filter(|side| !side.is_empty());
        let sides = match sides.map(|side| side.parse().ok()).collect::<Option<Vec<_>>>()?[..] {
            [side] => [side, side],
            [first, second] => [first, second],
            _ => return None,
        };
        Some(Size { line, text: text.into(), sides })
    }
}

impl Grid {
    /// `blocked` is the value of `--blocked`.
    pub fn read(source: impl Read, blocked: Option<&str>) -> Result<Grid, Failure> {
        let mut reader = Reader::new(source, &|| Ok(()))?;
        let (mut grid, mut legend, mut written) =
            (Grid::default(), Legend::new(blocked), String::new());
        let (mut size, mut gap) = (None, None);
        while let Some(line) = reader.line(&mut written)? {
            let (text, is_above) = (plain_text(&written), grid.cells.is_empty());
            if text.trim().is_empty() {
                gap = gap.or((!is_above).then_some(line));
            } else if let Some(gap) = gap {
                return Err(Failure::at_line(gap, "", "a blank line inside the grid"));
            } else if is_above && is_comment(&text) && grid.notes.len() < COMMENT_LIMIT {
                grid.note(line, format!("skipped {} as a comment", Excerpt(&text)));
            } else if let Some(sides) =
                Size::parse(line, &text).filter(|_| is_above && size.is_none())
            {
                size = Some(sides);
            } else {
                let rank = legend.read(&text).and_then(|rank| grid.push(line, rank));
                rank.map_err(|cause| Failure::at_line(line, &text, cause))?;
            }
        }
        grid.pass_over_labels();
        if let Some(size) = size {
            grid.check_size(&size, &mut legend)?;
        }
        grid.check_blanks()?;
        grid.note_odd_squares(&legend);
        Ok(grid)
    }

    fn push(&mut self, line: u64, rank: Rank) -> Result<(), String> {
        let Rank { cells, places, length, has_cells, first } = rank;
        // Labels of the files may be indented in their own way.
        if !are_file_letters(&cells) {
            self.spacing.add(line, places, length, has_cells);
        }
        if !self.cells.is_empty() && cells.len() != self.width {
            let (width, wanted) = (cells.len(), self.width);
            let hint = if self.spacing.has_blanks() {
                format!("; {BLANKS_MAY_BE_SQUARES}")
            } else {
                String::new()
            };
            return Err(format!("a ragged row: {width} cells, after rows of {wanted}{hint}"));
        }
        if (self.cells.len() + cells.len()) as u64 > SEARCH_LIMIT {
            return Err(format!("the grid has more than the limit of {SEARCH_LIMIT} squares"));
        }
        let digit = first.and_then(|first| first.to_digit(10));
        let counts = |(so_far, last): (bool, u32)| so_far && digit.is_some_and(|it| it + 1 == last);
        self.numbering = Some((self.numbering.is_none_or(counts), digit.unwrap_or(0)));
        self.lines = (if self.cells.is_empty() { line } else { self.lines.0 }, line);
        self.cells
            .try_reserve(cells.len())
            .map_err(|_| "out of memory: the grid needs a byte a square")?;
        self.width = cells.len();
        self.cells.extend(cells);
        Ok(())
    }

    fn height(&self) -> usize {
        self.cells.len().checked_div(self.width).unwrap_or(0)
    }

    /// Drops `a b c d` from above and below the grid, unless the alphabet goes on inside it.
    fn pass_over_labels(&mut self) {
        for is_top in [true, false] {
            let start = if is_top { 0 } else { self.cells.len() - self.width };
            let rank = start..start + self.width;
            let Some(&last) = self.cells[rank.clone()].last() else { return };
            if self.height() > 1
                && are_file_letters(&self.cells[rank.clone()])
                && !self.cells.contains(&(last + 1))
            {
                self.cells.drain(rank);
                let line = if is_top { self.lines.0 } else { self.lines.1 };
                self.note(line, "skipped the letters of the files");
            }
        }
    }

    /// A first line of numbers is the grid's size, or else its highest rank.
    fn check_size(&mut self, size: &Size, legend: &mut Legend) -> Result<(), Failure> {
        let (width, height) = (self.width, self.height());
        // Some give the width first, and some the number of rows.
        if height > 0 && (size.sides == [width, height] || size.sides == [height, width]) {
            return Ok(());
        }
        let not_the_size = || format!("not the size of the grid, which is {width} x {height}");
        let cells = match legend.read(&size.text) {
            Ok(Rank { cells, .. }) if height == 0 || cells.len() == width => cells,
            Err(cause) if height == 0 => {
                return Err(Failure::at_line(size.line, &size.text, cause));
            }
            _ => return Err(Failure::at_line(size.line, &size.text, not_the_size())),
        };
        if size.text.contains(|it| matches!(it, '2'..='9')) && height > 0 {
            self.note(
                size.line,
                format!("{} is read as a rank: it is {}", Excerpt(&size.text), not_the_size()),
            );
        }
        self.width = cells.len();
        self.cells.splice(..0, cells);
        Ok(())
    }

    fn check_blanks(&mut self) -> Result<(), Failure> {
        if self.cells.is_empty() {
            return Err(Failure::at_line(1, "", "the grid has no squares"));
        }
        let has_a_mark_for_free =
            self.cells.contains(&FREE) || self.repeated_letters().next().is_some();
        if let Some(line) = self.spacing.refused(has_a_mark_for_free) {
            return Err(format!("line {line}: {BLANKS_MAY_BE_SQUARES}").into());
        }
        if let Some(line) = self.spacing.uneven() {
            self.note(line, "the spaces are uneven, and none is read as a square");
        }
        Ok(())
    }

    /// Says where something that may not be a free square was read as one.
    fn note_odd_squares(&mut self, legend: &Legend) {
        let repeated: String = self.repeated_letters().collect();
        if !repeated.is_empty() && !legend.is_given() {
            let remedy = format!("if that is a wall, give --blocked {repeated}");
            self.notes.push(format!(
                "each {} of the grid is read as a free square; {remedy}",
                Excerpt(&repeated)
            ));
        }
        if let Some(mark) = legend.stray_punctuation() {
            self.notes.push(format!("each '{mark}' of the grid is read as a free square"));
        }
        if self.height() > 2 && matches!(self.numbering, Some((true, _))) {
            self.note(self.lines.0, "the digits down the left are read as squares");
        }
        let ranks = self.cells.chunks(self.width);
        let ends = [(self.lines.0, ranks.clone().next()), (self.lines.1, ranks.last())];
        let is_word = |rank: &[u8]| {
            let is_text = !rank.contains(&FREE)
                && rank.iter().filter(|it| it.is_ascii_lowercase()).count() > 1;
            is_text && self.cells.contains(&FREE)
        };
        if let Some(&(line, _)) = ends.iter().find(|(_, rank)| rank.is_some_and(is_word)) {
            self.note(line, "these letters are read as a rank; delete them if they are a title");
        }
    }

    fn note(&mut self, line: u64, note: impl Display) {
        self.notes.push(format!("line {line} of the grid: {note}"));
    }

    /// For each letter: how often it occurs, and where last.
    fn letters(&self) -> impl Iterator<Item = (char, u32, Point)> + use<> {
        let mut seen: [(u32, Point); 128] = [(0, (0, 0)); 128];
        for (point, cell) in self.squares().filter(|(_, cell)| cell.is_ascii_alphabetic()) {
            seen[usize::from(cell)] = (seen[usize::from(cell)].0 + 1, point);
        }
        ('\0'..).zip(seen).map(|(letter, (count, point))| (letter, count, point))
    }

    fn repeated_letters(&self) -> impl Iterator<Item = char> + use<> {
        self.letters().filter(|&(_, count, _)| count > 1).map(|(letter, ..)| letter)
    }

    fn squares(&self) -> impl Iterator<Item = (Point, u8)> {
        let ranks = (0..).zip(self.cells.chunks(self.width).rev());
        ranks.flat_map(|(y, rank)| (0..).zip(rank).map(move |(x, &cell)| ((x, y), cell)))
    }

    /// The knight's setting on this board.
    pub fn setting(self, origin: Origin) -> Result<Setting, String> {
        let side = |length: usize| i64::try_from(length).unwrap_or(i64::MAX);
        let ground = Ground::sized(side(self.width), side(self.height()))?;
        let (board, mut obstacles) =
            (super::searchable(ground, "a grid needs")?, Obstacles::default());
        for (point, _) in self.squares().filter(|&(_, cell)| cell == BLOCKED) {
            obstacles.block(board, point)?;
        }
        let named = side(self.width) - 1 <= LAST_FILE.into();
        let unique = self.letters().filter(|&(_, count, _)| count == 1);
        let letters =
            unique.map(|(letter, _, point)| (letter, Place { point, named, origin })).collect();
        Ok(Setting {
            ground: Some(ground),
            origin,
            obstacles,
            letters,
            notes: self.notes,
            ..Setting::default()
        })
    }
}

/// Whether a line is a `#`, a space and then a word, which no evenly spaced rank is.
fn is_comment(text: &str) -> bool {
    let mut words = text.trim_start().strip_prefix("# ").unwrap_or("").split_whitespace();
    words.any(|word| word.chars().filter(|it| it.is_alphanumeric()).count() > 1)
}

/// Whether a rank is `abc` and so on. Two letters are likelier to name squares.
fn are_file_letters(cells: &[u8]) -> bool {
    cells.len() > 2 && cells.iter().map(u8::to_ascii_lowercase).eq((b'a'..=b'z').take(cells.len()))
}

//! A board drawn in a file: a line for each rank.

use std::io::Read;

use super::labels::{self, Numbering};
use super::lists::{Lists, SEPARATORS};
use super::ranks::{self, BLANKS_MAY_BE_SQUARES, BLOCKED, NUMBER, Rank};
use super::{Obstacles, SEARCH_LIMIT};
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::{Reader, ascii_text};
use crate::place::{LAST_FILE, Origin, Place};
use crate::setting::{Setting, YAxis};

#[derive(Default)]
pub struct Grid<'a> {
    /// The value of `--blocked`.
    pub(super) blocked: Option<&'a str>,
    /// From the top left, each as [`ranks::read_cell`] gives it.
    pub(super) cells: Vec<u8>,
    /// How often each of those bytes occurs.
    counts: Vec<u32>,
    pub(super) width: usize,
    /// For each rank: its line, and the numbers in its first cell and its last.
    pub(super) ranks: Vec<(u64, [Option<f64>; 2])>,
    lists: Lists,
    /// How many lines have started with a bar. In Markdown the second is a rule.
    barred_lines: usize,
    /// How the first rank is written. The others must be alike.
    delimiter: Option<char>,
    spacing: Option<String>,
    pub(super) has_blanks: bool,
    /// Whether a number other than 0 and 1 stands where a square should.
    pub(super) has_other_numbers: bool,
    /// The line of the size and of the files' letters, each with what it says.
    size: Option<(u64, [usize; 2])>,
    files: Option<(u64, usize)>,
    /// Whether the ranks have numbers, which count upwards.
    is_numbered: bool,
    /// The first line below the ranks.
    end: Option<u64>,
}

impl<'a> Grid<'a> {
    /// `asked` is the letters that the query names.
    pub fn read(source: impl Read, blocked: Option<&'a str>, asked: &str) -> Result<Self, Failure> {
        let mut reader = Reader::new(source, &|| Ok(()))?;
        let mut grid = Grid { blocked, counts: vec![0; 256], ..Grid::default() };
        let is_a_bar =
            |it: char| matches!(it, '│' | '┃' | '║') && !blocked.unwrap_or("").contains(it);
        let mut text = String::new();
        while let Some(line) = reader.line(&mut text)? {
            grid.take(line, &ascii_text(&text).replace(is_a_bar, "|"))
                .map_err(|cause| Failure::at_line(line, &text, cause))?;
        }
        if grid.lists.depth > 0 {
            Err("the input ends before the grid's bracket is closed".to_owned())?;
        }
        grid.pass_over_rank_numbers()?;
        grid.check_files()?;
        grid.check_edges(asked)?;
        grid.check_squares(asked)?;
        grid.check_size()?;
        Ok(grid)
    }

    pub(super) fn count(&self, cell: u8) -> u32 {
        self.counts[usize::from(cell)]
    }

    fn take(&mut self, line: u64, text: &str) -> Result<(), String> {
        let (is_above, blocked) = (self.ranks.is_empty(), self.blocked.unwrap_or(""));
        let size = labels::size(text, self.blocked.is_some());
        self.barred_lines += usize::from(text.trim().starts_with('|'));
        if text.trim_matches(SEPARATORS).is_empty() {
            self.end = self.end.or((!is_above).then_some(line));
        } else if labels::is_markup(text.trim(), blocked) || (is_above && labels::is_comment(text))
        {
            return Ok(());
        } else if let Some(ranks) = self.lists.ranks(text, blocked)? {
            ranks.iter().try_for_each(|rank| self.take_rank(line, rank))?;
        } else if labels::is_fen(text.trim()) {
            Err("a FEN is not a grid; write a rank a line, with . for each free square")?;
        } else if let Some(sides) = size.filter(|_| is_above && self.size.is_none()) {
            self.size = Some((line, sides));
        } else {
            self.take_rank(line, text)?;
        }
        Ok(())
    }

    fn take_rank(&mut self, line: u64, text: &str) -> Result<(), String> {
        let (is_above, rank) =
            (self.ranks.is_empty(), &Rank::new(text, self.blocked.unwrap_or("")));
        // `|-|-|` is Markdown's shortest rule, and also an empty rank where `-` is free.
        if rank.delimiter == Some('|') && rank.cells.iter().all(|&cell| cell == "-") {
            let has_others = [b'.', b'0', b'1', NUMBER].iter().any(|&it| self.count(it) > 0);
            if (has_others && self.count(b'-') == 0) || (self.barred_lines == 2 && is_above) {
                return Ok(());
            } else if self.barred_lines == 2 {
                return Err("a rule, or a rank; make the second line a rule of ---".into());
            }
        }
        match (labels::files(&rank.cells), self.end) {
            (Some(count), _) if self.files.is_none_or(|(_, before)| before == count) => {
                (self.files, self.end) = (Some((line, count)), (!is_above).then_some(line));
                Ok(())
            }
            (_, Some(end)) => Err(format!("a rank after the grid's end, on line {end}")),
            (_, None) => self.push(line, rank),
        }
    }

    fn push(&mut self, line: u64, rank: &Rank<'_>) -> Result<(), String> {
        self.check_alike(rank)?;
        let numbers = rank.cells.iter().map(|cell| ranks::number(cell));
        if self.width > 2 && labels::numbering(numbers.clone()) == Some(Numbering::Foreign) {
            return Err("these may be numbers of the files; delete them, or write a b c".into());
        }
        // Two cells of a rank may be labels.
        if (self.ranks.len() + 1) as u64 * self.width.saturating_sub(2).max(1) as u64 > SEARCH_LIMIT
        {
            return Err(format!("the grid has more than the limit of {SEARCH_LIMIT} squares"));
        }
        let reserved = self.cells.try_reserve(self.width).and(self.ranks.try_reserve(1));
        reserved.map_err(|_| "out of memory: the grid needs a byte a square")?;
        for (column, cell) in (1..).zip(&rank.cells) {
            let read = ranks::read_cell(cell, self.blocked)
                .map_err(|it| format!("column {column}: {it}"))?;
            self.has_other_numbers |=
                read == NUMBER && !matches!(ranks::number(cell), Some(0.0 | 1.0));
            self.counts[usize::from(read)] += 1;
            self.cells.push(read);
        }
        let ends = [numbers.clone().next(), numbers.clone().next_back()];
        self.ranks.push((line, ends.map(Option::flatten)));
        Ok(())
    }

    /// Blanks that are squares would shift a rank's cells, and a title is not written as a rank is.
    fn check_alike(&mut self, rank: &Rank<'_>) -> Result<(), String> {
        self.has_blanks |= rank.text.contains(' ') || rank.text.ends_with(['\t', ',', ';']);
        if self.ranks.is_empty() {
            (self.width, self.delimiter) = (rank.cells.len(), rank.delimiter);
        }
        let hint =
            if self.has_blanks { format!("; {BLANKS_MAY_BE_SQUARES}") } else { String::new() };
        let (cells, width) = (rank.cells.len(), self.width);
        if cells != width || cells == 0 {
            return Err(format!("a ragged row: {cells} cells, after rows of {width}{hint}"));
        }
        if rank.delimiter != self.delimiter {
            return Err(format!("not split as the first row is, which may be a title{hint}"));
        }
        let Some(spacing) = rank.spacing() else { return Ok(()) };
        let is_regular = if let Some(first) = &self.spacing {
            *first == spacing
        } else {
            let first = self.spacing.insert(spacing).trim();
            let gaps: Vec<&str> = first.split('x').filter(|gap| !gap.is_empty()).collect();
            gaps.iter().all(|gap| *gap == gaps[0])
        };
        if is_regular { Ok(()) } else { Err(BLANKS_MAY_BE_SQUARES.into()) }
    }

    fn pass_over_rank_numbers(&mut self) -> Result<(), String> {
        let &(first_line, _) = self.ranks.first().ok_or("line 1: the grid has no squares")?;
        let edges =
            [0, 1].map(|edge| labels::numbering(self.ranks.iter().map(|rank| rank.1[edge])));
        if edges.contains(&Some(Numbering::Foreign)) {
            let cause = "the rows are counted from the top, or from 0; delete the numbers";
            return Err(format!("line {first_line}: {cause}"));
        }
        let [left, right] = edges.map(|edge| usize::from(edge.is_some()));
        let (squares, mut columns) = (left..self.width - right, (0..self.width).cycle());
        if !squares.is_empty() && squares.len() < self.width {
            self.cells.retain(|_| columns.next().is_some_and(|column| squares.contains(&column)));
            self.ranks.iter_mut().for_each(|rank| rank.1 = [None; 2]);
            (self.width, self.is_numbered) = (squares.len(), true);
        }
        Ok(())
    }

    fn check_files(&self) -> Result<(), String> {
        let Some((line, count)) = self.files else { return Ok(()) };
        let has_next_letter = (b'a'..=b'z').nth(count).is_some_and(|it| self.count(it) > 0);
        let cause = "these may be squares, or labels that do not fit; delete or rename them";
        let fit = count == self.width && !has_next_letter;
        if fit { Ok(()) } else { Err(format!("line {line}: {cause}")) }
    }

    fn check_size(&self) -> Result<(), String> {
        let (width, height) = (self.width, self.ranks.len());
        match self.size {
            // Some give the width first, and some the number of rows.
            Some((line, sides)) if sides != [width, height] && sides != [height, width] => {
                Err(format!("line {line}: not the size of the grid, which is {width} x {height}"))
            }
            _ => Ok(()),
        }
    }

    /// The knight's setting on this board. `y_axis` is the value of `--y-axis`.
    pub fn setting(self, origin: Origin, y_axis: Option<YAxis>) -> Result<Setting, String> {
        let y_axis = y_axis.unwrap_or(if self.is_numbered { YAxis::Up } else { YAxis::Unsaid });
        let runs_down = y_axis == YAxis::Down;
        if runs_down && self.is_numbered {
            return Err("the grid's ranks are numbered upwards, and --y-axis says down".into());
        }
        let side = |length: usize| i64::try_from(length).unwrap_or(i64::MAX);
        let ground = Ground::sized(side(self.width), side(self.ranks.len()))?;
        let board = super::searchable(ground, "a grid needs")?;
        let (mut obstacles, mut letters) = (Obstacles::default(), Vec::new());
        let named = !runs_down && side(self.width) - 1 <= LAST_FILE.into();
        for (at, &cell) in self.cells.iter().enumerate() {
            let (x, line) = (side(at % self.width), side(at / self.width));
            let point = (x, if runs_down { line } else { side(self.ranks.len()) - 1 - line });
            if cell == BLOCKED {
                obstacles.block(board, point)?;
            } else if cell.is_ascii_alphabetic() && self.count(cell) == 1 {
                letters.push((char::from(cell), Place { point, named, origin }));
            }
        }
        let ground = Some(ground);
        Ok(Setting { ground, origin, y_axis, obstacles, letters, ..Setting::default() })
    }
}

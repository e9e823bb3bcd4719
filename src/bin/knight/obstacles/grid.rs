//! A board drawn in a file: a line for each rank.

use std::io::Read;

use super::labels::{self, Numbering};
use super::ranks::{self, BLANKS_MAY_BE_SQUARES, BLOCKED, FREE, NUMBER, Rank};
use super::{Obstacles, SEARCH_LIMIT};
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::{Reader, ascii_text};
use crate::place::{LAST_FILE, Origin, Place};
use crate::setting::{Setting, YAxis};

#[derive(Default)]
pub struct Grid<'a> {
    /// The value of `--blocked`.
    blocked: Option<&'a str>,
    /// From the top left, each as [`ranks::read_cell`] gives it.
    cells: Vec<u8>,
    width: usize,
    /// For each rank: its line, and the numbers in its first cell and its last.
    ranks: Vec<(u64, [Option<f64>; 2])>,
    /// How the first rank is written. The others must be alike.
    delimiter: Option<char>,
    spacing: Option<String>,
    has_blanks: bool,
    /// Whether a number other than 0 and 1 stands where a square should.
    has_other_numbers: bool,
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
        let (mut grid, mut text) = (Grid { blocked, ..Grid::default() }, String::new());
        while let Some(line) = reader.line(&mut text)? {
            grid.take(line, &ascii_text(&text))
                .map_err(|cause| Failure::at_line(line, &text, cause))?;
        }
        grid.pass_over_rank_numbers()?;
        grid.check_squares(asked)?;
        grid.check_labels()?;
        Ok(grid)
    }

    fn take(&mut self, line: u64, text: &str) -> Result<(), String> {
        let (is_above, blocked) = (self.ranks.is_empty(), self.blocked.unwrap_or(""));
        let size = labels::size(text, self.blocked.is_some());
        if text.trim_matches([' ', '\t', ',', ';']).is_empty() {
            self.end = self.end.or((!is_above).then_some(line));
        } else if labels::is_markup(text.trim(), blocked) || (is_above && labels::is_comment(text))
        {
            return Ok(());
        } else if labels::is_fen(text.trim()) {
            return Err(
                "a FEN is not a grid; write a rank a line, with . for each free square".into()
            );
        } else if let Some(sides) = size.filter(|_| is_above && self.size.is_none()) {
            self.size = Some((line, sides));
        } else {
            for rank in Rank::all_in(text, blocked) {
                match (labels::files(&rank.cells), self.end) {
                    (Some(count), _) if self.files.is_none_or(|(_, before)| before == count) => {
                        (self.files, self.end) = (Some((line, count)), (!is_above).then_some(line));
                    }
                    (_, Some(end)) => {
                        return Err(format!("a rank after the grid's end, on line {end}"));
                    }
                    (_, None) => self.push(line, &rank)?,
                }
            }
        }
        Ok(())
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
            self.cells.push(read);
        }
        self.ranks.push((
            line,
            [numbers.clone().next().flatten(), numbers.clone().next_back().flatten()],
        ));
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
        if rank.cells.len() != self.width || rank.cells.is_empty() {
            return Err(format!(
                "a ragged row: {} cells, after rows of {}{hint}",
                rank.cells.len(),
                self.width
            ));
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
            let remedy = "delete the numbers, or count the ranks down to 1";
            return Err(format!(
                "line {first_line}: the rows are counted from the top, or from 0; {remedy}"
            ));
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

    fn check_labels(&self) -> Result<(), String> {
        let (width, height) = (self.width, self.ranks.len());
        let has_next_letter =
            |count| (b'a'..=b'z').nth(count).is_some_and(|it| self.cells.contains(&it));
        match (self.size, self.files) {
            // Some give the width first, and some the number of rows.
            (Some((line, sides)), _) if sides != [width, height] && sides != [height, width] => {
                Err(format!("line {line}: not the size of the grid, which is {width} x {height}"))
            }
            (_, Some((line, count))) if count != width || has_next_letter(count) => Err(format!(
                "line {line}: these may be squares, or labels that do not fit; delete or rename them"
            )),
            _ => Ok(()),
        }
    }

    /// Refuses whatever might be a wall, a title or a free square, and would be read as another.
    fn check_squares(&self, asked: &str) -> Result<(), String> {
        let refuse = |index: Option<usize>, cause: &str| match index {
            Some(at) => Err(format!(
                "line {}: column {}: {cause}",
                self.ranks[at / self.width].0,
                at % self.width + 1
            )),
            None => Ok(()),
        };
        let (counts, mut cells) = (self.letter_counts(), self.cells.iter());
        let repeats = |cell: &u8| counts[usize::from(*cell)] > 1;

        let cause = if self.has_other_numbers {
            "a number that is no square; write one character for each, with # for a wall"
        } else {
            "0 and 1 are used both ways round; say which blocks, as in --blocked 1"
        };
        refuse(cells.clone().position(|&cell| cell == NUMBER), cause)?;

        let marks_free_squares = cells.clone().any(|cell| *cell == FREE || repeats(cell));
        refuse((self.has_blanks && !marks_free_squares).then_some(0), BLANKS_MAY_BE_SQUARES)?;

        // With `--blocked`, letters are squares, unless the squares are written as numbers.
        let has_numbers = self.ranks.iter().any(|rank| rank.1[0].is_some());
        let is_letters = |rank: &[u8]| rank.iter().all(u8::is_ascii_alphabetic);
        let title =
            self.cells.chunks(self.width).position(is_letters).map(|rank| rank * self.width);
        let cause =
            "a row of letters may be a title or walls; delete a title, or else give --blocked";
        refuse(title.filter(|_| self.blocked.is_none() || has_numbers), cause)?;

        let is_unnamed_x =
            |cell: &u8| cell.eq_ignore_ascii_case(&b'x') && !asked.contains(char::from(*cell));
        let wall = cells.position(|cell| repeats(cell) || is_unnamed_x(cell));
        let cause = "this letter may be a wall; name every character that blocks with --blocked";
        refuse(wall.filter(|_| self.blocked.is_none()), cause)
    }

    /// By their ASCII codes.
    fn letter_counts(&self) -> [u32; 128] {
        let mut counts = [0; 128];
        self.cells
            .iter()
            .filter(|it| it.is_ascii_alphabetic())
            .for_each(|&it| counts[usize::from(it)] += 1);
        counts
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
        let (board, counts) = (super::searchable(ground, "a grid needs")?, self.letter_counts());
        let (mut obstacles, mut letters) = (Obstacles::default(), Vec::new());
        let named = !runs_down && side(self.width) - 1 <= LAST_FILE.into();
        for (at, &cell) in self.cells.iter().enumerate() {
            let (x, line) = (side(at % self.width), side(at / self.width));
            let point = (x, if runs_down { line } else { side(self.ranks.len()) - 1 - line });
            if cell == BLOCKED {
                obstacles.block(board, point)?;
            } else if counts[usize::from(cell)] == 1 {
                letters.push((char::from(cell), Place { point, named, origin }));
            }
        }
        Ok(Setting {
            ground: Some(ground),
            origin,
            y_axis,
            obstacles,
            letters,
            ..Setting::default()
        })
    }
}

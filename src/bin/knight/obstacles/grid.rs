//! A board drawn in a file: a line for each rank.

use std::io::Read;

use super::alphabet::{Alphabet, BLOCKED, NUMBER};
use super::labels::{self, Numbering};
use super::lists::{Lists, SEPARATORS};
use super::ranks::{self, BLANKS, Rank};
use super::{Obstacles, SEARCH_LIMIT};
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::{Reader, ascii_text};
use crate::place::{LAST_FILE, Origin, Place};
use crate::setting::{Setting, YAxis};

#[derive(Default)]
pub struct Grid {
    alphabet: Alphabet,
    /// From the top left, each as [`Alphabet::read`] gives it.
    cells: Vec<u8>,
    /// How often each of those bytes occurs.
    counts: Vec<u32>,
    width: usize,
    /// The line of each rank.
    lines: Vec<u64>,
    /// The numbers in the first cell of each rank, and in the last, for as long as they are numbers.
    edges: [Vec<f64>; 2],
    /// The latest line, if it was one whole rank.
    model: String,
    lists: Lists,
    /// How many lines have started with a bar. In Markdown the second is a rule.
    barred_lines: usize,
    /// How the first rank is written. The others must be alike.
    delimiter: Option<char>,
    spacing: Option<String>,
    has_blanks: bool,
    /// The line of the size and of the files' letters, each with what it says.
    size: Option<(u64, [usize; 2])>,
    files: Option<(u64, usize)>,
    /// Whether the ranks have numbers, which count upwards.
    is_numbered: bool,
    /// The first line below the ranks.
    end: Option<u64>,
}

impl Grid {
    pub fn read(source: impl Read, alphabet: Alphabet) -> Result<Self, Failure> {
        let mut reader = Reader::new(source, &|| Ok(()))?;
        let squares = alphabet.given();
        let is_a_bar = |it: char| matches!(it, '│' | '┃' | '║') && !squares.contains(it);
        let (mut grid, mut text) =
            (Grid { alphabet, counts: vec![0; 256], ..Grid::default() }, String::new());
        // A list may be as long as the grid, and can be read a few ranks at a time.
        let end_of_a_rank = |text: &str| text.rfind(']').or(text.rfind("\",")).map(|at| at + 1);
        while let Some(line) = reader.line_or_part(&mut text, end_of_a_rank)? {
            if !grid.take_like_the_last(line, &text)? {
                grid.take(line, &ascii_text(&text).replace(is_a_bar, "|"))
                    .map_err(|cause| Failure::at_line(line, &text, cause))?;
            }
        }
        if grid.lists.depth > 0 {
            Err("the input ends before the grid's bracket is closed".to_owned())?;
        }
        grid.pass_over_rank_numbers()?;
        grid.check_files()?;
        grid.check_size()?;
        grid.check_squares()?;
        Ok(grid)
    }

    fn count(&self, cell: u8) -> u32 {
        self.counts[usize::from(cell)]
    }

    /// A shortcut for a large grid. It takes a line that differs from the rank before only in its
    /// squares, and has none but the grid's common ones. Such a grid has no numbers for its ranks.
    fn take_like_the_last(&mut self, line: u64, text: &str) -> Result<bool, String> {
        if self.lines.len() < 100 || self.count(NUMBER) > 0 || text.len() != self.model.len() {
            return Ok(false);
        }
        let (start, mut is_alike) = (self.cells.len(), true);
        self.make_room(line)?;
        for (byte, above) in text.bytes().zip(self.model.bytes()) {
            match [byte, above].map(|it| self.alphabet.common(it, &self.counts)) {
                [Some(cell), Some(_)] => self.cells.push(cell),
                _ => is_alike &= byte == above,
            }
        }
        if !is_alike || self.cells.len() != start + self.width {
            self.cells.truncate(start);
            self.lines.pop();
            return Ok(false);
        }
        self.cells[start..].iter().for_each(|&cell| self.counts[usize::from(cell)] += 1);
        Ok(true)
    }

    fn take(&mut self, line: u64, text: &str) -> Result<(), String> {
        let (is_above, blocked) = (self.lines.is_empty(), &self.alphabet.blocked.clone());
        let size = labels::size(text, !blocked.is_empty());
        // Where `+` is a square, it is no corner of a frame.
        let squares =
            if self.alphabet.free.contains('+') { &format!("{blocked}+") } else { blocked };
        let (depth, ranks_before) = (self.lists.depth, self.lines.len());
        self.barred_lines += usize::from(text.trim().starts_with('|'));
        if text.trim_matches(SEPARATORS).is_empty() {
            self.end = self.end.or((!is_above).then_some(line));
        } else if labels::is_markup(text.trim(), squares) || (is_above && labels::is_comment(text))
        {
            // It is no part of the board.
        } else if let Some(ranks) = self.lists.ranks(text, blocked)? {
            ranks.iter().try_for_each(|rank| self.take_rank(line, rank))?;
        } else if labels::is_fen(text.trim()) {
            Err("a FEN is not a grid; write a rank a line, with . for each free square")?;
        } else if let Some(sides) = size.filter(|_| is_above && self.size.is_none()) {
            self.size = Some((line, sides));
        } else {
            self.take_rank(line, text)?;
        }
        let is_whole = self.lines.len() == ranks_before + 1 && self.lists.is_back_at(depth);
        self.model.replace_range(.., if is_whole { text } else { "" });
        Ok(())
    }

    fn take_rank(&mut self, line: u64, text: &str) -> Result<(), String> {
        let squares = self.alphabet.given();
        let (is_above, rank) = (self.lines.is_empty(), &Rank::new(text, &squares));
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
        let numbers: Vec<f64> = rank.cells.iter().map_while(|cell| ranks::number(cell)).collect();
        if self.width > 2 && labels::numbering(&numbers, self.width) == Some(Numbering::Foreign) {
            return Err("these may be numbers of the files; delete them, or write a b c".into());
        }
        for (edge, cell) in self.edges.iter_mut().zip([rank.cells[0], rank.cells[self.width - 1]]) {
            edge.extend(ranks::number(cell).filter(|_| edge.len() == self.lines.len()));
        }
        self.make_room(line)?;
        for (column, cell) in (1..).zip(&rank.cells) {
            let read = self.alphabet.read(cell).map_err(|it| format!("column {column}: {it}"))?;
            self.counts[usize::from(read)] += 1;
            self.cells.push(read);
        }
        Ok(())
    }

    /// For one more rank.
    fn make_room(&mut self, line: u64) -> Result<(), String> {
        let labels = self.edges.iter().filter(|edge| edge.len() > self.lines.len()).count();
        if ((self.lines.len() + 1) * self.width.saturating_sub(labels).max(1)) as u64 > SEARCH_LIMIT
        {
            return Err(format!("the grid has more than the limit of {SEARCH_LIMIT} squares"));
        }
        let reserved = self.cells.try_reserve(self.width).and(self.lines.try_reserve(1));
        reserved.map_err(|_| "out of memory: the grid needs a byte a square")?;
        self.lines.push(line);
        Ok(())
    }

    /// Blanks that are squares would shift a rank's cells, and a title is not written as a rank is.
    fn check_alike(&mut self, rank: &Rank<'_>) -> Result<(), String> {
        self.has_blanks |= rank.text.contains(' ') || rank.text.ends_with(['\t', ',', ';']);
        if self.lines.is_empty() {
            (self.width, self.delimiter) = (rank.cells.len(), rank.delimiter);
        }
        let is_below_numbers =
            self.edges[0].len() == self.lines.len() && !rank.text.contains(char::is_numeric);
        let hint = match (is_below_numbers, self.has_blanks) {
            (true, _) => {
                "; above the grid, only one line of numbers may stand, for its size".into()
            }
            (false, true) => format!("; {BLANKS}"),
            (false, false) => String::new(),
        };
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
        if is_regular { Ok(()) } else { Err(BLANKS.into()) }
    }

    fn pass_over_rank_numbers(&mut self) -> Result<(), String> {
        let first_line = *self.lines.first().ok_or("line 1: the grid has no squares")?;
        let edges = self.edges.each_ref().map(|edge| labels::numbering(edge, self.lines.len()));
        if edges.contains(&Some(Numbering::Foreign)) {
            let cause = "the rows are counted from the top, or from 0; delete the numbers";
            return Err(format!("line {first_line}: {cause}"));
        }
        let [left, right] = edges.map(|edge| usize::from(edge.is_some()));
        let (squares, mut columns) = (left..self.width - right, (0..self.width).cycle());
        if !squares.is_empty() && squares.len() < self.width {
            self.cells.retain(|_| columns.next().is_some_and(|column| squares.contains(&column)));
            self.counts.fill(0);
            self.cells.iter().for_each(|&cell| self.counts[usize::from(cell)] += 1);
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
        let (width, height) = (self.width, self.lines.len());
        match self.size {
            // Some give the width first, and some the number of rows.
            Some((line, sides)) if sides != [width, height] && sides != [height, width] => {
                let hint = "; if digits are squares, name the walls as in --blocked 1";
                let hint = if sides[0] > 9 && sides[0] == sides[1] { hint } else { "" };
                Err(format!("line {line}: not the grid's size, which is {width} x {height}{hint}"))
            }
            _ => Ok(()),
        }
    }

    fn check_squares(&self) -> Result<(), String> {
        let Grid { alphabet, cells, counts, width, .. } = self;
        let refuse = |at: Option<usize>, cause: &str| match at {
            Some(at) => {
                Err(format!("line {}: column {}: {cause}", self.lines[at / width], at % width + 1))
            }
            None => Ok(()),
        };
        let is_a_label = |&cell: &u8| alphabet.is_a_name(cell, counts) && alphabet.is_unasked(cell);
        let is_a_title = |&first: &usize| {
            let letters = cells[first..][..*width].iter().filter(|cell| is_a_label(cell)).count();
            letters >= (*width).clamp(2, 3) && 2 * letters > *width
        };
        let is_lettered = |&first: &usize| {
            let edge = || cells[first..].iter().step_by(*width);
            self.lines.len() > 1
                && edge().all(is_a_label)
                && edge().zip(edge().skip(1)).all(|(a, b)| a.abs_diff(*b) == 1)
        };
        let edge = [0, cells.len() - width]
            .into_iter()
            .find(is_a_title)
            .or([0, width - 1].into_iter().find(is_lettered));
        refuse(
            edge,
            "these letters may be a title or labels; delete them, or give them to --free",
        )?;

        let (left_over, cause) = alphabet.left_over(counts);
        refuse(cells.iter().position(|cell| left_over.contains(cell)), &cause)?;
        let is_free = |&cell: &u8| cell != BLOCKED && !alphabet.is_a_name(cell, counts);
        refuse((self.has_blanks && !cells.iter().any(is_free)).then_some(0), BLANKS)?;
        let is_split = *width == 1
            && self.lists.deepest == 1
            && self.lines.windows(2).any(|it| it[0] == it[1]);
        refuse(
            is_split.then_some(0),
            "each list has one square; write a rank in one pair of brackets",
        )
    }

    /// The knight's setting on this board. `y_axis` is the value of `--y-axis`.
    pub fn setting(self, origin: Origin, y_axis: Option<YAxis>) -> Result<Setting, String> {
        let y_axis = y_axis.unwrap_or(if self.is_numbered { YAxis::Up } else { YAxis::Unsaid });
        let runs_down = y_axis == YAxis::Down;
        if runs_down && self.is_numbered {
            return Err("the grid's ranks are numbered upwards, and --y-axis says down".into());
        }
        let side = |length: usize| i64::try_from(length).unwrap_or(i64::MAX);
        let ground = Ground::sized(side(self.width), side(self.lines.len()))?;
        let board = super::searchable(ground, "a grid needs")?;
        let (mut obstacles, mut letters) = (Obstacles::default(), Vec::new());
        let named = !runs_down && side(self.width) - 1 <= LAST_FILE.into();
        for (at, &cell) in self.cells.iter().enumerate() {
            let (x, line) = (side(at % self.width), side(at / self.width));
            let point = (x, if runs_down { line } else { side(self.lines.len()) - 1 - line });
            if cell == BLOCKED {
                obstacles.block(board, point)?;
            } else if self.alphabet.is_a_name(cell, &self.counts) {
                letters.push((char::from(cell), Place { point, named, origin }));
            }
        }
        let ground = Some(ground);
        Ok(Setting { ground, origin, y_axis, obstacles, letters, ..Setting::default() })
    }
}

//! One line of the file: whether it is passed over, and how much of a query it holds.

use std::fmt::Display;

use super::columns::Columns;
use super::row::Row;
use super::{PairsOptions, names};
use crate::failure::Failure;
use crate::input::cells::{self, DELIMITERS, is_punctuation};
use crate::input::{LINE_LIMIT, Reader, Value, ascii, ascii_text};
use crate::setting::Setting;

/// A line as it is written, or several while a quoted cell runs on.
#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

#[derive(PartialEq, Eq)]
pub enum Kind {
    /// Nothing in any cell, or a rule.
    Empty,
    Comment,
    /// A row, or above the first row perhaps a count, a title or the header.
    Content,
}

impl Line {
    /// Becomes the next line, if there is one.
    pub fn read(
        &mut self,
        reader: &mut Reader<'_>,
        columns: &Columns,
        options: &PairsOptions,
        setting: &Setting,
    ) -> Result<Option<Kind>, Failure> {
        let Some(number) = reader.line(&mut self.text)? else { return Ok(None) };
        self.number = number;
        // SQLite's box mode is a table in bars.
        if self.text.starts_with('│') {
            self.text = self.text.replace('│', "|");
        }
        let mut characters = self.text.trim_start().chars().map(ascii);
        if characters.clone().next() == Some('#') && !options.no_comments {
            return self.starting_with_a_hash(columns, setting).map(Some);
        }
        if characters.all(is_punctuation) || cells::is_rule(&self.text) {
            return Ok(Some(Kind::Empty));
        }
        // A quote that is not closed is the last, and starts a cell. That is quicker to rule out.
        let before_last = self.text.rsplit_once('"').map(|(before, _)| before);
        let may_be_open = before_last.is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        let is_open = |text: &str| columns.split(text).is_none();
        let (mut more, mut runs_on) = (String::new(), may_be_open && is_open(&self.text));
        while runs_on {
            if self.text.len() > LINE_LIMIT || reader.line(&mut more)?.is_none() {
                return Err(self.fault("unclosed quote"));
            }
            self.text.extend(["\n", &more]);
            // Only a line with a quote can close one.
            runs_on = !more.contains('"') || is_open(&self.text);
        }
        Ok(Some(Kind::Content))
    }

    /// A comment, unless it could be data. A `#` may also be the name of a header's first column.
    fn starting_with_a_hash(&self, columns: &Columns, setting: &Setting) -> Result<Kind, Failure> {
        let text = &ascii_text(self.text.trim_start());
        let delimiter = columns.delimiter.filter(|_| !columns.are_squares_alone());
        let delimiter = delimiter.map_or_else(|| cells::delimiter(text), ascii);
        let cells = cells::split(text, delimiter, usize::MAX).unwrap_or_else(|| vec![text]);
        let may_be_a_name = cells[0] == "#" && delimiter != ' ' && columns.delimiter.is_none();
        if may_be_a_name && names::squares(&cells).is_some() {
            return Ok(Kind::Content);
        }
        let rest = text.trim_start_matches('#');
        let is_commented_out =
            columns.are_squares_alone() && Row::read(rest, columns, setting).is_ok();
        let is_a_heading = cells::after_hashes(text).is_some();
        let may_be_data =
            could_be_data(&cells, delimiter, columns) || (holds_a_query(rest) && !is_a_heading);
        if text.starts_with("# ") || is_commented_out || !may_be_data {
            return Ok(Kind::Comment);
        }
        let cause = "this could be a comment or a row; for a comment write a space after the #";
        let remedy = match self.usual_columns(setting).filter(|_| columns.delimiter.is_none()) {
            _ if Row::read(text, columns, setting).is_ok() => "give --no-comments".into(),
            Some(option) => format!("give --no-comments {option}"),
            None => "correct it".into(),
        };
        Err(self.fault(format!("{cause}, and for a row {remedy}")))
    }

    /// Without a header, the file's delimiter is the one with which its first row can be read.
    pub fn fit(&self, columns: &Columns, setting: &Setting) -> Columns {
        if columns.delimiter.is_some() || columns.are_squares_alone() {
            return columns.clone();
        }
        let with = |it| Columns { delimiter: Some(it), ..columns.clone() };
        let fits = |columns: &Columns| Row::read(&self.text, columns, setting).is_ok();
        DELIMITERS.into_iter().map(with).find(fits).unwrap_or(with(cells::delimiter(&self.text)))
    }

    /// The option that reads this row in the usual order, perhaps after a label, if one does.
    pub fn usual_columns(&self, setting: &Setting) -> Option<String> {
        let reads = |it: Columns| Row::read(&self.text, &self.fit(&it, setting), setting).is_ok();
        let mut lists = ["x1,y1,x2,y2", "_,x1,y1,x2,y2", "_,from,to"].into_iter();
        lists.find(|it| Columns::from_list(it).is_ok_and(reads)).map(|it| format!("--columns {it}"))
    }

    /// The number in a closing line such as `(3 rows)`.
    pub fn closing_count(&self) -> Option<u64> {
        let (count, unit) =
            self.text.trim().strip_prefix('(')?.strip_suffix(')')?.split_once(' ')?;
        count.parse().ok().filter(|_| unit.len() > 2 && !unit.contains(char::is_numeric))
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::at_line(self.number, &self.text, cause)
    }
}

/// Whether the cells of a line that starts with `#` could be a row's, such as `#17,0,0,3,3`.
fn could_be_data(cells: &[&str], delimiter: char, columns: &Columns) -> bool {
    let is_an_error = cells[0] == "#N/A"
        || (cells[0].ends_with(['!', '?']) && !cells[0].contains(char::is_lowercase));
    let has_cells =
        |count: usize| cells.len() == count || (cells.len() > count && delimiter != ' ');
    let holds = |least: usize| {
        cells.iter().any(|cell| sure_coordinates(cell.trim_start_matches('#')) >= least)
    };
    let has_second_hash = cells[1..].iter().any(|cell| cell.starts_with('#'));
    let is_a_row_of =
        |count, coordinates| has_cells(count) && (holds(coordinates) || has_second_hash);
    if columns.are_squares_alone() {
        is_an_error || is_a_row_of(4, 1) || is_a_row_of(2, 2)
    } else {
        is_an_error || is_a_row_of(columns.roles.len(), 1)
    }
}

/// The pieces of a text between punctuation, less any label such as the `x=` of `x=1`.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|it| is_punctuation(it) || matches!(it, '=' | '>' | '→'));
    let unlabelled = pieces.map(|piece| match piece.split_once(':') {
        Some((label, value)) if !label.starts_with(char::is_numeric) => value,
        _ => piece,
    });
    unlabelled
        .map(|token| token.trim_end_matches(['.', '-', '?', '!']))
        .filter(|token| !token.is_empty())
}

/// Whether a token is a number of any kind, or names a square on any board.
pub fn is_value(token: &str) -> bool {
    sure_coordinates(token) > 0 || Value::parse(token).is_ok()
}

pub fn holds_a_query(text: &str) -> bool {
    sure_coordinates(text) >= 4 || holds_two_squares(text, b'h')
}

/// Whether a text holds two squares up to the file `last`, however they are joined: `Nb1xc3`.
/// The ends of words, as in `node1,node2`, are no squares.
pub fn holds_two_squares(text: &str, last: u8) -> bool {
    let (mut squares, mut one_stands_alone) = (0, false);
    for window in format!("  {}", ascii_text(text)).as_bytes().windows(4) {
        let &[earlier, before, file, rank] = window else { continue };
        if (b'a'..=last).contains(&file.to_ascii_lowercase()) && rank.is_ascii_digit() {
            let follows_a_piece = before.is_ascii_uppercase() && !earlier.is_ascii_alphabetic();
            squares += 1;
            one_stands_alone |= follows_a_piece || !before.is_ascii_alphabetic();
        }
    }
    squares > 1 && one_stands_alone
}

/// The letters of any alphabet that stand alone before a digit, as those of squares do.
pub fn lookalikes(text: &str) -> usize {
    let characters: Vec<char> = " ".chars().chain(text.chars()).collect();
    characters
        .windows(3)
        .filter(|it| !it[0].is_alphabetic() && it[1].is_alphabetic() && it[2].is_numeric())
        .count()
}

/// One for each number, and two for each square of the chessboard. Beyond the chessboard,
/// `x1` and `V2` are far likelier to be the names of columns.
pub fn sure_coordinates(text: &str) -> usize {
    let of_token = |token: &str| match Value::parse(token) {
        Ok(Value::Name(square)) if square.x >= 8 => 0,
        Ok(value) => value.coordinates(),
        Err(_) if holds_two_squares(token, b'h') => 4,
        Err(_) => usize::from(token.parse().is_ok_and(f64::is_finite)),
    };
    tokens(&ascii_text(text)).map(of_token).sum()
}

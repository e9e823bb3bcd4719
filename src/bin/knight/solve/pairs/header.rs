//! A line that names the columns.

use super::cells::{DELIMITERS, split, tokens};
use super::columns::{Columns, Role};
use super::line;
use super::names::{Meaning, Name};
use super::reading::{OFFSET, Reading};
use super::values::coordinates;
use crate::input::plain_text;

/// How surely a line is a header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A comment or a sentence with the names here and there. It counts only if the rows have
    /// a cell for each of its words.
    Mentions,
    /// A comment or a sentence with the names side by side. It gives their order.
    Lists,
    /// Each of its cells is a column.
    Firm,
}

pub struct Header {
    pub columns: Columns,
    pub standing: Standing,
    /// Whether it might mean something else, and so gets a note even in the usual order.
    pub is_doubtful: bool,
    pub names_a_size: bool,
    is_quoted: bool,
}

/// One way to split a line that may be a header.
struct Candidate<'a> {
    cells: Vec<&'a str>,
    names: Vec<Name>,
    /// `None` for any punctuation.
    delimiter: Option<char>,
    is_comment: bool,
}

impl Header {
    /// The header if the line is one, and an error if its names cannot be obeyed.
    pub fn in_line(text: &str) -> Option<Result<Header, &'static str>> {
        Header::find(text, false)
    }

    /// The same for the text after a `#`. A `#` that is a cell of its own names a column.
    pub fn in_comment(text: &str) -> Option<Result<Header, &'static str>> {
        if text.trim_start().starts_with([',', ';', '|']) {
            return Header::in_line(&format!("#{text}"));
        }
        Header::find(text, true)
    }

    /// Stands for names that say nothing for certain.
    pub fn unclear(standing: Standing) -> Header {
        let columns = Columns::default();
        Header { columns, standing, is_doubtful: true, names_a_size: false, is_quoted: false }
    }

    /// Whether this header still counts after a `later` one. Of two firm ones, the second does.
    pub fn outranks(&self, later: &Header) -> bool {
        later.standing != Standing::Firm && self.standing >= later.standing
    }

    /// The columns, if this record is the first row.
    pub fn columns_for(&self, text: &str) -> Columns {
        let mut columns = self.columns.clone();
        if self.standing == Standing::Firm {
            if self.lacks_row_names(text) {
                columns.roles.insert(0, Role::Text);
            }
            return columns.fitted_to(text);
        }
        // Prose need not be punctuated as the rows are.
        columns.delimiter = None;
        let (fitted, names) = (columns.fitted_to(text), self.columns.without_text());
        match self.standing {
            _ if !fitted.are_plain() && fitted.values_in_place(text) == Some(names.roles.len()) => {
                fitted
            }
            Standing::Lists => names,
            _ => Columns::default(),
        }
    }

    /// Whether the row starts with a quoted cell that the header has no name for, as R writes.
    fn lacks_row_names(&self, text: &str) -> bool {
        let Some(delimiter) = self.columns.delimiter.filter(|_| self.is_quoted) else {
            return false;
        };
        let cells = split(text, delimiter, None).cells;
        let is_quoted = |cell: &&str| cell.starts_with('"');
        // R quotes no number, so a row that quotes them all just has one too many.
        let has_numbers = self.columns.roles.contains(&Role::X1);
        cells.len() == self.columns.roles.len() + 1
            && is_quoted(&cells[0])
            && !cells.last().is_some_and(|last| line::is_blank(last))
            && !(has_numbers && cells.iter().all(is_quoted))
    }

    /// Tries each delimiter that the line has, and then its bare words.
    fn find(text: &str, is_comment: bool) -> Option<Result<Header, &'static str>> {
        let text = names_alone(text);
        let plain = plain_text(text);
        let delimiters =
            DELIMITERS.into_iter().filter(|&delimiter| plain.trim().contains(delimiter));
        let by_cells = delimiters.map(|it| (split(text, it, None).cells, Some(it)));
        let splits = by_cells.chain([(tokens(&plain).collect(), None)]);
        let found = splits.filter_map(|(cells, delimiter)| {
            Candidate::new(cells, delimiter, is_comment)?.header()
        });
        found.reduce(|best, next| if sureness(&next) > sureness(&best) { next } else { best })
    }
}

impl<'a> Candidate<'a> {
    fn new(mut cells: Vec<&'a str>, delimiter: Option<char>, is_comment: bool) -> Option<Self> {
        // Among blanks, a mark such as `%` or `->` is no column.
        let may_be_a_name = |it: char| it.is_alphanumeric() || matches!(it, '"' | '#');
        cells.retain(|cell| !matches!(delimiter, None | Some(' ')) || cell.contains(may_be_a_name));
        cells.truncate(cells.iter().rposition(|cell| !line::is_blank(cell))? + 1);
        let names = cells.iter().map(|cell| Name::new(&plain_text(cell))).collect();
        Some(Candidate { cells, names, delimiter, is_comment })
    }

    fn header(&self) -> Option<Result<Header, &'static str>> {
        let reading = Reading::of(&self.names, self.has_clear_cells() || self.has_a_rows_length())?;
        if self.holds_a_query(&reading.roles) {
            return None;
        }
        let may_have_a_remark = self.cells[1..].contains(&"#");
        let is_only_columns =
            self.has_clear_cells() || (self.has_a_rows_length() && !may_have_a_remark);
        let standing = if is_only_columns && !self.is_comment {
            Standing::Firm
        } else if reading.is_about_axes {
            return None;
        } else if reading.is_side_by_side() {
            Standing::Lists
        } else {
            Standing::Mentions
        };
        let columns = Columns { roles: reading.roles, delimiter: self.delimiter };
        match (reading.objection, standing) {
            (None, _) => {}
            (Some(cause), Standing::Firm) | (Some(cause @ OFFSET), Standing::Lists) => {
                return Some(Err(cause));
            }
            // Prose is never refused for less, but it leaves a doubt.
            (Some(_), _) => {
                return self.has_a_rows_length().then(|| Ok(Header::unclear(Standing::Mentions)));
            }
        }
        // The rows may lack the label, or may not follow an order that is only mentioned.
        let may_be_overruled = match standing {
            Standing::Firm => false,
            Standing::Lists => self.names[0].is_label() && self.has_a_rows_length(),
            Standing::Mentions => !columns.without_text().are_usual(),
        };
        Some(Ok(Header {
            columns,
            standing,
            is_doubtful: reading.is_doubtful || may_be_overruled,
            names_a_size: self.names.iter().any(|name| name.has(Meaning::Size)),
            is_quoted: self.is_quoted(),
        }))
    }

    /// Whether more than blanks marks the cells off. Those also separate the words of a sentence.
    fn has_clear_cells(&self) -> bool {
        !matches!(self.delimiter, None | Some(' ')) || self.is_quoted()
    }

    fn is_quoted(&self) -> bool {
        self.cells.iter().all(|cell| cell.starts_with('"'))
    }

    /// Whether it has just two cells or four, after any label such as `id`.
    fn has_a_rows_length(&self) -> bool {
        let count = self.names.len() - usize::from(self.names[0].is_label());
        matches!(count, 2 | 4)
    }

    /// Whether it is a row whose values have labels, as `from,a1,to,h8` is.
    fn holds_a_query(&self, roles: &[Role]) -> bool {
        let others = self.cells.iter().zip(roles).filter(|&(_, &role)| role == Role::Text);
        let held =
            |cell: &str| coordinates(plain_text(cell).trim_matches(['"', ':', '=', '{', '}']));
        others.map(|(cell, _)| held(cell)).sum::<usize>() >= 4
    }
}

/// A line without a label before it, as in `columns: x1 x2 y1 y2`, or a remark after its cells.
fn names_alone(text: &str) -> &str {
    let is_remark = |&(names, rest): &(&str, &str)| {
        names.contains([',', ';']) && rest.starts_with(char::is_alphanumeric)
    };
    let text = text.split_once(" # ").filter(is_remark).map_or(text, |(names, _)| names);
    let is_label = |&(_, rest): &(&str, &str)| !rest.starts_with(char::is_numeric);
    text.split_once(": ").filter(is_label).map_or(text, |(_, rest)| rest)
}

/// A header beats an objection, unless it only mentions the names. Four names beat two.
fn sureness(found: &Result<Header, &'static str>) -> (u8, usize) {
    let Ok(header) = found else { return (1, 0) };
    let rank = match header.standing {
        Standing::Firm => 3,
        Standing::Lists => 2,
        Standing::Mentions => 0,
    };
    (rank, header.columns.without_text().roles.len())
}

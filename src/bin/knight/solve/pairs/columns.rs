//! What each column of a table holds.

use std::fmt;

use super::cells::{self, Cells, DELIMITERS, tokens};
use super::line;
use super::values::coordinates;
use crate::failure::Excerpt;
use crate::input::{plain, plain_text};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    X1,
    Y1,
    From,
    X2,
    Y2,
    To,
    Width,
    Height,
    Side,
    /// Anything, passed over.
    Text,
}

use Role::{From, Height, Side, Text, To, Width, X1, X2, Y1, Y2};

#[rustfmt::skip]
const NAMES: [(&str, Role); 10] = [
    ("x1", X1), ("y1", Y1), ("from", From), ("x2", X2), ("y2", Y2), ("to", To),
    ("width", Width), ("height", Height), ("side", Side), ("_", Text),
];

#[derive(Clone)]
pub struct Columns {
    pub roles: Vec<Role>,
    /// From the header, or else from the first row.
    pub delimiter: Option<char>,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns { roles: vec![X1, Y1, X2, Y2], delimiter: None }
    }
}

impl Columns {
    /// The value of `--columns`.
    pub fn from_list(list: &str) -> Result<Columns, String> {
        let role = |name: &str| {
            let found = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
            let names = NAMES.map(|(name, _)| name).join(" ");
            found.map(|&(_, role)| role).ok_or(format!("{} is not one of {names}", Excerpt(name)))
        };
        let roles = list.split(',').map(role).collect::<Result<Vec<Role>, String>>()?;
        let mut sorted: Vec<Role> = roles.iter().copied().filter(|&role| role != Text).collect();
        sorted.sort_unstable();
        let rest = [&[X1, Y1][..], &[From]].iter().find_map(|start| sorted.strip_prefix(*start));
        let rest = [&[X2, Y2][..], &[To]].iter().find_map(|target| rest?.strip_prefix(*target));
        match rest {
            Some([] | [Side] | [Width, Height]) => Ok(Columns { roles, delimiter: None }),
            _ => Err(
                "expected each of x1,y1,x2,y2 or from,to once, and perhaps width,height or side"
                    .into(),
            ),
        }
    }

    pub fn give_board(&self) -> bool {
        self.roles.contains(&Side) || self.roles.contains(&Width)
    }

    /// Whether they hold the two squares and nothing else.
    pub fn are_plain(&self) -> bool {
        self.roles.iter().all(|&role| role <= To)
    }

    /// Whether they are what a file without a header has.
    pub fn are_usual(&self) -> bool {
        matches!(self.roles[..], [X1, Y1, X2, Y2] | [From, To])
    }

    pub fn without_text(&self) -> Columns {
        Columns {
            roles: self.roles.iter().copied().filter(|&role| role != Text).collect(),
            ..*self
        }
    }

    /// Where x1, y1, x2 and y2 stand among a row's four coordinates.
    #[inline]
    pub fn order(&self) -> [usize; 4] {
        let (mut order, mut next) = ([0; 4], 0..);
        for role in &self.roles {
            let slots = match role {
                X1 => 0..1,
                Y1 => 1..2,
                From => 0..2,
                X2 => 2..3,
                Y2 => 3..4,
                To => 2..4,
                _ => 0..0,
            };
            slots.zip(&mut next).for_each(|(slot, position)| order[slot] = position);
        }
        order
    }

    /// These columns, with the delimiter under which a first row has the most values in
    /// their places. Plain columns need none: each row may be written in its own way.
    pub fn fitted_to(&self, text: &str) -> Columns {
        if self.delimiter.is_some() || self.are_plain() {
            return self.clone();
        }
        let with = |delimiter| Columns { roles: self.roles.clone(), delimiter: Some(delimiter) };
        // Of equals, `max_by_key` takes the last.
        let fits = DELIMITERS
            .into_iter()
            .rev()
            .map(with)
            .filter_map(|it| Some((it.values_in_place(text)?, it)));
        fits.max_by_key(|&(values, _)| values).map_or_else(|| self.clone(), |(_, columns)| columns)
    }

    /// How many cells hold what their column should, if the record has a cell for each column.
    pub fn values_in_place(&self, text: &str) -> Option<usize> {
        let cells = self.split(text).cells;
        let (cells, padding) = cells.split_at_checked(self.roles.len())?;
        let is_in_place = |&(role, cell): &(&Role, &&str)| {
            let held: usize = tokens(&plain_text(cell)).map(coordinates).sum();
            match role {
                Text => false,
                From | To => held == 2,
                _ => held == 1,
            }
        };
        let values = self.roles.iter().zip(cells).filter(is_in_place).count();
        padding.iter().all(|cell| line::is_blank(cell)).then_some(values)
    }

    pub fn split<'a>(&self, text: &'a str) -> Cells<'a> {
        let occurs = |&delimiter: &char| text.trim().chars().map(plain).any(|it| it == delimiter);
        let delimiter = self.delimiter.or_else(|| DELIMITERS.into_iter().find(occurs));
        cells::split(text, delimiter.unwrap_or(' '), Some(self.roles.len()))
    }

    /// Whether a line ends inside a quoted cell.
    pub fn leave_a_quote_open(&self, text: &str) -> bool {
        text.contains('"') && self.split(text).is_open
    }
}

/// In the words of `--columns`.
impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |role: &Role| NAMES.iter().find(|(_, it)| it == role).map_or("_", |it| it.0);
        f.write_str(&self.roles.iter().map(name).collect::<Vec<_>>().join(","))
    }
}

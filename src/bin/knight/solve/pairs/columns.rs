//! What each column of a table holds.

use super::cells::{self, DELIMITERS};
use crate::failure::Excerpt;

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
        Columns { roles: vec![From, To], delimiter: None }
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

    pub fn without_text(&self) -> Columns {
        Columns {
            roles: self.roles.iter().copied().filter(|&role| role != Text).collect(),
            ..*self
        }
    }

    /// Where x1, y1, x2 and y2 stand among a row's four coordinates.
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

    /// These columns with each delimiter, for a first row to choose from.
    pub fn with_each_delimiter(&self) -> impl Iterator<Item = Columns> {
        let delimiters = self.delimiter.into_iter().chain(DELIMITERS);
        delimiters
            .map(|delimiter| Columns { roles: self.roles.clone(), delimiter: Some(delimiter) })
    }

    pub fn split<'a>(&self, text: &'a str) -> cells::Cells<'a> {
        let likeliest = || DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter));
        cells::split(text, self.delimiter.or_else(likeliest).unwrap_or(' '), self.roles.len() - 1)
    }

    /// Whether a line ends inside a quoted cell.
    pub fn leave_open(&self, text: &str) -> bool {
        text.contains('"') && !text.trim_start().starts_with('#') && self.split(text).open
    }
}

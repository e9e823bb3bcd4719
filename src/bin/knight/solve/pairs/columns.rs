//! What each column of a table holds.

use super::printed::Layout;
use crate::failure::Excerpt;
use crate::input::cells;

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
    /// Only a header gives this. It must be the piece that is moved.
    Piece,
    /// Anything, passed over.
    Other,
}

use Role::{From, Height, Other, Side, To, Width, X1, X2, Y1, Y2};

#[rustfmt::skip]
const NAMES: [(&str, Role); 10] = [
    ("x1", X1), ("y1", Y1), ("from", From), ("x2", X2), ("y2", Y2), ("to", To),
    ("width", Width), ("height", Height), ("side", Side), ("_", Other),
];

#[derive(Clone)]
pub struct Columns {
    pub roles: Vec<Role>,
    /// From the header, or else from the first row. Squares alone need none.
    pub delimiter: Option<char>,
    /// From a header whose delimiter is spaces.
    pub layout: Option<Layout>,
}

impl Role {
    /// By its name in `--columns`.
    pub fn named(name: &str) -> Option<Role> {
        NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|it| it.1)
    }

    pub fn is_a_size(self) -> bool {
        matches!(self, Width | Height | Side)
    }
}

impl Default for Columns {
    fn default() -> Columns {
        Columns { roles: vec![X1, Y1, X2, Y2], delimiter: None, layout: None }
    }
}

impl Columns {
    /// The value of `--columns`.
    pub fn from_list(list: &str) -> Result<Columns, String> {
        let names = NAMES.map(|(name, _)| name).join(" ");
        let role =
            |name| Role::named(name).ok_or(format!("{} is not one of {names}", Excerpt(name)));
        let roles = list.split(',').map(role).collect::<Result<Vec<Role>, String>>()?;
        if !Columns::are_complete(&roles) {
            return Err(
                "expected each of x1,y1,x2,y2 or from,to once, and perhaps width,height or side"
                    .into(),
            );
        }
        Ok(Columns { roles, delimiter: None, layout: None })
    }

    /// The option that gives these roles.
    pub fn option(roles: &[Role]) -> String {
        let name = |role: &Role| NAMES.iter().find(|it| it.1 == *role).map_or("_", |it| it.0);
        format!("--columns {}", roles.iter().map(name).collect::<Vec<_>>().join(","))
    }

    /// Whether there is one start and one goal, and one board or none.
    pub fn are_complete(roles: &[Role]) -> bool {
        let mut sorted: Vec<Role> = roles.iter().copied().filter(|&role| role <= Side).collect();
        sorted.sort_unstable();
        let rest = [&[X1, Y1][..], &[From]].iter().find_map(|start| sorted.strip_prefix(*start));
        let rest = [&[X2, Y2][..], &[To]].iter().find_map(|goal| rest?.strip_prefix(*goal));
        matches!(rest, Some([] | [Side] | [Width, Height]))
    }

    pub fn are_squares_alone(&self) -> bool {
        self.roles.iter().all(|&role| role <= To)
    }

    /// For each of a row's four coordinates in turn, its place in x1, y1, x2, y2.
    #[inline]
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.roles.iter().flat_map(|role| match role {
            X1 => 0..1,
            Y1 => 1..2,
            From => 0..2,
            X2 => 2..3,
            Y2 => 3..4,
            To => 2..4,
            _ => 0..0,
        })
    }

    /// The other way round: where x1, y1, x2 and y2 stand among a row's four coordinates.
    pub fn order(&self) -> [usize; 4] {
        let mut order = [0; 4];
        self.slots().enumerate().for_each(|(position, slot)| order[slot] = position);
        order
    }

    /// Whether the two coordinates of each square stand side by side.
    pub fn keep_squares_whole(&self) -> bool {
        let [x1, y1, ..] = self.order();
        x1 / 2 == y1 / 2
    }

    /// The cells of a row, or `None` if a quote is not closed.
    pub fn split<'a>(&self, text: &'a str) -> Option<Vec<&'a str>> {
        let delimiter = self.delimiter.unwrap_or_else(|| cells::delimiter(text));
        cells::split(text, delimiter, self.roles.len() - 1)
    }
}

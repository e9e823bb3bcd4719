//! Which column holds what, going by the names in a header.

use super::columns::{Columns, Role};
use crate::input::ascii_text;
use crate::input::cells::unquoted;

// The guide's table of names.
#[rustfmt::skip]
pub const AXES: [[&str; 2]; 7] = [
    ["x", "y"], ["column", "row"], ["col", "row"], ["file", "rank"],
    ["longitude", "latitude"], ["lon", "lat"], ["c", "r"],
];
const START: &str = "from start source src origin begin initial";
const GOAL: &str = "to end target destination dest dst goal stop final finish";
const OFFSET: &str = "d delta δ v vel velocity speed offset diff difference disp displacement \
                      step shift move jump change rel relative dir direction";

pub const UNKNOWN: &str = "unknown names in the header";

/// More columns than this are not searched for names. That would take too long.
const MOST_COLUMNS: usize = 1000;

/// A name in its parts, in lower case: `from_x`, `fromX` and `x1` each have two.
#[derive(Clone, PartialEq, Eq)]
pub struct Name(pub Vec<String>);

/// One of the two squares: its columns, and what their names have in common.
pub struct End {
    pub columns: Vec<usize>,
    name: Name,
}

impl Name {
    pub fn new(cell: &str) -> Name {
        let (mut spaced, mut previous) = (String::new(), ' ');
        for character in ascii_text(cell).chars() {
            let is_hump = previous.is_lowercase() && character.is_uppercase();
            if is_hump || previous.is_numeric() != character.is_numeric() {
                spaced.push(' ');
            }
            spaced.extend(character.to_lowercase());
            previous = character;
        }
        let parts = spaced.split(|it: char| !it.is_alphanumeric()).filter(|part| !part.is_empty());
        Name(parts.map(String::from).collect())
    }

    pub fn has(&self, list: &str) -> bool {
        list.split_whitespace().any(|known| self.0.iter().any(|part| part == known))
    }

    /// Orders two squares, where their names do: `from` before `to`, and 1 before 2.
    fn turn(&self) -> Option<u32> {
        let number = self.0.iter().rev().find_map(|part| part.parse::<u32>().ok());
        let goal = self.has(GOAL).then_some(u32::MAX);
        self.has(START).then_some(0).or(goal).or(number.map(|it| it.saturating_add(1)))
    }

    /// `move_to` says which end it is, and `step_a` is no more an offset than `step_b`. Beside a
    /// mere position, a name that says nothing of its end may be anything, such as `wind`.
    fn may_be_an_offset_from(&self, other: &Name) -> bool {
        let is_a_position = |name: &Name| name.0.is_empty() || name.has("pos position");
        let is_unexplained = is_a_position(other) && !is_a_position(self) && self.turn().is_none();
        let says_offset = self.has(OFFSET) && !other.has(OFFSET);
        is_unexplained || (says_offset && !self.has(START) && !self.has(GOAL))
    }

    /// In `file.x` and `i.x`, the `x` is no axis: it says which of two tables gave the column.
    fn is_from_a_merge(&self) -> bool {
        let [axis, table] = &self.0[..] else { return false };
        table == "x" && (axis == "i" || AXES.as_flattened().contains(&&**axis))
    }

    /// What is left without an axis, which is a part or one end of a part, as in `xstart`.
    fn without(&self, axis: &str) -> Vec<Name> {
        let mut rests = Vec::new();
        for (at, part) in self.0.iter().enumerate().take(4) {
            for left in [part.strip_prefix(axis), part.strip_suffix(axis)].into_iter().flatten() {
                let mut rest = self.0.clone();
                rest.splice(at..=at, (!left.is_empty()).then(|| left.into()));
                rests.push(Name(rest));
            }
        }
        rests
    }
}

/// The two squares that some names speak of, from the left.
pub fn squares(cells: &[&str]) -> Option<[End; 2]> {
    let names: Vec<Name> = cells.iter().take(MOST_COLUMNS).map(|cell| Name::new(cell)).collect();
    let with = |list| {
        let mut found: Vec<usize> = (0..names.len()).filter(|&at| names[at].has(list)).collect();
        // Beside `from`, such as `start_time` is another column.
        if found.len() > 1 {
            found.retain(|&at| names[at].0.len() == 1);
        }
        let [column] = found[..] else { return None };
        Some(End { columns: vec![column], name: names[column].clone() })
    };
    let in_one_column =
        || Some([with(START)?, with(GOAL)?]).filter(|[from, to]| from.columns != to.columns);
    let only = |name: &str| {
        let mut found = (0..names.len()).filter(|&at| names[at].0.concat() == name);
        found.next().filter(|_| found.next().is_none())
    };
    if let [Some(x1), Some(y1), Some(x2), Some(y2)] = ["x1", "y1", "x2", "y2"].map(only) {
        return Some(
            [[x1, y1], [x2, y2]].map(|it| End { columns: it.into(), name: names[it[0]].clone() }),
        );
    }
    // Of the axes, the first and the last are single letters, which such names could fit too.
    let are_merged = names.iter().any(Name::is_from_a_merge);
    let known = if are_merged { &AXES[1..AXES.len() - 1] } else { &AXES };
    known.iter().find_map(|&axes| in_two_columns(&names, axes)).or_else(in_one_column)
}

/// Two names make a square if they differ only in their axis.
fn in_two_columns(names: &[Name], axes: [&str; 2]) -> Option<[End; 2]> {
    let [xs, mut ys] = axes.map(|axis| {
        let rests =
            |(at, name): (usize, &Name)| name.without(axis).into_iter().map(move |rest| (at, rest));
        names.iter().enumerate().flat_map(rests).collect::<Vec<_>>()
    });
    let mut ends: Vec<End> = Vec::new();
    for (x, name) in xs {
        let partner = ys.iter().find(|(y, rest)| *y != x && *rest == name).map(|it| it.0);
        if let Some(y) = partner.filter(|_| ends.iter().all(|end| end.columns[0] != x)) {
            ys.retain(|(other, _)| *other != y);
            ends.push(End { columns: vec![x, y], name });
        }
    }
    // Beside `x1,y1,x2,y2`, such as `dx,dy` are other columns.
    if ends.len() > 2 {
        ends.retain(|end| end.name.turn().is_some());
    }
    ends.try_into().ok()
}

/// Which columns hold the squares.
pub fn roles(cells: &[&str]) -> Result<Vec<Role>, &'static str> {
    let mut roles = vec![Role::Other; cells.len()];
    let mut ends = squares(cells).or_else(|| in_usual_order(cells)).ok_or(UNKNOWN)?;
    let [first, second] = ends.each_ref().map(|end| &end.name);
    if first.may_be_an_offset_from(second) || second.may_be_an_offset_from(first) {
        return Err("the header may name an offset, where a square is expected");
    }
    // Beside `from` or `to`, any other name is the other end. Beside `x2`, a bare `x` is the first.
    let says_its_end = ends.iter().any(|end| end.name.has(START) || end.name.has(GOAL));
    ends.sort_by_key(|end| end.name.turn().unwrap_or(if says_its_end { u32::MAX / 2 } else { 0 }));
    let usual: [&[Role]; 2] = match ends[0].columns.len() {
        1 => [&[Role::From], &[Role::To]],
        _ => [&[Role::X1, Role::Y1], &[Role::X2, Role::Y2]],
    };
    for (&column, role) in ends.iter().flat_map(|end| &end.columns).zip(usual.concat()) {
        roles[column] = role;
    }
    if Columns::are_complete(&roles) { Ok(roles) } else { Err(UNKNOWN) }
}

/// Four names that only count, or any two, perhaps after a column that labels the rows.
fn in_usual_order(cells: &[&str]) -> Option<[End; 2]> {
    let first = usize::from(has_label(cells));
    let counted = |at: usize| End { columns: vec![at, at + 1], name: Name(vec![at.to_string()]) };
    // With no axis beside it, a letter such as the `v` of `u,v` says nothing.
    let name = |at: usize| if unquoted(cells[at]).len() > 1 { cells[at] } else { "letter" };
    let named = |at: usize| End { columns: vec![at], name: Name::new(name(at)) };
    match cells.len() - first {
        2 => Some([named(first), named(first + 1)]),
        4 if only_count(cells) => Some([counted(first), counted(first + 2)]),
        _ => None,
    }
}

/// Whether the first of three or five columns is for the row's own number or name.
pub fn has_label(cells: &[&str]) -> bool {
    let is_label =
        |name: Name| name.0.is_empty() || name.has("id index idx no case row name unnamed");
    cells.len() % 2 == 1 && is_label(Name::new(cells[0]))
}

/// Whether two or four names only count their columns, as `V1,V2,V3,V4` and `a b c d` do.
pub fn only_count(cells: &[&str]) -> bool {
    let names: Vec<String> =
        cells[usize::from(has_label(cells))..].iter().map(|it| Name::new(it).0.concat()).collect();
    let stem = names.first().map_or("", |name| name.trim_end_matches(char::is_numeric));
    let count_from = |first: usize| {
        names.iter().zip(first..).all(|(name, number)| *name == format!("{stem}{number}"))
    };
    let are_letters = names.iter().zip('a'..).all(|(name, letter)| name.chars().eq([letter]));
    // Bare numbers count from 0 as pandas writes them, after an index that has no name.
    let are_from_pandas = || count_from(0) && (!has_label(cells) || unquoted(cells[0]).is_empty());
    let are_numbered =
        if stem.is_empty() { are_from_pandas() } else { count_from(0) || count_from(1) };
    let has_a_rows_punctuation = cells.concat().contains(['-', '(', '[']);
    matches!(names.len(), 2 | 4) && (are_letters || are_numbered) && !has_a_rows_punctuation
}

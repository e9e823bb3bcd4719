//! One row, as people, spreadsheets and scripts write it.

use std::borrow::Cow;

use super::cells::{is_punctuation, swallows_rows, unframed};
use super::columns::{Columns, Role};
use super::line;
use super::values::{AMBIGUOUS, Coordinate, Coordinates, EXPECTED, Fault};
use crate::ground::Ground;
use crate::input::plain_text;
use crate::place::Place;
use crate::setting::Setting;

pub struct Row {
    pub ends: [Place; 2],
    pub ground: Option<Ground>,
    /// Whether its numbers are such as 0,1,2,3, with which programs label columns.
    pub counts_up: bool,
}

impl Row {
    pub fn parse(text: &str, columns: &Columns, setting: &Setting) -> Result<Row, Fault> {
        let (plain, in_columns);
        let mut all = Coordinates::default();
        let ground = if columns.are_plain() {
            plain = plain_text(unframed(text));
            read_two_squares(&mut all, &plain, columns, setting).map(|()| None)?
        } else {
            in_columns = cells(text, columns)?;
            read_cells(&mut all, &in_columns, setting)?
        };
        Row::arranged(all.as_slice(), ground, columns, setting)
    }

    /// From four coordinates in the order of their columns.
    fn arranged(
        found: &[Coordinate<'_>],
        ground: Option<Ground>,
        columns: &Columns,
        setting: &Setting,
    ) -> Result<Row, Fault> {
        let [x1, y1, x2, y2] = columns.order();
        let mut ends = [(x1, y1), (x2, y2)];
        let splits_a_name = |&(x, y): &(usize, usize)| {
            (found[x].is_named || found[y].is_named) && !(y == x + 1 && found[y].gap.is_empty())
        };
        if ends.iter().any(splits_a_name) {
            // A name is a whole square, whatever the columns say. So each half of the row is one.
            let half = |at: usize, (x, y)| {
                if x < y || found[at].is_named { (at, at + 1) } else { (at + 1, at) }
            };
            let start = if x1 < x2 { 0 } else { 2 };
            ends = [half(start, ends[0]), half(2 - start, ends[1])];
        }
        let place = |(x, y): (usize, usize)| {
            let point = (found[x].value, found[y].value);
            match (found[x].is_named, found[y].is_named) {
                (true, true) => Ok(Place { point, named: true, origin: setting.origin }),
                (false, false) => setting.origin.numbered(point),
                _ => Err(format!("missing value; {EXPECTED}")),
            }
        };
        let counts_up = found
            .windows(2)
            .all(|it| !it[0].is_named && it[0].value.checked_add(1) == Some(it[1].value));
        Ok(Row { ends: [place(ends[0])?, place(ends[1])?], ground, counts_up })
    }
}

/// The cells that are not text, in plain form.
fn cells<'a>(text: &'a str, columns: &Columns) -> Result<Vec<(Role, Cow<'a, str>)>, Fault> {
    let (cells, wanted) = (columns.split(text).cells, columns.roles.len());
    if text.contains('\n') && cells.iter().any(|cell| swallows_rows(cell)) {
        return Err("unclosed quote".into());
    }
    match cells.get(wanted..) {
        None => Err(format!("missing value; there are {wanted} columns").into()),
        Some(padding) if !padding.iter().all(|cell| line::is_blank(cell)) => {
            Err(format!("extra value; there are {wanted} columns").into())
        }
        Some(_) => {
            let cells = columns.roles.iter().zip(cells).filter(|&(&role, _)| role != Role::Text);
            Ok(cells.map(|(&role, cell)| (role, plain_text(cell))).collect())
        }
    }
}

/// A row with other columns too: each cell holds just what its column says. It returns the
/// row's own board, if it has one.
fn read_cells<'a>(
    all: &mut Coordinates<'a>,
    cells: &'a [(Role, Cow<'_, str>)],
    setting: &Setting,
) -> Result<Option<Ground>, Fault> {
    let (mut sizes, mut width, mut height) = (Coordinates::default(), None, None);
    for (role, cell) in cells {
        let is_size = matches!(role, Role::Width | Role::Height | Role::Side);
        match (role, if is_size { &mut sizes } else { &mut *all }.read(cell, setting)?) {
            (_, []) => return Err("empty cell".into()),
            (Role::From | Role::To, [x, y]) if could_be_thousands(x, y) => {
                return Err(AMBIGUOUS.into());
            }
            (Role::From | Role::To, [_, _]) | (Role::X1 | Role::Y1 | Role::X2 | Role::Y2, [_]) => {}
            (Role::From | Role::To, _) => return Err(Fault::in_part(cell, "not one square")),
            (Role::Side, [side]) => (width, height) = (Some(side.value), Some(side.value)),
            (Role::Width, [side]) => width = Some(side.value),
            (Role::Height, [side]) => height = Some(side.value),
            _ => return Err(Fault::in_part(cell, "not an integer")),
        }
    }
    Ok(width.zip(height).map(|(width, height)| Ground::sized(width, height)).transpose()?)
}

/// A row of two squares and nothing else, with any punctuation between its values.
fn read_two_squares<'a>(
    all: &mut Coordinates<'a>,
    text: &'a str,
    columns: &Columns,
    setting: &Setting,
) -> Result<(), Fault> {
    let (data, comment) = text.split_at(text.find('#').unwrap_or(text.len()));
    let count = all.read(data, setting).map(<[_]>::len);
    if !matches!(count, Ok(4)) && !comment.is_empty() && !comment.starts_with("# ") {
        // A `#` in the place of a value is text, such as a spreadsheet's error, and is the fault.
        Coordinates::default().read(text, setting)?;
    }
    count?;
    let Ok(four) = all.as_slice().try_into() else {
        return Err(format!("missing value; {EXPECTED}").into());
    };
    if data.contains('\t') && has_an_empty_cell_between_tabs(four) {
        return Err("empty cell".into());
    }
    if has_a_comma_inside_a_number(four, data, columns) {
        return Err(AMBIGUOUS.into());
    }
    Ok(())
}

/// Several tabs may line values up, but then a longer value is never followed by more of them.
fn has_an_empty_cell_between_tabs(all: &[Coordinate<'_>; 4]) -> bool {
    let tabs_after = |at: usize| (all[at].token.len(), all[at + 1].gap.matches('\t').count());
    let gaps = [0, 1, 2].map(tabs_after);
    let is_stray = |&(length, tabs): &(usize, usize)| {
        gaps.iter()
            .any(|&(other_length, fewer)| (1..tabs).contains(&fewer) && other_length <= length)
    };
    gaps.iter().any(is_stray)
}

/// Whether four integers may be fewer numbers, as in `1,5;2;7` and `"1,000","2,000"`.
fn has_a_comma_inside_a_number(all: &[Coordinate<'_>; 4], text: &str, columns: &Columns) -> bool {
    let [first, second, third, fourth] = all;
    if all.iter().any(|coordinate| coordinate.is_named) {
        return false;
    }
    if second.delimiter != fourth.delimiter {
        return true;
    }
    if third.delimiter == second.delimiter {
        return false;
    }
    // `1,5;2,5` is two decimals if the header, or the padding after them, shows four cells.
    let is_half_a_row = |delimiter: char| {
        let padding = &text[text.trim_end_matches(is_punctuation).len()..];
        let has_four_columns = columns.roles.len() == 4 && columns.delimiter == Some(delimiter);
        has_four_columns || padding.matches(delimiter).count() == 2
    };
    let between_pairs = third.gap.chars().find(|it| !matches!(it, ' ' | '"'));
    let are_decimals = second.gap == "," && between_pairs.is_some_and(is_half_a_row);
    let are_thousands = could_be_thousands(first, second) || could_be_thousands(third, fourth);
    third.gap == "," || are_decimals || are_thousands
}

/// Whether a square is written like `1,000`.
fn could_be_thousands(x: &Coordinate<'_>, y: &Coordinate<'_>) -> bool {
    y.gap == "," && y.token.len() == 3 && y.token.starts_with('0') && !x.token.starts_with('0')
}

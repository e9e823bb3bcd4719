//! The two squares in a row.

use knight_distance::Square;

use super::columns::{Columns, Role};
use super::extras;
use super::line::Line;
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::cells::{self, is_punctuation};
use crate::input::{Value, ascii_text};
use crate::place::{Place, to_square};
use crate::setting::Setting;

const EXPECTED: &str = "expected four integers or two squares";
const AMBIGUOUS: &str = "ambiguous: mixed separators, or a comma inside a number";

/// What may stand between the two squares.
const ARROWS: [&str; 4] = ["to", "->", "→", "-"];

pub struct Row {
    pub ends: [Place; 2],
    /// From the size columns.
    pub board: Option<Ground>,
}

/// Why a line is no row.
pub struct Fault {
    /// The text at fault, if not the whole line.
    part: Option<String>,
    cause: String,
}

/// A value, and how it was written.
struct Written<'a> {
    value: Value,
    token: &'a str,
    /// The punctuation before it.
    gap: &'a str,
    /// The comma, semicolon or bar in that, and whether it is inside quotes.
    separator: Option<(char, bool)>,
}

impl Row {
    pub fn read(text: &str, columns: &Columns, setting: &Setting) -> Result<Row, Fault> {
        if columns.are_squares_alone() {
            Row::in_any_punctuation(&ascii_text(cells::unframed(text)), columns, setting)
        } else {
            Row::in_cells(text, columns, setting)
        }
    }

    pub fn of_integers(row: [i64; 4], columns: &Columns, setting: &Setting) -> Result<Row, Fault> {
        Ok(Row { ends: arrange(row.map(Value::Integer), columns, setting)?, board: None })
    }

    /// Two squares and nothing else, as in `(1, 2) (7, 9)` and `a1 to h8`.
    fn in_any_punctuation(text: &str, columns: &Columns, setting: &Setting) -> Result<Row, Fault> {
        let (data, comment) = text.split_at(text.find('#').unwrap_or(text.len()));
        let all = values(data, setting)?;
        if all.iter().map(|it| it.value.coordinates()).sum::<usize>() < 4 && !comment.is_empty() {
            // In the place of a value, a `#` is no comment. It may be a spreadsheet's error.
            values(text, setting)?;
        }
        let ends = arrange(all.iter().map(|it| it.value), columns, setting)?;
        if let [_, second, third, fourth] = &all[..] {
            let tabs = [second, third, fourth].map(|it| it.gap.matches('\t').count());
            if tabs.iter().any(|&count| count > 1) && tabs != [tabs[0]; 3] {
                return Err("empty cell".into());
            }
            if may_be_fewer_numbers(&all, data, columns) {
                return Err(AMBIGUOUS.into());
            }
        }
        Ok(Row { ends, board: None })
    }

    /// A row with other columns too. Each cell holds just what its column says.
    fn in_cells(text: &str, columns: &Columns, setting: &Setting) -> Result<Row, Fault> {
        let (mut cells, count) =
            (columns.split(text).ok_or("unclosed quote")?, columns.roles.len());
        if let Some(layout) = &columns.layout {
            let is_wanted = |at: usize| columns.roles[at] < Role::Piece;
            cells = layout
                .cells(text, cells, is_wanted)
                .ok_or("the values are not all under their names")?;
        }
        let padding = cells
            .get(count..)
            .ok_or_else(|| format!("missing value; there are {count} columns"))?;
        if !padding.iter().all(|cell| cells::unquoted(cell).is_empty()) {
            return Err(format!("extra value; there are {count} columns").into());
        }
        let (mut found, mut width, mut height) = (Vec::with_capacity(4), None, None);
        for (&role, cell) in columns.roles.iter().zip(cells).filter(|it| *it.0 != Role::Other) {
            let cell = &ascii_text(cell);
            if role == Role::Piece {
                extras::check_piece(cells::unquoted(cell), setting)
                    .map_err(|cause| Fault::in_part(cell, cause))?;
                continue;
            }
            let held = values(cell, setting)?;
            let coordinates: usize = held.iter().map(|it| it.value.coordinates()).sum();
            match (role, &held[..]) {
                (_, []) => return Err("empty cell".into()),
                (Role::From | Role::To, [x, y]) if may_be_thousands(x, y) => {
                    return Err(AMBIGUOUS.into());
                }
                (Role::From | Role::To, _) if coordinates == 2 => {}
                (Role::From | Role::To, _) => return Err(Fault::in_part(cell, "not one square")),
                _ if coordinates != 1 => return Err(Fault::in_part(cell, "not an integer")),
                _ => {}
            }
            match role {
                Role::Side => (width, height) = (held[0].value.integer(), held[0].value.integer()),
                Role::Width => width = held[0].value.integer(),
                Role::Height => height = held[0].value.integer(),
                _ => found.extend(held.iter().map(|it| it.value)),
            }
        }
        let board = width.zip(height).map(|(width, height)| Ground::sized(width, height));
        Ok(Row { ends: arrange(found, columns, setting)?, board: board.transpose()? })
    }
}

/// The start and the goal, from values in the order of their columns.
fn arrange(
    values: impl IntoIterator<Item = Value>,
    columns: &Columns,
    setting: &Setting,
) -> Result<[Place; 2], Fault> {
    let missing = || format!("missing value; {EXPECTED}");
    let (mut coordinates, mut named, mut slots) = ([0; 4], [None; 2], columns.slots());
    for value in values {
        let slot = slots.next().ok_or_else(|| format!("extra value; {EXPECTED}"))?;
        match value {
            Value::Integer(integer) => coordinates[slot] = integer,
            // A name is a whole square, so it takes both columns of one end.
            Value::Name(square) => match slots.next() {
                Some(next) if next / 2 == slot / 2 => named[slot / 2] = Some(square),
                _ => return Err("the square does not fit its two columns".into()),
            },
        }
    }
    if slots.next().is_some() {
        return Err(missing().into());
    }
    let place = |end: usize| match named[end] {
        Some(square) => Ok(setting.origin.named(square)),
        None => setting.origin.numbered((coordinates[2 * end], coordinates[2 * end + 1])),
    };
    Ok([place(0)?, place(1)?])
}

/// The values in some text of ASCII form.
fn values<'a>(text: &'a str, setting: &Setting) -> Result<Vec<Written<'a>>, Fault> {
    let (mut all, mut rest) = (Vec::<Written>::with_capacity(4), text);
    let (mut is_quoted, mut brackets) = (false, 0);
    loop {
        let (gap, after) = split_before(rest, |it| !is_punctuation(it));
        let (mut separator, mut separators) = (None, 0);
        for character in gap.bytes().map(char::from) {
            match character {
                '"' | '\'' => is_quoted = !is_quoted,
                '(' | '[' | '{' => brackets += 1,
                ')' | ']' | '}' => brackets -= 1,
                ' ' | '\t' => {}
                _ => (separator, separators) = (Some((character, is_quoted)), separators + 1),
            }
        }
        // Empty cells after the last value are a spreadsheet's padding.
        if after.is_empty() {
            return if is_quoted || brackets != 0 {
                Err("unclosed quote or bracket".into())
            } else {
                Ok(all)
            };
        }
        if separators > usize::from(!all.is_empty()) {
            return Err("empty cell".into());
        }
        let token;
        (token, rest) = split_before(after, is_punctuation);
        let written = |value| Written { value, token, gap, separator };
        let is_halfway = || all.iter().map(|it| it.value.coordinates()).sum::<usize>() == 2;
        match Value::parse(token) {
            Ok(Value::Integer(_))
                if gap.trim_end().ends_with('(') && rest.trim_start().starts_with(')') =>
            {
                return Err("ambiguous: a lone number in brackets may be negative".into());
            }
            Ok(value @ Value::Integer(_)) => all.push(written(value)),
            Ok(name) => all.push(setting.check_names().map(|()| written(name))?),
            Err(_) if is_arrow(token) && is_halfway() && separators == 0 && !gap.contains('\t') => {
                // Between two bare numbers, as in `1 2 - 7 9`, a dash may be a sign.
                if token == "-"
                    && !gap.contains([')', ']', '}'])
                    && rest.trim_start().starts_with(char::is_numeric)
                {
                    return Err(AMBIGUOUS.into());
                }
            }
            Err(cause) => {
                let letter = setting.letter(token).and_then(|place| to_square(place.point));
                let squares =
                    letter.map(|square| vec![square]).or_else(|| joined(token).map(Vec::from));
                let squares = squares.ok_or_else(|| Fault::in_part(token, cause))?;
                if letter.is_none() {
                    setting.check_names()?;
                }
                all.extend(squares.into_iter().map(|square| written(Value::Name(square))));
            }
        }
    }
}

pub fn is_arrow(token: &str) -> bool {
    ARROWS.iter().any(|arrow| arrow.eq_ignore_ascii_case(token))
}

/// The two squares of `a1h8` or `a1-h8`.
fn joined(token: &str) -> Option<[Square; 2]> {
    let (from, to) = token.split_at(token.rfind(|it: char| it.is_ascii_alphabetic())?);
    let from = ARROWS.iter().find_map(|arrow| from.strip_suffix(arrow)).unwrap_or(from);
    Some([Square::from_algebraic(from).ok()?, Square::from_algebraic(to).ok()?])
}

/// Punctuation is ASCII, so the bytes of other characters can be asked about one by one.
#[inline]
fn split_before(text: &str, is_first: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| is_first(byte.into())).unwrap_or(text.len()))
}

/// Whether four integers may be fewer numbers, as in `1,5;2;7` and `"1,000","2,000"`.
fn may_be_fewer_numbers(all: &[Written<'_>], text: &str, columns: &Columns) -> bool {
    let [first, second, third, fourth] = all else { return false };
    if second.separator != fourth.separator {
        return true;
    }
    if third.separator == second.separator {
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
    let are_thousands = may_be_thousands(first, second) || may_be_thousands(third, fourth);
    third.gap == "," || are_decimals || are_thousands
}

/// Whether a square is written like `1,000`.
fn may_be_thousands(x: &Written<'_>, y: &Written<'_>) -> bool {
    y.gap == "," && y.token.len() == 3 && y.token.starts_with('0') && !x.token.starts_with('0')
}

impl Fault {
    fn in_part(part: &str, cause: impl Into<String>) -> Fault {
        Fault { part: Some(part.into()), cause: cause.into() }
    }

    pub fn at(self, line: &Line) -> Failure {
        Failure::at_line(line.number, self.part.as_deref().unwrap_or(&line.text), self.cause)
    }
}

impl<Cause: Into<String>> From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { part: None, cause: cause.into() }
    }
}

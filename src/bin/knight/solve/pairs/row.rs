//! One row, as people, spreadsheets and scripts write it.

use knight_distance::Square;

use super::cells::{is_punctuation, swallows_rows, tokens};
use super::columns::{Columns, Role};
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::Value;
use crate::place::{Place, to_point, to_square};
use crate::setting::Setting;

const EXPECTED: &str = "expected four integers or two squares";
const AMBIGUOUS: &str = "ambiguous: mixed separators, or a comma inside a number";

/// What may stand between the two squares. The dashes could be signs, so need names around them.
const ARROWS: [&str; 5] = ["to", "->", "→", "-", "–"];

#[derive(Clone, Copy)]
pub struct Row {
    pub ends: [Place; 2],
    pub ground: Option<Ground>,
}

/// One coordinate, and how it was written.
#[derive(Clone, Copy, Default)]
struct Coordinate<'a> {
    value: i64,
    /// Whether it is half of a name such as `e4`.
    named: bool,
    token: &'a str,
    /// The punctuation before it.
    gap: &'a str,
    /// The delimiter in that, and whether it is inside quotes.
    delimiter: Option<(char, bool)>,
}

/// The coordinates of a row so far.
struct Reading<'a> {
    text: &'a str,
    line: u64,
    setting: &'a Setting,
    found: [Coordinate<'a>; 4],
    count: usize,
}

/// The two squares of `a1h8` or `a1-h8`.
fn joined(token: &str) -> Option<[Square; 2]> {
    let (from, to) = token.split_at(token.rfind(|c: char| c.is_ascii_alphabetic())?);
    let from = ARROWS[1..].iter().find_map(|arrow| from.strip_suffix(arrow)).unwrap_or(from);
    Some([Square::from_algebraic(from).ok()?, Square::from_algebraic(to).ok()?])
}

/// Splits before the first character that is punctuation, or the first that is not.
fn split_before(text: &str, punctuation: bool) -> (&str, &str) {
    let at = text.bytes().position(|byte| is_punctuation(byte.into()) == punctuation);
    text.split_at(at.unwrap_or(text.len()))
}

impl Row {
    /// `None` for a line without content.
    pub fn parse(
        text: &str,
        line: u64,
        columns: &Columns,
        setting: &Setting,
    ) -> Result<Option<Row>, Failure> {
        if tokens(text).next().is_none() {
            return Ok(None);
        }
        let mut reading = Reading { text, line, setting, found: Default::default(), count: 0 };
        let ground = if columns.are_plain() {
            reading.line(columns).map(|()| None)?
        } else {
            reading.cells(columns)?
        };

        let (found, order) = (&reading.found, columns.order());
        // Names come whole, so the columns only say which of the two is the start.
        let order = if found.iter().any(|it| it.named) {
            [[0, 1, 2, 3], [2, 3, 0, 1]][usize::from(order[0] > order[2])]
        } else {
            order
        };
        let end = |x: usize, y: usize| {
            let (x, y) = (found[order[x]], found[order[y]]);
            let named = Place { point: (x.value, y.value), named: true, origin: setting.origin };
            let place = if x.named { Ok(named) } else { setting.origin.numbered(named.point) };
            place.map_err(|cause| reading.fault(cause))
        };
        Ok(Some(Row { ends: [end(0, 1)?, end(2, 3)?], ground }))
    }
}

impl<'a> Reading<'a> {
    fn fault(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::at_line(self.line, self.text, cause)
    }

    /// A row with other columns too: each cell holds just what its column says.
    fn cells(&mut self, columns: &Columns) -> Result<Option<Ground>, Failure> {
        let (cells, wanted) = (columns.split(self.text).cells, columns.roles.len());
        if cells.len() < wanted || cells[wanted..].iter().any(|cell| tokens(cell).next().is_some())
        {
            let fault = if cells.len() < wanted { "missing" } else { "extra" };
            return Err(self.fault(format!("{fault} value; there are {wanted} columns")));
        }
        let mut sides = [None; 2];
        for (&role, cell) in columns.roles.iter().zip(cells) {
            if role == Role::Text {
                swallows_rows(cell).then(|| self.fault("unclosed quote")).map_or(Ok(()), Err)?;
                continue;
            }
            let mut inner = Reading { found: Default::default(), count: 0, ..*self };
            inner.values(cell)?;
            let is_square = matches!(role, Role::From | Role::To);
            match (&inner.found[..inner.count], role) {
                ([], _) => return Err(self.fault("empty cell")),
                ([x, y], _) if is_square && could_be_thousands(x, y) => {
                    return Err(self.fault(AMBIGUOUS));
                }
                (&[x, y], _) if is_square => [x, y].into_iter().try_for_each(|it| self.push(it))?,
                ([side], Role::Side) => sides = [Some(side.value); 2],
                ([side], Role::Width) => sides[0] = Some(side.value),
                ([side], Role::Height) => sides[1] = Some(side.value),
                (&[only], _) if !is_square => self.push(only)?,
                _ if is_square => return Err(Failure::at_line(self.line, cell, "not one square")),
                _ => return Err(Failure::at_line(self.line, cell, "not an integer")),
            }
        }
        let ground = sides[0].zip(sides[1]).map(|(width, height)| Ground::sized(width, height));
        ground.transpose().map_err(|cause| self.fault(cause))
    }

    /// A row of two squares and nothing else, whose cells may hold one coordinate or two.
    fn line(&mut self, columns: &Columns) -> Result<(), Failure> {
        // A `#` in the place of a value is text, such as a spreadsheet's error.
        let (mut data, comment) = self
            .text
            .split_at(self.text.bytes().position(|it| it == b'#').unwrap_or(self.text.len()));
        if self.values(data).is_err() || self.count < 4 {
            let is_text = tokens(data).next().is_none() || !comment.starts_with("# ");
            data = if is_text { self.text } else { data };
            self.count = 0;
            self.values(data)?;
        }
        let [a, b, c, d] = &self.found;
        if self.count < 4 || (b.named && !a.named) {
            return Err(self.fault(format!("missing value; {EXPECTED}")));
        }
        if !a.gap.is_empty()
            && a.gap.contains('\t')
            && (b.gap.contains('\t') || c.gap.contains('\t'))
        {
            return Err(self.fault("empty cell"));
        }
        // Otherwise `1,5;2;7` and `"1,000",2,7` would pass as four integers.
        let in_pairs = c.delimiter != b.delimiter;
        let mixed = b.delimiter != d.delimiter || (in_pairs && c.gap == ",");
        // Two cells such as `1,5` are decimals where the header or the padding shows four.
        let delimiter =
            c.gap.chars().find(|&it| it != ' ' && it != '"').filter(|_| in_pairs && b.gap == ",");
        let decimals = delimiter.is_some_and(|delimiter| {
            let padding = data.rsplit(|it| !is_punctuation(it)).next().unwrap_or("");
            columns.roles.len() == 4 && columns.delimiter == Some(delimiter)
                || padding.matches(delimiter).count() == 2
        });
        let thousands = in_pairs && (could_be_thousands(a, b) || could_be_thousands(c, d));
        if !a.named && !c.named && (mixed || decimals || thousands) {
            return Err(self.fault(AMBIGUOUS));
        }
        Ok(())
    }

    /// Reads the values between punctuation.
    fn values(&mut self, mut rest: &'a str) -> Result<(), Failure> {
        let (mut quoted, mut brackets, mut after_dash) = (false, 0_u32, false);
        loop {
            let (gap, after) = split_before(rest, false);
            let (mut delimiter, mut delimiters, mut tabs) = (None, 0, 0);
            for character in gap.bytes().map(char::from) {
                match character {
                    '"' | '\'' => quoted = !quoted,
                    '(' | '[' => brackets += 1,
                    ')' | ']' => {
                        brackets = brackets
                            .checked_sub(1)
                            .ok_or_else(|| self.fault("unmatched bracket"))?;
                    }
                    '\t' => tabs += 1,
                    ' ' => {}
                    _ => (delimiter, delimiters) = (Some((character, quoted)), delimiters + 1),
                }
            }
            // Empty cells after the last value are a spreadsheet's padding.
            if after.is_empty() {
                return if quoted || brackets > 0 {
                    Err(self.fault("unclosed quote or bracket"))
                } else {
                    Ok(())
                };
            }
            let by_tabs = delimiters == 0 && tabs > 1 && self.count > 0;
            if delimiters > usize::from(self.count > 0)
                || by_tabs
                || gap.as_bytes().windows(2).any(|it| it == b"\"\"")
            {
                return Err(self.fault("empty cell"));
            }
            let token;
            (token, rest) = split_before(after, true);
            let written = Coordinate { value: 0, named: false, token, gap, delimiter };
            let arrow = || ARROWS.iter().position(|arrow| arrow.eq_ignore_ascii_case(token));
            let squares = match Value::parse(token) {
                Ok(Value::Integer(_)) if after_dash => return Err(self.fault(AMBIGUOUS)),
                Ok(Value::Integer(_))
                    if gap.trim_ascii_end().ends_with('(')
                        && rest.trim_ascii_start().starts_with(')') =>
                {
                    return Err(self.fault("ambiguous: a lone number in brackets may be negative"));
                }
                Ok(Value::Integer(value)) => {
                    self.push(Coordinate { value, ..written }).map(|()| [None; 2])?
                }
                Ok(Value::Name(square)) => [Some(square), None],
                Err(_) if self.count == 2 && arrow().is_some() && delimiters + tabs == 0 => {
                    after_dash = arrow() > Some(2) && !gap.contains(')');
                    [None; 2]
                }
                Err(cause) => match self.setting.letter(token) {
                    Some(place) => [to_square(place.point), None],
                    None => joined(token)
                        .ok_or_else(|| Failure::at_line(self.line, token, cause))?
                        .map(Some),
                },
            };
            for (x, y) in squares.into_iter().flatten().map(to_point) {
                self.push(Coordinate { value: x, named: true, ..written })?;
                self.push(Coordinate { value: y, named: true, gap: "", ..written })?;
            }
        }
    }

    fn push(&mut self, coordinate: Coordinate<'a>) -> Result<(), Failure> {
        if self.count == self.found.len() {
            return Err(self.fault(format!("extra value; {EXPECTED}")));
        }
        self.found[self.count] = coordinate;
        self.count += 1;
        Ok(())
    }
}

/// Whether a square is written like `1,000`.
fn could_be_thousands(x: &Coordinate<'_>, y: &Coordinate<'_>) -> bool {
    y.gap == "," && y.token.len() == 3 && y.token.starts_with('0') && !x.token.starts_with('0')
}

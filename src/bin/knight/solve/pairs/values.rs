//! The values in some text, and the punctuation between them.

use knight_distance::Square;

use super::cells::is_punctuation;
use crate::failure::Failure;
use crate::input::Value;
use crate::place::{to_point, to_square};
use crate::setting::Setting;

pub const EXPECTED: &str = "expected four integers or two squares";
pub const AMBIGUOUS: &str = "ambiguous: mixed separators, or a comma inside a number";

/// What may stand between the two squares.
pub const ARROWS: [&str; 4] = ["to", "->", "→", "-"];

/// Why a record is no row.
pub struct Fault {
    /// The text at fault, if not the whole record.
    part: Option<String>,
    cause: String,
}

/// One coordinate, and how it was written.
#[derive(Clone, Copy, Default)]
pub struct Coordinate<'a> {
    pub value: i64,
    /// Whether it is half of a name such as `e4`.
    pub is_named: bool,
    pub token: &'a str,
    /// The punctuation before it.
    pub gap: &'a str,
    /// The comma, semicolon or bar in that, and whether it is inside quotes.
    pub delimiter: Option<(char, bool)>,
}

/// Up to a row's coordinates, in the order in which they were written.
#[derive(Default)]
pub struct Coordinates<'a> {
    found: [Coordinate<'a>; 4],
    count: usize,
}

/// Which quotes and brackets are open.
#[derive(Default)]
struct Nesting {
    is_quoted: bool,
    brackets: u32,
}

impl Fault {
    pub fn in_part(part: &str, cause: impl Into<String>) -> Fault {
        Fault { part: Some(part.into()), cause: cause.into() }
    }

    pub fn at(self, line: u64, record: &str) -> Failure {
        Failure::at_line(line, self.part.as_deref().unwrap_or(record), self.cause)
    }
}

impl<Cause: Into<String>> From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { part: None, cause: cause.into() }
    }
}

/// How many coordinates a token surely holds: it is a number, or a square of the chessboard.
/// Beyond the chessboard, `x1` and `V2` are far likelier to be names of columns.
pub fn coordinates(token: &str) -> usize {
    match Value::parse(token) {
        Ok(Value::Integer(_)) => 1,
        Ok(Value::Name(square)) if square.x < 8 => 2,
        _ => 0,
    }
}

impl<'a> Coordinates<'a> {
    /// Adds the coordinates in text of plain form, and returns them.
    pub fn read(&mut self, text: &'a str, setting: &Setting) -> Result<&[Coordinate<'a>], Fault> {
        let (start, mut nesting, mut rest) = (self.count, Nesting::default(), text);
        loop {
            let (gap, after) = split_before(rest, |it| !is_punctuation(it));
            let (delimiter, cell_ends) = nesting.cross(gap)?;
            // Empty cells after the last value are a spreadsheet's padding.
            if after.is_empty() {
                return nesting.finish().map(|()| &self.found[start..self.count]);
            }
            if cell_ends > usize::from(self.count > start) {
                return Err("empty cell".into());
            }
            let token;
            (token, rest) = split_before(after, is_punctuation);
            let written = Coordinate { value: 0, is_named: false, token, gap, delimiter };
            let is_arrow = self.count == start + 2
                && ARROWS.iter().any(|arrow| arrow.eq_ignore_ascii_case(token))
                && cell_ends == 0
                && !gap.contains('\t');
            if is_arrow {
                check_arrow(written, rest)?;
            } else {
                self.read_token(written, rest, setting)?;
            }
        }
    }

    #[inline]
    fn read_token(
        &mut self,
        written: Coordinate<'a>,
        after: &str,
        setting: &Setting,
    ) -> Result<(), Fault> {
        let Coordinate { token, gap, .. } = written;
        let squares = match Value::parse(token) {
            Ok(Value::Integer(_))
                if after.trim_ascii_start().starts_with(')')
                    && gap.trim_ascii_end().ends_with('(') =>
            {
                return Err("ambiguous: a lone number in brackets may be negative".into());
            }
            Ok(Value::Integer(value)) => return self.push(Coordinate { value, ..written }),
            Ok(Value::Name(square)) => [Some(square), None],
            Err(cause) => match setting.letter(token) {
                Some(place) => [to_square(place.point), None],
                None => joined(token).ok_or_else(|| Fault::in_part(token, cause))?.map(Some),
            },
        };
        for (x, y) in squares.into_iter().flatten().map(to_point) {
            self.push(Coordinate { value: x, is_named: true, ..written })?;
            self.push(Coordinate { value: y, is_named: true, gap: "", ..written })?;
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, coordinate: Coordinate<'a>) -> Result<(), Fault> {
        *self.found.get_mut(self.count).ok_or_else(|| format!("extra value; {EXPECTED}"))? =
            coordinate;
        self.count += 1;
        Ok(())
    }

    pub fn as_slice(&self) -> &[Coordinate<'a>] {
        &self.found[..self.count]
    }
}

impl Nesting {
    /// Passes a run of punctuation, and returns its last delimiter, and how many cells end in it.
    #[inline]
    fn cross(&mut self, gap: &str) -> Result<(Option<(char, bool)>, usize), Fault> {
        let (mut last, mut count) = (None, 0);
        for character in gap.bytes().map(char::from) {
            match character {
                '"' | '\'' => self.is_quoted = !self.is_quoted,
                '(' | '[' => self.brackets += 1,
                ')' | ']' => {
                    self.brackets = self.brackets.checked_sub(1).ok_or("unmatched bracket")?;
                }
                ' ' | '\t' => {}
                _ => (last, count) = (Some((character, self.is_quoted)), count + 1),
            }
        }
        // Two quotes together are a whole cell.
        let has_empty_quotes = gap.as_bytes().windows(2).any(|pair| pair == b"\"\"");
        Ok((last, count + 2 * usize::from(has_empty_quotes)))
    }

    fn finish(self) -> Result<(), Fault> {
        if self.is_quoted || self.brackets > 0 {
            Err("unclosed quote or bracket".into())
        } else {
            Ok(())
        }
    }
}

/// A dash between two bare numbers, as in `1 2 - 7 9`, may be a sign.
fn check_arrow(arrow: Coordinate<'_>, after: &str) -> Result<(), Fault> {
    let next = split_before(after.trim_start_matches(is_punctuation), is_punctuation).0;
    let may_be_a_sign = arrow.token == "-" && !arrow.gap.contains(')') && coordinates(next) == 1;
    if may_be_a_sign { Err(AMBIGUOUS.into()) } else { Ok(()) }
}

/// The two squares of `a1h8` or `a1-h8`.
fn joined(token: &str) -> Option<[Square; 2]> {
    let (from, to) = token.split_at(token.rfind(|c: char| c.is_ascii_alphabetic())?);
    let from = ARROWS[1..].iter().find_map(|arrow| from.strip_suffix(arrow)).unwrap_or(from);
    Some([Square::from_algebraic(from).ok()?, Square::from_algebraic(to).ok()?])
}

/// Punctuation is ASCII, so the bytes of other characters can be asked about one by one.
#[inline]
fn split_before(text: &str, is_first: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| is_first(byte.into())).unwrap_or(text.len()))
}

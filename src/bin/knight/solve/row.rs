//! One line of `pairs`, as people, spreadsheets and scripts write it.

use crate::failure::Failure;
use crate::ground::Place;
use crate::input::Value;

const EXPECTED: &str = "expected four integers or two squares";

pub enum Row {
    /// In the order of the file's columns.
    Integers([i64; 4]),
    Places([Place; 2]),
}

/// What stands before a value, as far as it could change the meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Gap {
    /// A comma or a semicolon, and whether it is inside quotes.
    delimiter: Option<(char, bool)>,
    /// A comma and nothing else, as in a decimal or between thousands.
    bare_comma: bool,
}

/// Which quotes and brackets are open.
#[derive(Default)]
struct Nesting {
    quoted: bool,
    brackets: u32,
}

/// Whether a character stands between values.
pub fn is_punctuation(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"' | '\'' | '(' | ')' | '[' | ']')
}

/// The runs of characters between punctuation.
pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_punctuation).filter(|token| !token.is_empty())
}

impl Nesting {
    /// Reads a run of punctuation, and counts its delimiters.
    fn cross(&mut self, punctuation: &str) -> Result<(Gap, usize), &'static str> {
        let (mut delimiter, mut count) = (None, 0);
        for character in punctuation.chars() {
            match character {
                '"' | '\'' => self.quoted = !self.quoted,
                '(' | '[' => self.brackets += 1,
                ')' | ']' => {
                    self.brackets = self.brackets.checked_sub(1).ok_or("unmatched bracket")?;
                }
                ',' | ';' => (delimiter, count) = (Some((character, self.quoted)), count + 1),
                _ => {}
            }
        }
        Ok((Gap { delimiter, bare_comma: punctuation == "," }, count))
    }
}

impl Row {
    /// `None` for a line without values.
    pub fn parse(text: &str, line: u64) -> Result<Option<Row>, Failure> {
        let fault = |cause: &str| Failure::at_line(line, text, cause);
        let mut values = [Value::Integer(0); 4];
        let mut gaps = [Gap { delimiter: None, bare_comma: false }; 4];
        let (mut count, mut nesting, mut rest) = (0, Nesting::default(), text);
        loop {
            let (punctuation, after) =
                rest.split_at(rest.find(|c| !is_punctuation(c)).unwrap_or(rest.len()));
            let (gap, delimiters) = nesting.cross(punctuation).map_err(fault)?;
            // Empty cells after the last value are a spreadsheet's padding.
            if after.is_empty() {
                break;
            }
            if delimiters > usize::from(count > 0) {
                return Err(fault("empty cell"));
            }
            let token;
            (token, rest) = after.split_at(after.find(is_punctuation).unwrap_or(after.len()));
            let value =
                Value::parse(token).map_err(|cause| Failure::at_line(line, token, cause))?;
            if count == values.len() {
                return Err(fault(&format!("extra value; {EXPECTED}")));
            }
            let bracketed =
                punctuation.trim_end().ends_with('(') && rest.trim_start().starts_with(')');
            if bracketed && matches!(value, Value::Integer(_)) {
                return Err(fault("ambiguous: a lone number in brackets may be negative"));
            }
            (values[count], gaps[count]) = (value, gap);
            count += 1;
        }
        if nesting.quoted || nesting.brackets > 0 {
            return Err(fault("unclosed quote or bracket"));
        }
        Row::assemble(&values[..count], gaps).map_err(|cause| fault(&cause))
    }

    fn assemble(
        values: &[Value],
        [_, first, middle, last]: [Gap; 4],
    ) -> Result<Option<Row>, String> {
        use Value::{Integer, Name};
        let places = match *values {
            [] => return Ok(None),
            [Integer(a), Integer(b), Integer(c), Integer(d)] => {
                // Otherwise `1,5;2;7` and `"1,000",2,7` would pass as four integers.
                let odd_comma = middle.bare_comma && middle.delimiter != first.delimiter;
                if first.delimiter != last.delimiter || odd_comma {
                    return Err("ambiguous: mixed separators, or a comma inside a number".into());
                }
                return Ok(Some(Row::Integers([a, b, c, d])));
            }
            [Name(from), Name(to)] => [Place::named(from), Place::named(to)],
            [Name(from), Integer(x), Integer(y)] => [Place::named(from), Place::numbered((x, y))],
            [Integer(x), Integer(y), Name(to)] => [Place::numbered((x, y)), Place::named(to)],
            _ => {
                let coordinates: u32 = values.iter().copied().map(Value::coordinates).sum();
                let fault = if coordinates < 4 { "missing" } else { "extra" };
                return Err(format!("{fault} value; {EXPECTED}"));
            }
        };
        Ok(Some(Row::Places(places)))
    }
}

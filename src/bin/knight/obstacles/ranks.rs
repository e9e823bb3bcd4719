//! The ranks in one line of a grid, and what their cells stand for.

use crate::failure::Excerpt;
use crate::input::cells::{self, unquoted};

/// What a cell is read as, unless it is a letter.
pub const BLOCKED: u8 = b'#';
pub const FREE: u8 = b'.';
/// A number that stands for no square. It may yet turn out to be a rank's label.
pub const NUMBER: u8 = b'0';

pub const BLANKS_MAY_BE_SQUARES: &str =
    "spaces or empty cells may stand for free squares; write . for each free square";

pub struct Rank<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
    /// `None` if there is a cell for each character.
    pub delimiter: Option<char>,
}

impl<'a> Rank<'a> {
    /// A line is one rank, unless it is in the brackets of a list of lists. `blocked` is the
    /// value of `--blocked`, whose characters are cells and never punctuation.
    pub fn all_in(line: &'a str, blocked: &str) -> Vec<Rank<'a>> {
        let is_bracket = |it: char| "[]{}".contains(it) && !blocked.contains(it);
        if !line.trim().starts_with(is_bracket) && !line.trim().ends_with(is_bracket) {
            return vec![Rank::new(line, blocked)];
        }
        let lists = line.split(is_bracket).map(|list| list.trim_matches([' ', '\t', ',', ';']));
        lists.filter(|list| !list.is_empty()).map(|list| Rank::new(list, blocked)).collect()
    }

    fn new(text: &'a str, blocked: &str) -> Rank<'a> {
        let delimiter = cells::delimiter(text);
        let mut cells: Vec<&str> = if blocked.contains(delimiter) {
            text.split_whitespace().collect()
        } else {
            cells::filled(text, delimiter).into_iter().map(unquoted).collect()
        };
        // With no delimiter there is a cell for each character, even beside labels: `8 ..#.`
        let is_digits = |cell: &str| cell.bytes().all(|it| it.is_ascii_digit());
        let is_a_run = |cell: &str| cell.len() > 2 && (is_digits(cell) || number(cell).is_none());
        let at = match cells[..] {
            [_] => 0,
            [label, run] | [label, run, _]
                if delimiter == ' ' && is_digits(label) && is_a_run(run) =>
            {
                1
            }
            _ => return Rank { text, cells, delimiter: Some(delimiter) },
        };
        let characters = cells[at].split_inclusive(|_| true);
        cells.splice(at..=at, characters);
        Rank { text, cells, delimiter: None }
    }

    /// Where the spaces are, as in ` x x x`. Those among numbers are surely no squares.
    pub fn spacing(&self) -> Option<String> {
        let may_be_squares =
            self.delimiter.is_none_or(|it| it == ' ') && !self.text.contains(char::is_numeric);
        let blank_or_not = |character| if character == ' ' { ' ' } else { 'x' };
        may_be_squares.then(|| self.text.trim_end().chars().map(blank_or_not).collect())
    }
}

/// A cell's value, if it is a number such as `1`, `1.0` or `1.000000e+00`.
pub fn number(cell: &str) -> Option<f64> {
    cell.contains(|it: char| it.is_ascii_digit()).then(|| cell.parse().ok())?
}

/// [`BLOCKED`], [`FREE`], [`NUMBER`] or a letter, or else what is wrong with the cell.
#[inline]
pub fn read_cell(cell: &str, blocked: Option<&str>) -> Result<u8, String> {
    let fault = |cause| Err(format!("{} {cause}", Excerpt(cell)));
    let character = match cell.parse::<char>().map_err(|_| number(cell)) {
        _ if cell.is_empty() || cell == " " => return Err(BLANKS_MAY_BE_SQUARES.into()),
        Ok(character) => character,
        Err(None) => return fault("is not one square; write one character in each cell"),
        // A number that is one digit is written as that.
        Err(Some(value)) => match value.to_string().parse() {
            Ok(digit) => digit,
            Err(_) => return Ok(NUMBER),
        },
    };
    match (u8::try_from(character), blocked) {
        _ if blocked.map_or(character == '#', |it| it.contains(character)) => Ok(BLOCKED),
        (Ok(cell @ (FREE | b'A'..=b'Z' | b'a'..=b'z')), _) => Ok(cell),
        _ if character.is_control() || character == '\u{FFFD}' => {
            fault("is not a visible character")
        }
        (_, Some(_)) => Ok(FREE),
        (Ok(b'0'..=b'9'), None) => Ok(NUMBER),
        (_, None) => fault("is neither # nor .; name the characters that block with --blocked"),
    }
}

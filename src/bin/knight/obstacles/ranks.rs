//! One rank of a grid, and what its cells stand for.

use crate::failure::Excerpt;
use crate::input::cells::{self, unquoted};

/// What a cell is read as. A free square keeps its character, or a byte from it.
pub const BLOCKED: u8 = 0;
/// A number that stands for no square. It may yet turn out to be a rank's label.
pub const NUMBER: u8 = 1;

pub const BLANKS_MAY_BE_SQUARES: &str =
    "spaces or empty cells may stand for free squares; write . for each free square";

pub struct Rank<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
    /// `None` if there is a cell for each character.
    pub delimiter: Option<char>,
}

impl<'a> Rank<'a> {
    /// `blocked` is the value of `--blocked`, whose characters are cells and never punctuation.
    pub fn new(text: &'a str, blocked: &str) -> Rank<'a> {
        let inside = cells::unframed(text);
        let text = if inside.contains('|') || blocked.contains('|') { text } else { inside };
        let delimiter = cells::delimiter(text);
        let mut cells: Vec<&str> = if blocked.contains(delimiter) {
            text.split_whitespace().collect()
        } else {
            cells::filled(text, delimiter).into_iter().map(unquoted).collect()
        };
        // With no delimiter there is a cell for each character, even beside labels: `8 ..#.`
        let at = match cells[..] {
            [_] => 0,
            [label, run] | [label, run, _]
                if delimiter == ' ' && is_digits(label) && run.len() > 2 && is_a_run(run) =>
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

fn is_digits(cell: &str) -> bool {
    cell.bytes().all(|it| it.is_ascii_digit())
}

/// Whether a cell is several squares, as `..#` and `010` are and `1.0` is not.
pub fn is_a_run(cell: &str) -> bool {
    cell.chars().count() > 1 && (is_digits(cell) || number(cell).is_none())
}

/// A cell's value, if it is a number such as `1`, `1.0` or `1.000000e+00`.
pub fn number(cell: &str) -> Option<f64> {
    cell.contains(|it: char| it.is_ascii_digit()).then(|| cell.parse().ok())?
}

/// [`BLOCKED`], [`NUMBER`] or a free square's byte, or else what is wrong with the cell.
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
    match character {
        _ if blocked.map_or(character == '#', |it| it.contains(character)) => Ok(BLOCKED),
        _ if character.is_control() || character == '\u{FFFD}' => {
            fault("is not a visible character")
        }
        '0'..='9' if blocked.is_none() => Ok(NUMBER),
        // Beyond ASCII, seven bits are enough to tell a frame's character from a square's.
        _ => Ok(u32::from(character).to_le_bytes()[0] | u8::from(!character.is_ascii()) << 7),
    }
}

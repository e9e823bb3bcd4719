//! One rank of a grid, split into its cells.

use crate::input::cells::{self, unquoted};

pub const BLANKS: &str = "spaces or empty cells may be free squares or holes; write . or # in each";

pub struct Rank<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
    /// `None` if there is a cell for each character.
    pub delimiter: Option<char>,
}

impl<'a> Rank<'a> {
    /// The characters of `squares`, which options name, are cells and never punctuation.
    pub fn new(text: &'a str, squares: &str) -> Rank<'a> {
        let inside = cells::unframed(text);
        let text = if inside.contains('|') || squares.contains('|') { text } else { inside };
        let delimiter = cells::delimiter(text);
        let mut cells: Vec<&str> = if squares.contains(delimiter) {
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

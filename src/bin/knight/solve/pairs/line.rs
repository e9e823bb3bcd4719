//! What a line is, apart from a row or a header.

use super::cells::{is_punctuation, tokens};
use super::columns::{Columns, Role};
use super::values::{ARROWS, coordinates};
use crate::input::{Value, plain, plain_text};

/// What programs write where a value is missing.
const MISSING: [&str; 9] = ["na", "n/a", "nan", "null", "none", "nil", "inf", "-", "?"];

/// What rules are drawn with.
const STROKES: [char; 8] = ['-', '=', '_', '*', '~', '─', '━', '═'];

/// Whether a line has nothing but punctuation, as a spreadsheet's empty row has.
pub fn is_blank(text: &str) -> bool {
    text.chars().map(plain).all(is_punctuation)
}

/// Whether a line is a rule, as under a header. Among commas, `--` is a missing value.
pub fn is_rule(text: &str) -> bool {
    let shortest = match () {
        () if text.contains([',', ';']) => 3,
        () if text.contains('|') => 1,
        () => 2,
    };
    let has_stroke =
        STROKES.iter().any(|stroke| text.contains(&stroke.to_string().repeat(shortest)));
    has_stroke && !text.contains(char::is_alphanumeric)
}

/// The text of a line after the `#` that it starts with.
pub fn comment(text: &str) -> Option<&str> {
    let is_hash = |character| plain(character) == '#';
    Some(text.trim_start().strip_prefix(is_hash)?.trim_start_matches(is_hash))
}

/// Whether the `#` that starts a line is a spreadsheet's error, such as `#N/A`, `#WERT!` or
/// `#NV`. Taking that for a comment would drop its row.
pub fn starts_with_an_error(text: &str) -> bool {
    let is_error = |token: &str| {
        let name = token.strip_prefix('#').unwrap_or("");
        !name.is_empty() && !name.contains(char::is_lowercase) && coordinates(name) == 0
    };
    let text = plain_text(text);
    let mut tokens = tokens(&text);
    let Some(first) = tokens.next().filter(|&first| is_error(first)) else { return false };
    // An error of no known form must have the rest of a row after it.
    let values = tokens.filter(|token| !is_error(token)).map(coordinates);
    first == "#N/A" || first.ends_with(['!', '?']) || values.sum::<usize>() >= 2
}

/// Whether a line has a row's cells, and a value where a coordinate belongs.
pub fn has_a_rows_cells(text: &str, columns: &Columns) -> bool {
    if !columns.are_plain() {
        return columns.values_in_place(text).is_some_and(|values| values > 0);
    }
    let text = plain_text(text);
    let delimiter = ['|', '\t', ';', ','].into_iter().find(|&delimiter| text.contains(delimiter));
    let cells: Vec<&str> = match delimiter {
        Some(delimiter) => text.trim_matches('|').split(delimiter).map(str::trim).collect(),
        None => text.split_whitespace().collect(),
    };
    let is_value = |cell: &str, size| coordinates(cell.trim_matches('"')) == size;
    match cells[..] {
        [from, to] => is_value(from, 2) || is_value(to, 2),
        [from, arrow, to] if ARROWS.contains(&arrow) => is_value(from, 2) || is_value(to, 2),
        // Four words may as well be a sentence, which `is_prose` judges.
        [_, _, _, _] if delimiter.is_some() => cells.iter().any(|cell| is_value(cell, 1)),
        _ => false,
    }
}

/// Whether a line has a word for every coordinate, as a row of units under a header has.
pub fn is_units(text: &str, columns: &Columns) -> bool {
    let is_word = |cell: &str| {
        let cell = plain_text(cell);
        let cell = cell.trim_matches(is_punctuation);
        cell.starts_with(char::is_alphabetic)
            && !cell.contains(char::is_numeric)
            && !is_missing(cell)
    };
    let cells = columns.split(text).cells;
    let mut in_columns = columns.roles.iter().zip(&cells);
    cells.len() == columns.roles.len()
        && in_columns.all(|(&role, cell)| role == Role::Text || is_word(cell))
}

fn is_missing(token: &str) -> bool {
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(token))
}

/// Whether a line reads as prose, and not as a mistyped row.
pub fn is_prose(text: &str) -> bool {
    let text = plain_text(text);
    let tokens: Vec<&str> = tokens(&text).collect();
    let is_mostly_missing =
        2 * tokens.iter().filter(|token| is_missing(token)).count() > tokens.len();
    let is_one_word_repeated = tokens.len() > 1 && tokens.iter().all(|token| *token == tokens[0]);
    let is_binary =
        text.contains(|character: char| character.is_control() && !character.is_whitespace());
    let is_among_cells = text.contains([',', ';', '\t', '|']) && !text.contains(char::is_lowercase);
    let is_error =
        tokens.first().is_some_and(|&it| it == "#N/A" || (is_among_cells && it.starts_with('#')));
    !(is_mostly_missing || is_one_word_repeated || is_binary || is_error)
        && Tally::of(&tokens).is_prose()
}

/// The words and the numbers of a line.
#[derive(Default)]
struct Tally {
    words: usize,
    /// Tokens that are values, or damaged ones.
    values: usize,
    /// All that could be coordinates, those inside words too.
    coordinates: usize,
    /// The most coordinates that stand side by side.
    longest_run: usize,
}

impl Tally {
    fn of(tokens: &[&str]) -> Tally {
        let (mut tally, mut run) = (Tally::default(), 0);
        for token in tokens.iter().filter(|token| !is_date_or_time(token)) {
            let before_digits = token.chars().take_while(|character| !character.is_numeric());
            let letters = before_digits.filter(|character| character.is_alphabetic()).count();
            let coordinates = coordinates_within(token);
            // `Sheet1` is a word, and `x=1` a value.
            let is_value = coordinates > 0 && letters < 3;
            run = if is_value { run + coordinates } else { 0 };
            tally.words += usize::from(!is_value && letters > 1);
            tally.values += usize::from(is_value);
            tally.coordinates += coordinates;
            tally.longest_run = tally.longest_run.max(run);
        }
        tally
    }

    fn is_prose(&self) -> bool {
        let holds_a_query = self.coordinates >= 4 || self.longest_run >= 3;
        let is_numbered_title = self.words > 0 && self.coordinates == 1;
        !holds_a_query && (self.coordinates == 0 || self.words > self.values || is_numbered_title)
    }
}

fn is_date_or_time(token: &str) -> bool {
    let is_marked = token.matches(['-', '/', '.']).count() > 1 || token.contains(':');
    is_marked && token.starts_with(char::is_numeric)
}

/// Two for a square, and otherwise the numbers in a token. `8x8` and `1.5` are one each.
fn coordinates_within(token: &str) -> usize {
    if let Ok(Value::Name(_)) = Value::parse(token) {
        return 2;
    }
    let pieces =
        token.split(|character: char| !character.is_numeric() && !matches!(character, '.' | 'x'));
    pieces.filter(|piece| piece.contains(char::is_numeric)).count()
}

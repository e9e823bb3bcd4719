//! A record's cells, with CSV's quoting. It is split as it is written: a full-width comma or
//! a curly quote inside a cell stays text.

use crate::input::plain;

/// The delimiters, those that text is least likely to hold first. A space stands for any blanks.
pub const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', ' '];

pub struct Cells<'a> {
    /// Trimmed, and still in their quotes.
    pub cells: Vec<&'a str>,
    /// Whether the last cell's quote is still open.
    pub is_open: bool,
}

/// Whether a character in plain form stands between values.
#[inline]
pub fn is_punctuation(character: char) -> bool {
    matches!(character, '|' | '\t' | ';' | ',' | ' ' | '"' | '\'' | '(' | ')' | '[' | ']')
}

/// The runs of characters between punctuation.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|token| !token.is_empty())
}

/// A line without the bars on either side that a Markdown table has.
pub fn unframed(text: &str) -> &str {
    let is_bar = |character| plain(character) == '|';
    text.trim().strip_prefix(is_bar).map_or(text, |rest| rest.strip_suffix(is_bar).unwrap_or(rest))
}

/// Splits a record that should have `count` cells, or `None` for a header. From the last
/// cell on, a `#` outside quotes starts a comment.
pub fn split(text: &str, delimiter: char, count: Option<usize>) -> Cells<'_> {
    // The delimiter's other forms, such as `，`, count only in a line that is short of it.
    let is_short =
        !text.is_ascii() && text.matches(delimiter).count() + 1 < count.unwrap_or(usize::MAX);
    let is_delimiter = |character: char| match delimiter {
        ' ' if is_short => character.is_whitespace() && character != '\n',
        ' ' => matches!(character, ' ' | '\t'),
        _ => character == delimiter || (is_short && plain(character) == delimiter),
    };
    let (mut cells, mut rest) = (Vec::with_capacity(8), unframed(text));
    loop {
        rest = rest.trim_start_matches(|it: char| {
            it.is_whitespace() && (delimiter == ' ' || !is_delimiter(it))
        });
        let Some(quoted) = quoted_length(rest) else {
            cells.push(rest);
            return Cells { cells, is_open: true };
        };
        let may_end = count.is_some_and(|count| cells.len() + 1 >= count);
        let is_end = |&(_, character): &(usize, char)| {
            is_delimiter(character) || (may_end && character == '#')
        };
        let end = rest[quoted..].char_indices().find(is_end).map(|(at, it)| (quoted + at, it));
        let cell = rest[..end.map_or(rest.len(), |(at, _)| at)].trim_end();
        // Blanks make no empty cell.
        cells.extend((delimiter != ' ' || !cell.is_empty()).then_some(cell));
        match end {
            None | Some((_, '#')) => return Cells { cells, is_open: false },
            Some((at, character)) => rest = &rest[at + character.len_utf8()..],
        }
    }
}

/// The bytes of the quotation that a cell starts with: 0 if there is none, and `None` if it
/// is not closed. Only CSV's own quote can run over lines, so a curly one that is left
/// open is text.
fn quoted_length(cell: &str) -> Option<usize> {
    let mut characters = cell.char_indices().peekable();
    match characters.next() {
        Some((_, '"')) => {
            while let Some((at, character)) = characters.next() {
                // A doubled quote stands for one.
                if character == '"' && characters.next_if(|&(_, next)| next == '"').is_none() {
                    return Some(at + 1);
                }
            }
            None
        }
        Some((_, opening)) if plain(opening) == '"' => {
            let mut line = characters.take_while(|&(_, character)| character != '\n');
            let closing = line.find(|&(_, character)| plain(character) == '"');
            Some(closing.map_or(0, |(at, character)| at + character.len_utf8()))
        }
        _ => Some(0),
    }
}

/// Whether a cell of several lines has text after its quote: two stray quotes, with rows between.
pub fn swallows_rows(cell: &str) -> bool {
    cell.contains('\n') && quoted_length(cell) != Some(cell.len())
}

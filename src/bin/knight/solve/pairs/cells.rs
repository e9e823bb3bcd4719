//! A record's cells, with CSV's quoting.

/// The delimiters, those that text is least likely to hold first. A space stands for any blanks.
pub const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', ' '];

#[derive(Default)]
pub struct Cells<'a> {
    /// Trimmed, and still in their quotes.
    pub cells: Vec<&'a str>,
    /// Whether the last cell's quote is still open.
    pub open: bool,
}

/// Whether a character stands between values.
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
    text.trim_ascii().strip_prefix('|').map_or(text, |rest| rest.strip_suffix('|').unwrap_or(rest))
}

/// Whether this is the line under a Markdown table's header.
pub fn is_rule(text: &str) -> bool {
    text.contains('|') && text.contains('-') && text.chars().all(|c| "|-: ".contains(c))
}

/// Splits a record. From the cell numbered `last` on, a `#` outside quotes starts a comment.
pub fn split(text: &str, delimiter: char, last: usize) -> Cells<'_> {
    let (mut cells, mut start, mut end) = (Vec::with_capacity(8), 0, text.len());
    // Only a quote that starts a cell makes it a quoted one.
    let (mut fresh, mut quoted, mut open) = (true, false, false);
    for (at, character) in text.char_indices() {
        let blank = matches!(character, ' ' | '\t');
        if character == '"' && (fresh || quoted) {
            (quoted, open) = (true, !open);
        } else if open {
            continue;
        } else if character == delimiter || (blank && delimiter == ' ') {
            cells.extend((!fresh || delimiter != ' ').then(|| text[start..at].trim_ascii()));
            (start, fresh, quoted) = (at + 1, true, false);
            continue;
        } else if character == '#' && cells.len() >= last {
            end = at;
            break;
        } else if !blank {
            quoted = false;
        }
        fresh &= blank;
    }
    cells.extend((!fresh || delimiter != ' ').then(|| text[start..end].trim_ascii()));
    Cells { cells, open }
}

/// Whether a cell of several lines has text after its quote: two stray quotes, with rows between.
pub fn swallows_rows(cell: &str) -> bool {
    let inside = || cell.strip_prefix('"')?.strip_suffix('"');
    cell.contains('\n') && inside().is_none_or(|text| text.replace("\"\"", "").contains('"'))
}

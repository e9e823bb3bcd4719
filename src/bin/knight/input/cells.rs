//! The cells of a line, with CSV's quoting. Rows and grids share this splitter.

/// The delimiters, those that text is least likely to hold first. A space stands for any blanks.
pub const DELIMITERS: [char; 9] = ['|', '｜', '\t', ';', '；', ',', '，', '、', ' '];

/// Whether a character in ASCII form stands between values.
#[inline]
pub fn is_punctuation(character: char) -> bool {
    matches!(character, '|' | '\t' | ';' | ',' | ' ' | '"' | '\'')
        || matches!(character, '(' | ')' | '[' | ']' | '{' | '}')
}

/// The delimiter that a line has most of outside quotes, or else a space.
pub fn delimiter(text: &str) -> char {
    let mut counts = [0; DELIMITERS.len()];
    let unquoted = text.trim().split('"').step_by(2).flat_map(str::chars);
    for character in unquoted.filter(|&it| it != ' ') {
        if let Some(at) = DELIMITERS.iter().position(|&it| it == character) {
            counts[at] += 1;
        }
    }
    // Of equals, `max_by_key` takes the last.
    let most = DELIMITERS.into_iter().zip(counts).rev().max_by_key(|&(_, count)| count);
    most.filter(|&(_, count)| count > 0).map_or(' ', |(delimiter, _)| delimiter)
}

/// A line without the bars on either side that a Markdown table has.
pub fn unframed(text: &str) -> &str {
    text.trim().strip_prefix('|').map_or(text, |rest| rest.strip_suffix('|').unwrap_or(rest))
}

/// A cell without its quotes.
pub fn unquoted(cell: &str) -> &str {
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(cell, str::trim)
}

pub fn unbracketed(text: &str) -> &str {
    let inside = |(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close);
    [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find_map(inside).map_or(text, str::trim)
}

/// What follows the `# ` of a comment, or the `## ` of a heading.
pub fn after_hashes(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')
}

/// Whether a line is drawn with strokes, as `---` and `|:-|:-|` are. A shorter stroke, as in
/// `-,-`, may stand for a missing value.
pub fn is_rule(text: &str) -> bool {
    let strokes = ["---", "===", "___", "***", "~~~", "```", "───", "═══", "|-", "|:"];
    !text.contains(char::is_alphanumeric) && strokes.iter().any(|stroke| text.contains(stroke))
}

/// The cells of a line, trimmed and still in their quotes, or `None` if a quote is not closed.
///
/// From the cell numbered `last` on, a `#` outside quotes starts a comment.
pub fn split(text: &str, delimiter: char, last: usize) -> Option<Vec<&str>> {
    let is_delimiter = |it: char| it == delimiter || (delimiter == ' ' && it.is_whitespace());
    let is_padding = |it: char| it.is_whitespace() && (delimiter == ' ' || it != delimiter);
    let (mut cells, mut rest) = (Vec::with_capacity(8), unframed(text));
    loop {
        rest = rest.trim_start_matches(is_padding);
        let quoted = quoted_length(rest)?;
        let is_end = |it: char| is_delimiter(it) || (it == '#' && cells.len() >= last);
        let (cell, after) =
            rest.split_at(rest[quoted..].find(is_end).map_or(rest.len(), |at| quoted + at));
        let cell = cell.trim_end();
        // Text after a quote of several lines shows two stray quotes, with rows between them.
        if cell.len() > quoted && cell[..quoted].contains('\n') {
            return None;
        }
        // Blanks make no empty cell.
        if delimiter != ' ' || !cell.is_empty() {
            cells.push(cell);
        }
        match after.strip_prefix(is_delimiter) {
            Some(next) => rest = next,
            None => return Some(cells),
        }
    }
}

/// The cells of a line, less the empty ones that a spreadsheet pads it with.
pub fn filled(text: &str, delimiter: char) -> Vec<&str> {
    let mut cells = split(text, delimiter, usize::MAX).unwrap_or_else(|| vec![text]);
    while cells.last().is_some_and(|last| unquoted(last).is_empty()) {
        cells.pop();
    }
    cells
}

/// The bytes of the quotation that a cell starts with: 0 if there is none, and `None` if it
/// is not closed.
fn quoted_length(cell: &str) -> Option<usize> {
    let mut length = 0;
    // A doubled quote stands for one, which is the same as two quotations in a row.
    while let Some(inside) = cell[length..].strip_prefix('"') {
        length += inside.find('"')? + 2;
    }
    Some(length)
}

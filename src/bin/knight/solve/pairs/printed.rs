//! A table that is lined up with spaces, as pandas or a database prints one. A value belongs to the
//! name above it, so a name or a cell may hold a space, and a cell may be empty.

use std::ops::Range;

/// Where a word lies in its line, in characters.
type Span = Range<usize>;

#[derive(Clone)]
pub struct Layout {
    /// Where each column's name lies in the header. An index has none, and lies where its cells do.
    names: Vec<Span>,
    has_joined_words: bool,
}

/// The bytes from the start of one part of a line to the start of a later one.
fn offset(from: &str, to: &str) -> usize {
    to.as_ptr().addr() - from.as_ptr().addr()
}

/// The words are parts of the line, in order.
fn spans(line: &str, words: &[&str]) -> Vec<Span> {
    let start = |word: &str| line[..offset(line, word)].chars().count();
    words.iter().map(|word| start(word)..start(word) + word.chars().count()).collect()
}

fn text<'a>(line: &'a str, span: &Span) -> &'a str {
    let byte = |at| line.char_indices().nth(at).map_or(line.len(), |it| it.0);
    line[byte(span.start)..byte(span.end)].trim()
}

fn overlap(a: &Span, b: &Span) -> bool {
    a.start < b.end && b.start < a.end
}

/// The spaces between the first two.
fn gap(spans: &[Span]) -> usize {
    spans[1].start - spans[0].end
}

impl Layout {
    /// The layout and its names, from the words of the header and of the first row.
    pub fn new<'a>(
        header: &'a str,
        words: &[&str],
        row: &str,
        cells: &[&str],
    ) -> (Layout, Vec<&'a str>) {
        let (words, cells) = (spans(header, words), spans(row, cells));
        let is_printed =
            row.contains("  ") || row.len() == header.len() || cells.len() > words.len();
        let index = cells.first().filter(|cell| is_printed && cell.end <= words[0].start);
        let mut names: Vec<Span> = index.map(|index| 0..index.end).into_iter().collect();
        let unjoined = names.len() + words.len();
        let may_join = header.contains("  ") && cells.len() != unjoined;
        for word in words {
            // One space is inside a name, unless the row's cells show two columns there.
            let starts_at = |at| cells.iter().any(|cell| cell.start == at);
            let is_whole = |name: &Span| {
                cells.iter().any(|cell| cell.end == name.end)
                    || (starts_at(name.start) && starts_at(word.start))
            };
            match names.last_mut() {
                Some(name) if may_join && name.end + 1 == word.start && !is_whole(name) => {
                    name.end = word.end;
                }
                _ => names.push(word),
            }
        }
        let texts = names.iter().map(|name| text(header, name)).collect();
        (Layout { has_joined_words: names.len() < unjoined, names }, texts)
    }

    /// A cell for each column, from the `words` of a row. Those that are `wanted` hold one value. It
    /// is `None` if neither the words' places nor their order can be trusted.
    pub fn cells<'a>(
        &self,
        row: &'a str,
        words: Vec<&'a str>,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<Vec<&'a str>> {
        let (names, has_a_word_each) = (&self.names, words.len() == self.names.len());
        let is_padded = || names[0].start > 0 || names.windows(2).any(|pair| gap(pair) > 1);
        let space = |pair: &[&str]| offset(pair[0], pair[1]) - pair[0].len();
        let is_even = words.windows(2).all(|pair| space(pair) == space(&words));
        let is_under = |(name, word): (&Span, &&str)| {
            offset(row, word) == name.start || offset(row, word) + word.len() == name.end
        };
        if has_a_word_each
            && (is_even || (row.is_ascii() && names.iter().zip(&words).all(is_under)))
        {
            return Some(words);
        }
        // Wide characters shift what follows them, by an amount that depends on the printer.
        let is_wide =
            |it| matches!(it, '\u{300}'..='\u{36F}' | '\u{1100}'..='\u{11FF}' | '\u{2E80}'..);
        if row.contains(is_wide) || !(row.contains("  ") || is_padded()) {
            return Some(words);
        }
        let places = spans(row, &words);
        if has_a_word_each && self.has_lost_its_indent(row, &places, &wanted) {
            return None;
        }
        if let Some(cells) = self.by_place(row, &places, &wanted) {
            return Some(cells);
        }
        // The order misleads if a cell is empty while another, or a name, holds a space.
        let is_in_place = names.iter().zip(&places).all(|(name, word)| overlap(name, word));
        let may_be_one_name = |at| gap(&names[at - 1..]) == 1 && !wanted(at - 1) && !wanted(at);
        let may_mislead = self.has_joined_words
            || (1..names.len()).any(may_be_one_name)
            || (!(0..names.len()).all(&wanted) && self.may_hide_an_empty_cell(&places, &wanted));
        (!has_a_word_each || is_in_place || !may_mislead || !is_padded()).then_some(words)
    }

    /// Whether the values would be lined up, after an index, if the header were as long as the row.
    /// Pasting often drops the spaces before the first name.
    fn has_lost_its_indent(
        &self,
        row: &str,
        words: &[Span],
        wanted: impl Fn(usize) -> bool,
    ) -> bool {
        let header_end = self.names.last().map_or(0, |name| name.end);
        let indent = row.chars().count().saturating_sub(header_end);
        let is_met = |name: &Span| words.iter().any(|word| word.end == name.end + indent);
        self.names[0].start == 0
            && words[0].end < indent
            && (0..).zip(&self.names).all(|(at, name)| !wanted(at) || is_met(name))
            && !self.names.iter().all(is_met)
    }

    /// Whether a row has a phrase, and nearly keeps to one side of its names but for some empty cells.
    fn may_hide_an_empty_cell(&self, words: &[Span], wanted: impl Fn(usize) -> bool) -> bool {
        let keeps_to = |side: fn(&Span) -> usize| {
            let is_near = |name| words.iter().any(|word| side(word).abs_diff(side(name)) <= 1);
            let others: Vec<_> = (0..).zip(&self.names).filter(|it| !is_near(it.1)).collect();
            !others.is_empty()
                && others.iter().filter(|it| wanted(it.0)).count() <= 1
                && others.iter().all(|it| !words.iter().any(|word| overlap(word, it.1)))
        };
        words.windows(2).any(|pair| gap(pair) == 1)
            && (keeps_to(|it| it.start) || keeps_to(|it| it.end))
    }

    /// The cells of a row that is lined up with the names.
    fn by_place<'a>(
        &self,
        row: &'a str,
        words: &[Span],
        wanted: impl Fn(usize) -> bool,
    ) -> Option<Vec<&'a str>> {
        // Two spaces end a phrase. Each must lie under a name that the one before did not take.
        let phrases = words.chunk_by(|a, b| a.end + 1 == b.start);
        let phrases: Vec<Span> = phrases.map(|it| it[0].start..it[it.len() - 1].end).collect();
        let mut names = self.names.iter();
        if !phrases.iter().all(|phrase| names.any(|name| overlap(name, phrase))) {
            return None;
        }
        let names_over = |it: &Span| self.names.iter().filter(|name| overlap(name, it)).count();
        // Only columns that keep to the right are ever one space apart.
        let is_crowded = |name| phrases.iter().any(|it| overlap(name, it) && names_over(it) > 1);
        let may_keep_left =
            !(0..).zip(&self.names).any(|(at, name)| wanted(at) && is_crowded(name));
        // A word just before another is a part of the same cell, unless it is under another name.
        let starts_a_cell = |word: &Span, name: &Span| {
            let before = words.iter().find(|other| other.end + 1 == word.start);
            before.is_none_or(|it| names_over(it) > 0 && !overlap(name, it))
        };
        let cell = |(at, name)| {
            let phrase = phrases.iter().find(|phrase| overlap(name, phrase)).unwrap_or(&(0..0));
            let word = words.iter().find(|&word| {
                (may_keep_left && word.start == name.start && word == phrase)
                    || (word.end == name.end && starts_a_cell(word, name) && names_over(word) == 1)
            });
            word.or((!wanted(at)).then_some(phrase)).map(|it| text(row, it))
        };
        self.names.iter().enumerate().map(cell).collect()
    }
}

//! The ranks of a grid that is written as a program's lists.

use super::ranks::is_a_run;
use crate::input::LINE_LIMIT;
use crate::input::cells::{self, unquoted};

pub const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

#[derive(Default)]
pub struct Lists {
    /// How many brackets are open.
    pub depth: usize,
    /// The most that have been.
    pub deepest: usize,
    /// The start of a rank that runs on to the next line.
    unfinished: String,
}

impl Lists {
    /// The ranks that end in this line, or `None` if it is no part of a list. The characters in
    /// `blocked` are cells, and never brackets.
    pub fn ranks(&mut self, line: &str, blocked: &str) -> Result<Option<Vec<String>>, String> {
        let is_bracket = |it: char| "[]{}".contains(it) && !blocked.contains(it);
        let (line, mut ranks) = (line.trim(), Vec::new());
        if self.depth == 0 && !line.starts_with(is_bracket) && !line.ends_with(is_bracket) {
            return Ok(None);
        }
        for piece in line.split_inclusive(is_bracket) {
            let (text, bracket) = piece.split_at(piece.trim_end_matches(is_bracket).len());
            self.unfinished.extend([" ", text]);
            if self.unfinished.len() > LINE_LIMIT {
                return Err(format!("a rank is longer than the limit of {LINE_LIMIT} characters"));
            }
            // In a single list, a line is a rank if it has more than one square.
            let cell = unquoted(text.trim_matches(SEPARATORS));
            let runs_on = self.depth > 1 || !(is_a_run(cell) || cell.contains(SEPARATORS));
            if bracket.is_empty() && runs_on && self.depth > 0 {
                continue;
            }
            let opens = matches!(bracket, "[" | "{");
            ranks.extend(self.finish(opens)?);
            self.depth =
                if opens { self.depth + 1 } else { self.depth.saturating_sub(bracket.len()) };
            self.deepest = self.deepest.max(self.depth);
        }
        Ok(Some(ranks))
    }

    /// Whether so many brackets are open, and no rank is begun.
    pub fn is_back_at(&self, depth: usize) -> bool {
        self.depth == depth && self.unfinished.trim_matches(SEPARATORS).is_empty()
    }

    /// The ranks in what has gathered: one, or one for each string of a single list.
    fn finish(&mut self, before_a_list: bool) -> Result<Vec<String>, String> {
        let gathered = std::mem::take(&mut self.unfinished);
        let list = gathered.trim_matches(SEPARATORS);
        let items = cells::filled(list, ',');
        let is_a_string = |item: &&str| unquoted(item) != *item && is_a_run(unquoted(item));
        if list.is_empty() {
            Ok(Vec::new())
        } else if before_a_list || self.depth == 0 || list.contains('\\') {
            Err("expected only lists of squares, with no name and no \\ escape".into())
        } else if self.depth == 1 && items.iter().all(is_a_string) {
            Ok(items.into_iter().map(|item| unquoted(item).into()).collect())
        } else {
            Ok(vec![list.into()])
        }
    }
}

//! One line of a grid, and what its characters stand for.

use crate::failure::Excerpt;

pub const BLOCKED: u8 = b'#';
pub const FREE: u8 = b'.';

/// What stands between the cells of a spreadsheet, besides tabs.
const DELIMITERS: [char; 2] = [',', ';'];

/// Marks that are likelier to be a list's punctuation than squares.
const PUNCTUATION: [char; 6] = [',', ';', '[', '{', '|', '"'];

pub struct Legend<'a> {
    /// From `--blocked`.
    blocked: Option<&'a str>,
    /// Once the first rank is read, the delimiter that it has between its cells, if any.
    delimiter: Option<char>,
    is_first_rank: bool,
    stray_punctuation: Option<char>,
}

#[derive(Default)]
pub struct Rank {
    /// Each [`BLOCKED`], [`FREE`] or a letter.
    pub cells: Vec<u8>,
    /// The position of each in the line, and the length of that.
    pub places: Vec<usize>,
    pub length: usize,
    /// Whether a tab or a delimiter stands between two of them.
    pub has_cells: bool,
    /// The first square as it is written.
    pub first: Option<char>,
}

impl<'a> Legend<'a> {
    pub fn new(blocked: Option<&'a str>) -> Self {
        Legend { blocked, delimiter: None, is_first_rank: true, stray_punctuation: None }
    }

    pub fn is_given(&self) -> bool {
        self.blocked.is_some()
    }

    /// The first mark that was read as a square, and may not be one.
    pub fn stray_punctuation(&self) -> Option<char> {
        self.stray_punctuation
    }

    pub fn read(&mut self, text: &str) -> Result<Rank, String> {
        if std::mem::take(&mut self.is_first_rank) {
            self.delimiter = DELIMITERS.into_iter().find(|&it| self.stands_between_cells(it, text));
        }
        let is_between =
            |character| matches!(character, ' ' | '\t') || Some(character) == self.delimiter;
        let has_cells = text.trim().contains(|character| character != ' ' && is_between(character));
        let mut rank = Rank { length: text.chars().count(), has_cells, ..Rank::default() };
        for (place, character) in text.chars().enumerate().filter(|&(_, it)| !is_between(it)) {
            let cell = self.cell(character).map_err(|why| {
                format!("column {}: {} {why}", place + 1, Excerpt(&character.to_string()))
            })?;
            if cell == FREE && PUNCTUATION.contains(&character) {
                self.stray_punctuation.get_or_insert(character);
            }
            rank.first.get_or_insert(character);
            rank.cells.push(cell);
            rank.places.push(place);
        }
        if rank.cells.is_empty() { Err("a row of empty cells".into()) } else { Ok(rank) }
    }

    /// Whether a line is such as `0,1,0`.
    fn stands_between_cells(&self, delimiter: char, text: &str) -> bool {
        let is_cell = |piece: &str| piece.trim().chars().count() <= 1;
        let blocks = self.blocked.is_some_and(|blocked| blocked.contains(delimiter));
        !blocks && text.contains(delimiter) && text.split(delimiter).all(is_cell)
    }

    fn cell(&self, character: char) -> Result<u8, &'static str> {
        match (u8::try_from(character), self.blocked) {
            _ if self.blocked.unwrap_or("#").contains(character) => Ok(BLOCKED),
            (Ok(cell @ (FREE | b'A'..=b'Z' | b'a'..=b'z')), _) => Ok(cell),
            _ if character.is_control() || character == char::REPLACEMENT_CHARACTER => {
                Err("is not a visible character")
            }
            (_, Some(_)) => Ok(FREE),
            (Ok(b'0'..=b'9'), None) => Err(
                "is a digit, and 0 and 1 are used both ways round; say which blocks, as in --blocked 1",
            ),
            (_, None) => {
                Err("is not a cell; write # for blocked and . or a letter for free, or name the \
                 characters that block with --blocked")
            }
        }
    }
}

//! What may stand around a grid's squares: remarks, its size, and labels along its edges.

use crate::input::cells;

/// What the cells along an edge are, if they are numbers that go up or down by one.
#[derive(PartialEq, Eq)]
pub enum Numbering {
    /// They fall to 1, as a board's own ranks do.
    Ranks,
    /// They count in some other way, so they do not name the board's squares.
    Foreign,
}

/// Only a count that gets past 1 can be told from squares that are written 0 and 1.
pub fn numbering(numbers: &[f64], cells: usize) -> Option<Numbering> {
    let (&[first, second, ..], &last) = (numbers, numbers.last()?) else { return None };
    let is_even =
        numbers.windows(2).all(|pair| matches!((pair[1] - pair[0]) * (second - first), 1.0));
    if numbers.len() != cells || !is_even {
        return None;
    }
    match (first, last) {
        (2.0.., 1.0) => Some(Numbering::Ranks),
        (2.0.., 0.0) | (0.0 | 1.0, 2.0..) => Some(Numbering::Foreign),
        _ => None,
    }
}

/// The sides in a line such as `8`, `5 7` or `5x7`. If digits may be squares, then `1101` and
/// `1 1` are ranks.
pub fn size(text: &str, digits_may_be_squares: bool) -> Option<[usize; 2]> {
    let sides = text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|side| !side.is_empty());
    let side = |side: &str| side.parse().ok().filter(|_| !side.starts_with('0'));
    match sides.map(side).collect::<Option<Vec<usize>>>()?[..] {
        [1] | [1, 1] => None,
        [side] => (side < 10 || !digits_may_be_squares).then_some([side, side]),
        [first, second] => Some([first, second]),
        _ => None,
    }
}

/// The number of files, if these cells are `a b c` and so on. A corner's cell may be empty.
pub fn files(cells: &[&str]) -> Option<usize> {
    let letters = cells.strip_prefix(&[""]).unwrap_or(cells);
    let is_next = |(cell, letter): (&&str, char)| cell.to_lowercase().chars().eq([letter]);
    (letters.len() > 1 && letters.iter().zip('a'..).all(is_next)).then_some(letters.len())
}

/// Whether a line is some `#`, a space and then some text, which no evenly spaced rank is.
pub fn is_comment(text: &str) -> bool {
    let is_text = |piece: &str| piece.chars().filter(|it| it.is_alphanumeric()).count() > 1;
    cells::after_hashes(text).is_some_and(|rest| rest.split(' ').any(is_text))
}

/// Whether a line comes with the file's format: a spreadsheet's `sep=,`, Markdown's fence, or a
/// rule that cannot be a rank, such as `+---+`, `|---+---|` and `|---|:-:|`.
pub fn is_markup(text: &str, blocked: &str) -> bool {
    if !text.chars().all(|it| ("|+-=: ".contains(it) || is_box(it)) && !blocked.contains(it)) {
        return text.starts_with("sep=") || text.starts_with("```");
    }
    let is_corner = |it: char| it == '+' || is_box(it);
    let has_corners = text.starts_with(is_corner) && text.ends_with(is_corner);
    let cells = cells::filled(text, '|');
    (has_corners && text.contains(['-', '=', '─', '━', '═']))
        || (text.starts_with("|--") && text.contains("-+-"))
        || (cells.len() > 1 && cells.iter().any(|cell| cell.len() > 1))
}

fn is_box(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Whether a line starts with the eight ranks of a FEN, in which a digit is several squares.
pub fn is_fen(text: &str) -> bool {
    let is_rank = |rank: &str| !rank.is_empty() && rank.chars().all(char::is_alphanumeric);
    let ranks = text.split(' ').next().unwrap_or("").split('/');
    ranks.clone().count() == 8 && ranks.into_iter().all(is_rank)
}

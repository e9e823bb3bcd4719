//! The header that names the columns of `pairs`.

use std::borrow::Cow;

use super::row::tokens;
use crate::ground::Point;

const X_WORDS: [&str; 5] = ["x", "column", "col", "c", "file"];
const Y_WORDS: [&str; 4] = ["y", "row", "r", "rank"];
/// Words that are recognised even when joined to an axis, as in `startx`.
const END_WORDS: [&str; 11] =
    ["from", "to", "start", "end", "src", "dst", "source", "dest", "destination", "target", "goal"];

pub struct Header {
    /// Which of the four integers are x and y of one square, then of the other.
    /// Distance is symmetric, so it does not matter which square is the start.
    order: [usize; 4],
    /// Where there are other columns too: the delimiter, and which cells to keep.
    selection: Option<(char, Vec<bool>)>,
}

/// A column's name, understood.
struct Column {
    is_x: bool,
    /// The rest of the name, which the two columns of a square share.
    end: String,
}

impl Header {
    /// How a file without a header is read.
    pub const IMPLIED: Header = Header { order: [0, 1, 2, 3], selection: None };

    /// The header if the line is one, and an error if it half is.
    pub fn parse(line: &str) -> Result<Option<Header>, &'static str> {
        let delimiter = line.chars().find(|c| matches!(c, ',' | ';' | '\t')).unwrap_or(' ');
        let names: Vec<&str> =
            cells(line.trim_end_matches([' ', '\t', ',', ';']), delimiter).collect();
        let selecting = |order, keep: Vec<bool>| {
            let selection =
                (delimiter != ' ' && keep.contains(&false)).then_some((delimiter, keep));
            Ok(Some(Header { order, selection }))
        };

        let coordinates: Vec<bool> = names.iter().map(|name| column(name).is_some()).collect();
        let squares: Vec<bool> =
            names.iter().map(|name| END_WORDS.contains(&&*words(name).concat())).collect();
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        if let Some(order) = order(names.iter().copied()) {
            selecting(order, coordinates)
        } else if let Some(order) = order(tokens(line)) {
            Ok(Some(Header { order, selection: None }))
        } else if count(&coordinates) > 2 {
            Err("ambiguous header; name an x and a y for each of two squares, as in x1,y1,x2,y2")
        } else if count(&squares) == 2 && (delimiter != ' ' || tokens(line).count() == 2) {
            selecting(Header::IMPLIED.order, squares)
        } else {
            Ok(None)
        }
    }

    /// The header if a comment holds one and nothing else, as scripts often write it.
    pub fn in_comment(comment: &str) -> Option<Header> {
        let four_names = tokens(comment).count() == 4 || comment.split([',', ';']).count() == 4;
        Header::parse(comment).ok()?.filter(|header| four_names && header.keeps_every_cell())
    }

    pub fn keeps_every_cell(&self) -> bool {
        self.selection.is_none()
    }

    /// A row without the columns that hold no coordinates.
    pub fn select<'a>(&self, row: &'a str) -> Result<Cow<'a, str>, String> {
        let Some((delimiter, keep)) =
            self.selection.as_ref().filter(|_| tokens(row).next().is_some())
        else {
            return Ok(row.into());
        };
        let mut cells = cells(row, *delimiter);
        let named: Vec<&str> = cells.by_ref().take(keep.len()).collect();
        if named.len() < keep.len() || cells.flat_map(tokens).next().is_some() {
            let fault = if named.len() < keep.len() { "missing" } else { "extra" };
            return Err(format!("{fault} value; the header names {} columns", keep.len()));
        }
        let kept: Vec<&str> =
            named.into_iter().zip(keep).filter_map(|(cell, keep)| keep.then_some(cell)).collect();
        // The row has something in it, so it must not pass for an empty one.
        if kept.iter().any(|cell| tokens(cell).next().is_none()) {
            return Err("empty cell".into());
        }
        Ok(kept.join(";").into())
    }

    #[inline]
    pub fn arrange(&self, row: [i64; 4]) -> [Point; 2] {
        let [a, b, c, d] = self.order;
        [(row[a], row[b]), (row[c], row[d])]
    }
}

/// Splits at each delimiter outside quotes.
fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |character| {
        quoted ^= character == '"';
        character == delimiter && !quoted
    })
}

/// The order of the coordinates, if the names give an x and a y for two squares.
fn order<'a>(names: impl Iterator<Item = &'a str>) -> Option<[usize; 4]> {
    let columns: Vec<Column> = names.filter_map(column).collect();
    let (xs, ys): (Vec<usize>, Vec<usize>) =
        (0..columns.len()).partition(|&index| columns[index].is_x);
    let (&[x1, x2], &[y1, y2]) = (&xs[..], &ys[..]) else { return None };
    let paired = |x: usize, y: usize| columns[x].end == columns[y].end;
    [[x1, y1, x2, y2], [x1, y2, x2, y1]]
        .into_iter()
        .find(|&[a, b, c, d]| paired(a, b) && paired(c, d))
}

fn column(name: &str) -> Option<Column> {
    // Anything longer is a phrase from a title, and `x=1` is a value.
    let mut words = Some(words(name)).filter(|words| words.len() <= 3 && !name.contains('='))?;
    let axes =
        || X_WORDS.map(|axis| (axis, true)).into_iter().chain(Y_WORDS.map(|axis| (axis, false)));
    for (axis, is_x) in axes() {
        if let Some(position) = words.iter().position(|word| word == axis) {
            words.remove(position);
            return Some(Column { is_x, end: words.concat() });
        }
    }
    let joined = words.concat();
    axes().find_map(|(axis, is_x)| {
        let is_end =
            |end: &&str| END_WORDS.contains(end) || (end.len() == 1 && matches!(axis, "x" | "y"));
        let end = joined
            .strip_prefix(axis)
            .filter(is_end)
            .or(joined.strip_suffix(axis).filter(is_end))?;
        Some(Column { is_x, end: end.into() })
    })
}

/// Splits `from_x`, `fromX` or `x1` in two, in lower case.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for character in name.chars() {
        let hump = previous.is_lowercase() && character.is_uppercase();
        if hump || previous.is_numeric() != character.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase());
        previous = character;
    }
    spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

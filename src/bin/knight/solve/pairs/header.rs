//! Whether a line is the header. `names` says what its names then mean.

use super::columns::{Columns, Role};
use super::line::sure_coordinates;
use super::names::{has_label, only_count, squares};
use crate::input::cells::{self, is_punctuation, unquoted};

/// A line's own delimiter, and its cells without any remark after them.
pub fn cells_of(text: &str) -> (char, Vec<&str>) {
    // In `| # | from | to |`, the `#` is a name.
    let is_cells = |before: &&str| !before.trim().is_empty() && !before.ends_with('|');
    let text = text.split(" # ").next().filter(is_cells).unwrap_or(text);
    let delimiter = cells::delimiter(text);
    (delimiter, cells::filled(text, delimiter))
}

/// Whether a line is such as `,0,1,2,3`, which pandas writes above an index and unnamed columns.
pub fn is_from_pandas(cells: &[&str]) -> bool {
    only_count(cells) && unquoted(cells[0]).is_empty()
}

/// Whether a row could be a header that only counts, as `0,1,2,3` and `V1,V2` could.
pub fn could_be(cells: &[&str]) -> bool {
    only_count(cells) && cells.iter().all(|cell| sure_coordinates(cell) < 2)
}

/// Whether a line is surely the header, whatever the rows are like. Prose has single spaces between its words.
pub fn is_sure(cells: &[&str], is_prose: bool) -> bool {
    let Some(ends) = squares(cells) else { return only_count(cells) && cells.len() >= 4 };
    let columns = [&ends[0].columns[..], &ends[1].columns].concat();
    let has_axes = columns.len() == 4;
    // `Trips from here to there` is a sentence.
    let may_be_a_sentence = !has_axes && is_prose && cells.len() > 3;
    // The names `c1` and `x 2` hold values. Unlike `x=1` and `x 7`, they only number the ends.
    let is_a_value = |&at: &usize| cells[at].contains(|it| matches!(it, '=' | ':' | '3'..='9'));
    let are_numbered = has_axes && !columns.iter().any(is_a_value);
    let others = (0..cells.len()).filter(|at| !(are_numbered && columns.contains(at)));
    let holds_a_query = others.map(|at| sure_coordinates(cells[at])).sum::<usize>() >= 4;
    !may_be_a_sentence && !holds_a_query
}

/// Whether cells could be names at all. Those of the squares are not all alike, as `NA,NA` are.
pub fn are_names(cells: &[&str], given: Option<&Columns>) -> bool {
    let is_passed_over = |at: usize| match given {
        Some(columns) => columns.roles.get(at) == Some(&Role::Other),
        None => at == 0 && has_label(cells),
    };
    let read = (0..cells.len()).filter(|&at| !is_passed_over(at));
    let names: Vec<&str> = read.map(|at| unquoted(cells[at])).collect();
    let is_name = |name: &&str| name.starts_with(char::is_alphabetic) && sure_coordinates(name) < 2;
    let are_alike = names.iter().all(|name| *name == names[0]);
    only_count(cells) || (names.iter().all(is_name) && !are_alike)
}

/// The names in a comment that has those of the squares side by side, as `# x1 x2 y1 y2` does.
/// What stands beside them counts only if the rows have cells for it.
pub fn in_comment<'a>(comment: &'a str, row_lengths: &[usize]) -> Option<Vec<&'a str>> {
    let text = comment.trim_start().trim_start_matches('#');
    let text = text.split_once(": ").map_or(text, |(_, after_label)| after_label);
    let by_punctuation = text.split(is_punctuation).filter(|it| !it.is_empty()).collect();
    [by_punctuation, cells_of(text).1].into_iter().find_map(|cells: Vec<&str>| {
        let columns = squares(&cells)?.map(|end| end.columns).concat();
        let listed = &cells[*columns.iter().min()?..=*columns.iter().max()?];
        let names = if row_lengths.contains(&cells.len()) { &cells } else { listed };
        (listed.len() == columns.len() && is_sure(listed, false)).then(|| names.to_vec())
    })
}

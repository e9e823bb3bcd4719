//! Text in `pairs` that is not a query: titles and comments.

use super::row::{is_punctuation, tokens};
use crate::input::Value;

/// Whether a line that is no row reads as prose rather than as a mistyped row.
pub fn is_title(line: &str) -> bool {
    // `run` is the coordinates that stand side by side, as they do in a row.
    let (mut words, mut values, mut coordinates, mut run) = (0, 0, 0, 0);
    for token in tokens(line) {
        let is_date_or_time = token.matches(['-', '/', '.']).count() > 1 || token.contains(':');
        if !token.contains(char::is_numeric) {
            words += u32::from(token.chars().filter(|c| c.is_alphabetic()).count() > 1);
            run = 0;
        } else if !is_date_or_time {
            let count = Value::parse(token).map_or(1, Value::coordinates);
            (values, coordinates, run) = (values + 1, coordinates + count, run + count);
            if run > 2 {
                return false;
            }
        }
    }
    let prose = words > values || (words > 0 && coordinates < 2);
    !line.contains('\0') && (prose || !line.contains(char::is_numeric))
}

/// A line's data and its comment. A spreadsheet's error, such as `#N/A` or
/// `#DIV/0!`, starts no comment: that would drop its row without a word.
pub fn split_comment(line: &str) -> (&str, &str) {
    let is_error = |comment: &str| {
        let word = comment.split(is_punctuation).next().unwrap_or("");
        word == "N/A" || (word.ends_with(['!', '?']) && !word.contains(char::is_lowercase))
    };
    line.split_once('#').filter(|&(_, comment)| !is_error(comment)).unwrap_or((line, ""))
}

//! Text in `pairs` that is not a query: titles and comments.

use super::cells::{is_punctuation, tokens};
use crate::input::Value;

/// What programs write where a value is missing.
const MISSING: [&str; 9] = ["na", "n/a", "nan", "null", "none", "nil", "inf", "-", "?"];

/// Whether a line that is no row reads as prose rather than as a mistyped row.
pub fn is_title(line: &str) -> bool {
    let is_date_or_time = |token: &&str| {
        let marked = token.matches(['-', '/', '.']).count() > 1 || token.contains(':');
        marked && token.starts_with(char::is_numeric)
    };
    // `run` is the coordinates that stand side by side, as they do in a row.
    let (mut words, mut values, mut coordinates, mut run) = (0, 0, 0, 0);
    for token in tokens(line).filter(|token| !is_date_or_time(token)) {
        let letters =
            token.chars().take_while(|c| !c.is_numeric()).filter(|c| c.is_alphabetic()).count();
        let numbers = token
            .split(|c: char| !c.is_numeric() && !matches!(c, '.' | 'x'))
            .filter(|it| it.contains(char::is_numeric));
        let count = if let Ok(Value::Name(_)) = Value::parse(token) { 2 } else { numbers.count() };
        // `Sheet1` is a word, though four such could be a query.
        let is_value = count > 0 && letters < 3;
        words += usize::from(!is_value && letters > 1);
        (values, coordinates) = (values + usize::from(is_value), coordinates + count);
        run = if is_value { run + count } else { 0 };
        if run > 2 || coordinates >= 4 {
            return false;
        }
    }
    let missing =
        tokens(line).filter(|token| MISSING.iter().any(|it| it.eq_ignore_ascii_case(token)));
    let (count, first) = (tokens(line).count(), tokens(line).next().unwrap_or(""));
    let repeats =
        count > 1 && first.contains(char::is_alphabetic) && tokens(line).all(|it| it == first);
    let prose =
        words > values || (words > 0 && coordinates < 2) || !line.contains(char::is_numeric);
    prose
        && !repeats
        && missing.count() * 2 <= count
        && !line.contains('\0')
        && !first.starts_with('#')
}

/// The text of a comment. A spreadsheet's error, such as `#N/A` or `#WERT!`, starts
/// none: that would drop its row without a word.
pub fn comment(line: &str, is_row: impl Fn(&str) -> bool) -> Option<&str> {
    let comment = line.trim_ascii_start().strip_prefix('#')?.trim_start_matches('#');
    let is_error = |token: &str| {
        token.len() > 1 && token.starts_with('#') && !token.contains(char::is_lowercase)
    };
    let mended = |value: &str| -> String {
        let mend = |piece: &str| {
            let token = piece.trim_end_matches(is_punctuation);
            if is_error(token) { piece.replacen(token, value, 1) } else { piece.into() }
        };
        line.split_inclusive(is_punctuation).map(mend).collect()
    };
    let first = tokens(line).next().filter(|&first| is_error(first) && !is_row(comment));
    let is_cell = first.is_some_and(|first| {
        first == "#N/A"
            || first.ends_with(['!', '?'])
            || is_row(&mended("0"))
            || is_row(&mended("a1"))
    });
    (!is_cell).then_some(comment)
}

//! The `solve` command.

#[cfg(any(test, fuzzing))]
pub mod chunking;
mod format;
mod judge;
mod pairs;
#[cfg(test)]
mod tests;
mod tokens;

use std::cell::RefCell;
use std::io::Read;

use crate::failure::Failure;
use crate::input::Reader;
use crate::output::Output;
use crate::setting::Setting;
pub use format::Format;
pub use pairs::Columns;

/// The output, which a format writes to and which is flushed before each read.
type Answers<'a, 'b> = RefCell<&'a mut Output<'b>>;

pub fn stream(
    format: Format,
    columns: Option<Columns>,
    setting: &Setting,
    source: impl Read,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    // No other format takes options, so none answers a question that has them.
    let has_options = columns.is_some()
        || setting.ground.is_some()
        || setting.origin.first() != 0
        || !setting.is_plain_knight();
    let answers = &RefCell::new(output);
    let flush = || answers.borrow_mut().flush();
    let reader = &mut Reader::new(source, &flush)?;
    let result = match format {
        Format::Pairs => pairs::solve(reader, columns, setting, answers),
        Format::Poj1915 => judge::poj1915(reader, answers),
        Format::Bzoj1193 => judge::bzoj1193(reader, answers),
        Format::Uva439 => judge::uva439(reader, answers),
        Format::Cses3218 => judge::cses3218(reader, answers),
    };
    result.map_err(|failure| match format.hint(&reader.head(), !has_options) {
        Some(hint) => {
            failure.reworded(|message| format!("{message}\nThe input looks like {hint}."))
        }
        None => failure,
    })
}

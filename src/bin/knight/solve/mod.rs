//! The `solve` command.

#[cfg(any(test, fuzzing))]
pub mod chunking;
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
pub use pairs::{Columns, PairsOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pairs,
    Poj1915,
    Bzoj1193,
    Uva439,
    Cses3218,
}

pub const FORMATS: [(&str, Format); 5] = [
    ("pairs", Format::Pairs),
    ("poj1915", Format::Poj1915),
    ("bzoj1193", Format::Bzoj1193),
    ("uva439", Format::Uva439),
    ("cses3218", Format::Cses3218),
];

/// The output, which a format writes to and which is flushed before each read.
type Answers<'a, 'b> = RefCell<&'a mut Output<'b>>;

pub fn stream(
    format: Format,
    options: &PairsOptions,
    setting: &Setting,
    source: impl Read,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let answers = &RefCell::new(output);
    let flush = || answers.borrow_mut().flush();
    let reader = &mut Reader::new(source, &flush)?;
    match format {
        Format::Pairs => pairs::solve(reader, options, setting, answers),
        Format::Poj1915 => judge::poj1915(reader, answers),
        Format::Bzoj1193 => judge::bzoj1193(reader, answers),
        Format::Uva439 => judge::uva439(reader, answers),
        Format::Cses3218 => judge::cses3218(reader, answers),
    }
}

//! The `solve` command.

#[cfg(any(test, fuzzing))]
pub mod chunking;
mod format;
mod header;
mod judge;
mod pairs;
mod row;
#[cfg(test)]
mod tests;
mod title;
mod tokens;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::{Escaped, Failure};
use crate::ground::Ground;
use crate::input::Reader;
use crate::output::Output;
pub use format::Format;

/// Answers the queries in a file, or on standard input.
pub fn file(
    format: Format,
    ground: Option<Ground>,
    path: Option<&Path>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let name =
        path.map_or("standard input".into(), |path| Escaped(&path.to_string_lossy()).to_string());
    let result = match path.map(File::open) {
        None => stream(format, ground, io::stdin().lock(), output),
        Some(Ok(file)) => stream(format, ground, file, output),
        Some(Err(error)) => Err(Failure::Refused(format!("cannot open: {error}"))),
    };
    result.map_err(|failure| failure.reworded(|message| format!("{name}: {message}")))
}

pub fn stream(
    format: Format,
    ground: Option<Ground>,
    source: impl Read,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let mut reader = Reader::new(source, output)?;
    let result = match format {
        Format::Pairs => pairs::solve(&mut reader, ground),
        Format::Poj1915 => judge::poj1915(&mut reader),
        Format::Bzoj1193 => judge::bzoj1193(&mut reader),
        Format::Uva439 => judge::uva439(&mut reader),
        Format::Cses3218 => judge::cses3218(&mut reader),
    };
    result.map_err(|failure| match format.hint(&reader.head()) {
        Some(hint) => {
            failure.reworded(|message| format!("{message}\nThe input looks like {hint}."))
        }
        None => failure,
    })
}

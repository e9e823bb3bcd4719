//! The one input layer under every format.
//!
//! Bytes become UTF-8 in `encoding`, and characters, tokens and lines in
//! `reader`. `cells` splits a line, and `value` reads a token. `scanner` is a shortcut past
//! all that for bare integers.

mod buffer;
pub mod cells;
mod encoding;
mod reader;
mod scanner;
mod value;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::failure::{Escaped, Failure};
use crate::terminal;
pub use encoding::{ascii, ascii_text};
pub use reader::Reader;
pub use scanner::Scanner;
pub use value::Value;

/// The most characters in one value.
pub const TOKEN_LIMIT: usize = 1 << 10;

/// The most characters in a line of `pairs` or of a grid.
pub const LINE_LIMIT: usize = 1 << 16;

/// Runs `read` on a file, or on standard input, and names that in any refusal.
pub fn open<T>(
    path: Option<&Path>,
    read: impl FnOnce(&mut dyn Read) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let result = match path {
        Some(path) => File::open(path).map(|mut file| read(&mut file)),
        None => terminal::stdin().map(|mut stdin| read(&mut stdin)),
    };
    let name = path.map_or("standard input".into(), Path::to_string_lossy);
    result
        .unwrap_or_else(|error| Err(format!("cannot open: {error}").into()))
        .map_err(|failure| failure.reworded(|message| format!("{}: {message}", Escaped(&name))))
}

//! The one input layer under every format.
//!
//! Bytes become UTF-8 in `encoding`, and plain characters, tokens and lines in
//! `reader`. `scanner` is a shortcut past all that for plain integers.

mod buffer;
mod encoding;
mod reader;
mod scanner;
mod value;

pub use reader::Reader;
pub use scanner::Scanner;
pub use value::Value;

/// The most characters in one value.
pub const TOKEN_LIMIT: usize = 1 << 10;

/// The most characters in a line of `pairs`.
pub const LINE_LIMIT: usize = 1 << 16;

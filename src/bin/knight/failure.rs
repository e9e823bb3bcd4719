//! Why a command stopped, and how to say so.

use std::fmt::{self, Write};
use std::io;

/// Echoed text is cut to this many characters.
const EXCERPT_LENGTH: usize = 48;

#[derive(Debug)]
pub enum Failure {
    /// No command was given. Holds the usage text.
    NoCommand(String),
    /// Bad usage, or input that cannot be answered.
    Refused(String),
    /// A well-formed query without a route.
    Unreachable(String),
    Write(io::Error),
}

impl Failure {
    /// A fault in the input, with the text at fault.
    pub fn at_line(line: u64, text: &str, cause: impl fmt::Display) -> Failure {
        Failure::Refused(format!("line {line}: {}: {cause}", Excerpt(text)))
    }

    /// Rewords a refusal, and leaves other failures alone.
    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Failure {
        match self {
            Failure::Refused(message) => Failure::Refused(reword(message)),
            other => other,
        }
    }

    pub fn status(&self) -> u8 {
        if matches!(self, Failure::Unreachable(_)) { 1 } else { 2 }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Refused(message)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::NoCommand(usage) => f.write_str(usage.trim_end()),
            Failure::Refused(message) | Failure::Unreachable(message) => {
                write!(f, "knight: {message}")
            }
            Failure::Write(error) => write!(f, "knight: cannot write the output: {error}"),
        }
    }
}

/// The user's text, safe to show on a terminal.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '"' | '\'' | '\\' => f.write_char(character),
            // Only after another character does a combining mark count as printable.
            _ => format!(" {character}").escape_debug().skip(1).try_for_each(|c| f.write_char(c)),
        })
    }
}

/// The user's text, escaped, shortened and quoted.
pub struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.trim_matches([' ', '\t']);
        match text.char_indices().nth(EXCERPT_LENGTH) {
            Some((cut, _)) => write!(f, "'{}...'", Escaped(&text[..cut])),
            None => write!(f, "'{}'", Escaped(text)),
        }
    }
}

//! The standard streams, and what they can show.

use std::env::var_os;
use std::io::{self, IsTerminal, Read, Write};

/// Whether a stream is a terminal that interprets escape sequences.
pub fn takes_escapes(stream: &impl IsTerminal) -> bool {
    // Windows' own console prints them as they are, and its replacements say that they do not.
    let capable = match var_os("TERM") {
        Some(name) => name != "dumb",
        None => !cfg!(windows) || var_os("WT_SESSION").is_some() || var_os("ANSICON").is_some(),
    };
    capable && stream.is_terminal()
}

pub fn takes_colour() -> bool {
    takes_escapes(&io::stdout()) && var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn stdin() -> io::Result<impl Read> {
    strict(io::stdin())
}

pub fn stdout() -> io::Result<impl Write> {
    strict(io::stdout())
}

/// The standard library hides the error of a stream that is open the wrong way. A file reports it.
#[cfg(unix)]
fn strict(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    stream.as_fd().try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn strict<Stream>(stream: Stream) -> io::Result<Stream> {
    Ok(stream)
}

//! What must hold of the input layer on any bytes. The tests and the fuzzer share it.

use std::io::{self, Read};

use super::{Format, PairsOptions, stream};
use crate::output::Output;
use crate::setting::Setting;

/// Hands over at most `size` bytes a read, as a pipe may.
struct Chunks<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// The answers, and the message if there is one.
pub fn outcome(format: Format, bytes: &[u8], size: usize) -> (String, Option<String>) {
    let mut results = Vec::new();
    let mut output = Output::new(&mut results);
    let result = stream(
        format,
        &PairsOptions::default(),
        &Setting::default(),
        Chunks { bytes, size },
        &mut output,
    );
    output.finish().unwrap();
    let message = result.err().map(|failure| failure.to_string());
    (String::from_utf8(results).unwrap(), message)
}

/// A byte at a time, the scanner never sees a whole query, so this also compares
/// it with the careful path.
pub fn assert_chunking_changes_nothing(format: Format, bytes: &[u8]) {
    let whole = outcome(format, bytes, usize::MAX);
    for size in [1, 13] {
        assert_eq!(outcome(format, bytes, size), whole, "{format:?} {}", bytes.escape_ascii());
    }
    if let (_, Some(message)) = whole {
        assert!(message.starts_with("knight: line "), "{message}");
        assert!(
            message.chars().count() < 700 && !message.contains(char::is_control),
            "{message:?}"
        );
    }
}

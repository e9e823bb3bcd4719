//! Encodings, and the many ways to write the same character.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

/// The source as UTF-8, converted from UTF-16 if it starts with that byte-order mark.
pub fn utf8<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut mark = Vec::new();
    source.by_ref().take(1).read_to_end(&mut mark)?;
    if let [0xFE | 0xFF] = mark[..] {
        source.by_ref().take(1).read_to_end(&mut mark)?;
    }
    Ok(match mark[..] {
        [] => Box::new(io::empty()),
        [0xFF, 0xFE] => Box::new(Utf16::new(source, u16::from_le_bytes)),
        [0xFE, 0xFF] => Box::new(Utf16::new(source, u16::from_be_bytes)),
        _ => Box::new(Cursor::new(mark).chain(source)),
    })
}

/// Whether a character shows nothing: the byte-order mark, a zero-width space, a direction
/// mark, or the selector that makes an emoji.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{200E}' | '\u{200F}' | '\u{FE0F}')
}

/// The ASCII that a character stands for, or else the character.
#[inline]
pub fn ascii(character: char) -> char {
    match character {
        '\t' | '\n' | '\r' | ' '..='~' => character,
        // The full-width forms repeat ASCII in order.
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!'))
            .unwrap_or(character),
        '\u{2212}' | '\u{2013}' => '-',
        '、' => ',',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// [`ascii`] for each character.
#[inline]
pub fn ascii_text(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t')) {
        text.into()
    } else {
        text.chars().map(ascii).collect::<String>().into()
    }
}

struct Utf16<R> {
    source: R,
    unit: fn([u8; 2]) -> u16,
    /// Bytes that do not make a whole character yet.
    raw: Vec<u8>,
    converted: Cursor<String>,
}

impl<R: Read> Utf16<R> {
    fn new(source: R, unit: fn([u8; 2]) -> u16) -> Utf16<R> {
        Utf16 { source, unit, raw: Vec::new(), converted: Cursor::default() }
    }

    /// Converts what one read brings. Returns `false` at the end of the input.
    fn convert(&mut self) -> io::Result<bool> {
        let mut chunk = [0; 1 << 14];
        let count = self.source.read(&mut chunk)?;
        if count == 0 {
            let cut_short = !std::mem::take(&mut self.raw).is_empty();
            self.converted = Cursor::new("\u{FFFD}".repeat(cut_short.into()));
            return Ok(cut_short);
        }
        self.raw.extend_from_slice(&chunk[..count]);
        let mut units: Vec<u16> =
            self.raw.chunks_exact(2).map(|pair| (self.unit)([pair[0], pair[1]])).collect();
        // The first half of a surrogate pair waits for its second.
        if let Some(0xD800..0xDC00) = units.last() {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        self.converted = Cursor::new(String::from_utf16_lossy(&units));
        Ok(true)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.converted.read(buffer)?;
            if count > 0 || buffer.is_empty() || !self.convert()? {
                return Ok(count);
            }
        }
    }
}

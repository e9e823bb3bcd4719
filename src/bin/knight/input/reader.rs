//! Characters, tokens and lines from a stream, in bounded memory.

use std::io::{self, Read};

use super::buffer::Buffer;
use super::scanner::Scanner;
use super::{LINE_LIMIT, TOKEN_LIMIT, encoding};
use crate::failure::Failure;

const CTRL_Z: char = '\x1A';

pub struct Reader<'a> {
    /// Called before each read, which may wait: the answers so far must be out by then.
    before_read: &'a dyn Fn() -> Result<(), Failure>,
    source: Box<dyn Read + 'a>,
    buffer: Box<Buffer>,
    at: usize,
    exhausted: bool,
    /// The last read ended in CR, so an LF that starts the next is the same line end.
    split_line_end: bool,
    line: u64,
    /// What is left of a line that was read in part.
    rest: String,
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to map_err")]
fn unreadable(error: io::Error) -> Failure {
    Failure::Refused(format!("cannot read: {error}"))
}

impl<'a> Reader<'a> {
    pub fn new(
        source: impl Read + 'a,
        before_read: &'a dyn Fn() -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        Ok(Reader {
            before_read,
            source: encoding::utf8(source).map_err(unreadable)?,
            buffer: Buffer::new(),
            at: 0,
            exhausted: false,
            split_line_end: false,
            line: 1,
            rest: String::new(),
        })
    }

    /// Answers up to `limit` queries straight from the buffer, hands the answers to
    /// `print`, and returns how many. It stops before the first that `query` declines, which
    /// is left to the careful path: so `query` need not explain anything.
    #[inline]
    pub fn skim(
        &mut self,
        limit: u64,
        query: impl Fn(&mut Scanner<'_>) -> Option<u64>,
        mut print: impl FnMut(&[u64]) -> Result<(), Failure>,
    ) -> Result<u64, Failure> {
        // Reading and printing are each faster in a loop of their own.
        let (mut done, mut answers) = (0, [0; 64]);
        loop {
            let wanted = usize::try_from(limit - done).unwrap_or(usize::MAX).min(answers.len());
            let mut count = 0;
            while count < wanted {
                let mut scanner = Scanner::new(&self.buffer, self.at, self.line);
                let Some(moves) = query(&mut scanner) else { break };
                (self.at, self.line, answers[count]) = (scanner.at, scanner.line, moves);
                count += 1;
            }
            print(&answers[..count])?;
            done += count as u64;
            if count < answers.len() {
                return Ok(done);
            }
        }
    }

    /// Reads the next line as [`Reader::line`] does, and its values, if it is four bare integers.
    #[inline]
    pub fn line_of_integers(&mut self, text: &mut String, line: &mut u64) -> Option<[i64; 4]> {
        let mut scanner = Scanner::new(&self.buffer, self.at, self.line);
        let integers = scanner.row()?;
        let written = std::str::from_utf8(self.buffer.contents().get(self.at..scanner.at)?).ok()?;
        written.trim_ascii_end().clone_into(text);
        (*line, self.at, self.line) = (self.line, scanner.at, scanner.line);
        Some(integers)
    }

    /// Reads the next run of characters between blanks in ASCII form, and returns its line.
    pub fn token(&mut self, token: &mut String) -> Result<Option<u64>, Failure> {
        token.clear();
        let (mut line, mut length) = (self.line, 0);
        while let Some(character) = self.character()?.map(encoding::ascii) {
            match character {
                ' ' | '\t' | '\n' if token.is_empty() => line = self.line,
                ' ' | '\t' | '\n' => break,
                _ if length == TOKEN_LIMIT => {
                    return Err(too_long(line, token, "value", TOKEN_LIMIT));
                }
                _ => {
                    token.push(character);
                    length += 1;
                }
            }
        }
        Ok((!token.is_empty()).then_some(line))
    }

    /// Reads the next line as it is written, without its end, and returns its number.
    pub fn line(&mut self, text: &mut String) -> Result<Option<u64>, Failure> {
        self.line_or_part(text, |_| None)
    }

    /// The same, but a line that is too long is read in parts, if `cut` finds where one may end.
    pub fn line_or_part(
        &mut self,
        text: &mut String,
        cut: fn(&str) -> Option<usize>,
    ) -> Result<Option<u64>, Failure> {
        text.clone_from(&self.rest);
        self.rest.clear();
        let line = self.line;
        // Most lines are printable ASCII, which is taken in one piece.
        let rest = &self.buffer.contents()[self.at..];
        let printable = rest.iter().take_while(|byte| matches!(byte, b' '..=b'~' | b'\t')).count();
        text.push_str(std::str::from_utf8(&rest[..printable]).unwrap_or_default());
        self.at += printable;
        for _ in printable..=LINE_LIMIT {
            match self.character()? {
                None if text.is_empty() => return Ok(None),
                None | Some('\n') => return Ok(Some(line)),
                Some(character) => text.push(character),
            }
        }
        let end = cut(text).ok_or_else(|| too_long(line, text, "line", LINE_LIMIT))?;
        self.rest = text.split_off(end);
        Ok(Some(line))
    }

    /// The next visible character, with `\n` for any line end.
    #[inline]
    fn character(&mut self) -> Result<Option<char>, Failure> {
        if let byte @ b' '..=b'~' = self.buffer.byte(self.at) {
            self.at += 1;
            return Ok(Some(byte.into()));
        }
        match self.unusual_character()? {
            Some(CTRL_Z) => self.expect_nothing_more().map(|()| None),
            other => Ok(other),
        }
    }

    fn unusual_character(&mut self) -> Result<Option<char>, Failure> {
        while let Some(character) = self.decode()? {
            match character {
                end @ ('\r' | '\n') => {
                    // Waiting to see what follows a CR would hold back this line's answer.
                    self.split_line_end = end == '\r' && self.at == self.buffer.contents().len();
                    self.at += usize::from(end == '\r' && self.buffer.byte(self.at) == b'\n');
                    self.line += 1;
                    return Ok(Some('\n'));
                }
                // No text has these, and a workbook has one among its first bytes.
                '\0'..='\x08' | '\x0E'..='\x19' => {
                    return Err(format!(
                        "line {}: the input is not text; save it as CSV, in UTF-8",
                        self.line
                    )
                    .into());
                }
                _ if encoding::is_invisible(character) => {}
                _ => return Ok(Some(character)),
            }
        }
        Ok(None)
    }

    fn expect_nothing_more(&mut self) -> Result<(), Failure> {
        while let Some(character) = self.unusual_character()? {
            if !character.is_whitespace() && character != CTRL_Z {
                let cause = "text after Ctrl-Z, which marks the end of the input";
                return Err(Failure::at_line(self.line, &character.to_string(), cause));
            }
        }
        Ok(())
    }

    /// The next character of UTF-8, with U+FFFD for a malformed one.
    fn decode(&mut self) -> Result<Option<char>, Failure> {
        let Some(first) = self.peek()? else { return Ok(None) };
        self.at += 1;
        let (mut bytes, mut length) = ([first; 4], 1);
        while length < first.leading_ones().min(4) as usize {
            let Some(byte @ 0x80..0xC0) = self.peek()? else { break };
            bytes[length] = byte;
            length += 1;
            self.at += 1;
        }
        let decoded =
            std::str::from_utf8(&bytes[..length]).ok().and_then(|text| text.chars().next());
        Ok(Some(decoded.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    fn peek(&mut self) -> Result<Option<u8>, Failure> {
        while self.at == self.buffer.contents().len() {
            if self.exhausted {
                return Ok(None);
            }
            self.refill()?;
        }
        Ok(Some(self.buffer.byte(self.at)))
    }

    fn refill(&mut self) -> Result<(), Failure> {
        (self.before_read)()?;
        match self.buffer.fill(&mut self.source) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(unreadable)?,
        }
        let contents = self.buffer.contents();
        self.exhausted = contents.is_empty();
        self.at =
            usize::from(std::mem::take(&mut self.split_line_end) && contents.starts_with(b"\n"));
        Ok(())
    }
}

fn too_long(line: u64, text: &str, what: &str, limit: usize) -> Failure {
    Failure::at_line(
        line,
        text,
        format_args!("{what} is longer than the limit of {limit} characters"),
    )
}

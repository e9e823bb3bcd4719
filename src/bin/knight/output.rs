//! Buffered results, and notes beside them.

use std::fmt;
use std::io::Write;

use crate::failure::Failure;
use crate::progress::Progress;

/// Results are written once this many bytes have gathered.
const CHUNK: usize = 1 << 16;
const EIGHT_DIGITS: u64 = 100_000_000;

pub struct Output<'a> {
    results: &'a mut dyn Write,
    notes: &'a mut dyn Write,
    buffer: Vec<u8>,
    answers: u64,
    progress: Option<Progress>,
}

impl<'a> Output<'a> {
    pub fn new(results: &'a mut dyn Write, notes: &'a mut dyn Write) -> Output<'a> {
        Output { results, notes, buffer: Vec::with_capacity(CHUNK), answers: 0, progress: None }
    }

    pub fn with_progress(self) -> Output<'a> {
        Output { progress: Progress::if_wanted(), ..self }
    }

    /// A number of moves, or `-1` for none, and then the byte `end`.
    #[inline]
    pub fn moves(&mut self, moves: Option<u64>, end: u8) -> Result<(), Failure> {
        match moves {
            Some(moves) if moves < EIGHT_DIGITS => self.short_number(moves),
            Some(moves) => self.long_number(moves),
            None => self.buffer.extend_from_slice(b"-1"),
        }
        self.buffer.push(end);
        self.answered()
    }

    /// One answer in any form, on a line of its own.
    pub fn line(&mut self, answer: impl fmt::Display) -> Result<(), Failure> {
        writeln!(self.buffer, "{answer}").map_err(Failure::Write)?;
        self.answered()
    }

    pub fn text(&mut self, text: impl fmt::Display) -> Result<(), Failure> {
        write!(self.buffer, "{text}").map_err(Failure::Write)
    }

    pub fn note(&mut self, note: impl fmt::Display) {
        self.erase_progress();
        // A note is not worth failing for.
        let _ = writeln!(self.notes, "knight: {note}");
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let written = self.results.write_all(&self.buffer).and_then(|()| self.results.flush());
        self.buffer.clear();
        if let Some(progress) = &mut self.progress {
            progress.update(self.answers);
        }
        written.map_err(Failure::Write)
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let written = self.flush();
        self.erase_progress();
        written
    }

    fn erase_progress(&mut self) {
        if let Some(progress) = &mut self.progress {
            progress.erase();
        }
    }

    #[inline]
    fn answered(&mut self) -> Result<(), Failure> {
        self.answers += 1;
        if self.buffer.len() >= CHUNK { self.flush() } else { Ok(()) }
    }

    /// Writes eight bytes and keeps the digits, so no branch depends on the length.
    #[inline]
    fn short_number(&mut self, number: u64) {
        let digits = eight_digits(number);
        // The added bit keeps the last digit of 0.
        let zeros = (digits | (1 << 56)).trailing_zeros() / 8;
        self.buffer.extend_from_slice(&ascii(digits >> (8 * zeros)));
        self.buffer.truncate(self.buffer.len() - zeros as usize);
    }

    fn long_number(&mut self, number: u64) {
        match number / EIGHT_DIGITS {
            high @ ..EIGHT_DIGITS => self.short_number(high),
            high => self.long_number(high),
        }
        self.buffer.extend_from_slice(&ascii(eight_digits(number % EIGHT_DIGITS)));
    }
}

/// A decimal digit in each byte, the first in the lowest. Each step splits every
/// group of digits in two, dividing by a multiplication that is exact at that size.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 5243) >> 19) & 0x0000_007F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - 10 * tens) << 8)
}

#[inline]
fn ascii(digits: u64) -> [u8; 8] {
    (digits | u64::from_le_bytes([b'0'; 8])).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::Output;

    #[test]
    fn numbers_print_as_the_standard_library_prints_them() {
        let powers = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        let every_group = (0..10_000).map(|group| group * 10_001);
        for number in powers.chain(every_group).chain([u64::MAX]) {
            let (mut results, mut notes) = (Vec::new(), Vec::new());
            let mut output = Output::new(&mut results, &mut notes);
            output.moves(Some(number), b' ').unwrap();
            output.finish().unwrap();
            assert_eq!(results, format!("{number} ").as_bytes());
        }
    }
}

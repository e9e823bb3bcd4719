//! Bare integers and squares, read straight from the buffer.
//!
//! A scanner declines whatever is unusual or incomplete, and the reader then
//! starts over from the same place. It accepts nothing that the reader would not.
#![expect(clippy::inline_always, reason = "a call would move the position out of its register")]

use super::buffer::Buffer;

pub struct Scanner<'a> {
    buffer: &'a Buffer,
    pub(super) at: usize,
    pub(super) line: u64,
    /// The breaks not yet passed, a bit for each byte from `base`. With these at
    /// hand, finding where a number ends need not wait for reading the one before.
    breaks: u64,
    base: usize,
}

const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// The number in the first `count` of eight bytes, for `count` from 1 to 8. Each byte
/// is a digit or a minus.
#[inline(always)]
fn number(eight_bytes: u64, count: usize) -> Option<i64> {
    let ones = (eight_bytes ^ each_byte(b'0')) << (64 - 8 * count);
    if ones & each_byte(0xF0) != 0 {
        return None;
    }
    // Each step joins neighbouring groups of digits with one multiplication.
    let twos = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    i64::try_from(fours.wrapping_mul((10_000 << 32) + 1) >> 32).ok()
}

/// [`number`] for `count` up to 4, in half the instructions.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "takes the first four bytes")]
fn short_number(eight_bytes: u64, count: usize) -> Option<i64> {
    let ones = ((eight_bytes ^ each_byte(b'0')) as u32) << (32 - 8 * count);
    let twos = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF;
    (ones & 0xF0F0_F0F0 == 0).then_some((twos.wrapping_mul((100 << 16) + 1) >> 16).into())
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub(super) fn new(buffer: &'a Buffer, at: usize, line: u64) -> Scanner<'a> {
        Scanner { buffer, at, line, breaks: buffer.breaks(at), base: at }
    }

    /// The next token of a judge format, if it is a bare integer without a sign.
    #[inline(always)]
    pub fn token(&mut self) -> Option<i64> {
        while self.buffer.byte(self.at) <= b' ' {
            self.look_ahead()?;
            self.blank()?;
        }
        let size = self.size(self.at)?;
        self.blank()?;
        Some(size)
    }

    /// A whole line of four integers, written like `1 2 7 9`, `1,2,7,9` or `1,2 7,9`.
    #[inline(always)]
    pub fn row(&mut self) -> Option<[i64; 4]> {
        let (a, first) = (self.integer()?, self.pass_break());
        let second = self.at;
        let (b, middle) = (self.integer()?, self.pass_break());
        let (c, last) = (self.integer()?, self.pass_break());
        let fourth = self.at;
        let (d, end) = (self.integer()?, self.pass_break());
        self.line_end(end)?;
        let is_simple = matches!(first, b' ' | b',' | b';' | b'\t') && last == first;
        // Two squares, unless they may be numbers such as 1,000.
        let padded = |at| self.buffer.byte(at) == b'0' && self.buffer.byte(at + 1).is_ascii_digit();
        let squares = || middle == b' ' && !padded(second) && !padded(fourth);
        (is_simple && (middle == first || squares())).then_some([a, b, c, d])
    }

    /// A whole line of two squares of the chessboard, written like `a1 h8` or `a1,h8`.
    #[inline(always)]
    pub fn names(&mut self) -> Option<[i64; 4]> {
        let [a, b, middle, c, d, end, ..] = self.buffer.eight_bytes(self.at).to_le_bytes();
        self.at += 6;
        self.line_end(end)?;
        let row = [a ^ 0x60, b ^ 0x30, c ^ 0x60, d ^ 0x30].map(|it| it.wrapping_sub(1));
        let is_simple =
            matches!(middle, b' ' | b',' | b';' | b'\t') && row.iter().all(|&it| it < 8);
        is_simple.then(|| row.map(i64::from))
    }

    #[inline(always)]
    fn integer(&mut self) -> Option<i64> {
        // Arithmetic and a select, so that no branch depends on the sign.
        let negative = self.buffer.byte(self.at) == b'-';
        let size = self.size(self.at + usize::from(negative))?;
        Some(if negative { -size } else { size })
    }

    /// Up to 16 digits, from `start` to the next break.
    #[inline(always)]
    fn size(&mut self, start: usize) -> Option<i64> {
        self.look_ahead()?;
        self.at = self.base + self.breaks.trailing_zeros() as usize;
        let (eight_bytes, count) = (self.buffer.eight_bytes(start), self.at.wrapping_sub(start));
        if (1..=4).contains(&count) {
            short_number(eight_bytes, count)
        } else if (5..=8).contains(&count) {
            number(eight_bytes, count)
        } else if (9..=16).contains(&count) {
            Some(
                number(eight_bytes, count - 8)? * 100_000_000
                    + number(self.buffer.eight_bytes(self.at - 8), 8)?,
            )
        } else {
            None
        }
    }

    /// Makes sure that a break is in sight.
    #[inline(always)]
    fn look_ahead(&mut self) -> Option<()> {
        if self.breaks == 0 {
            *self = Scanner::new(self.buffer, self.at, self.line);
        }
        (self.breaks != 0).then_some(())
    }

    /// Passes the byte at hand, which must be a break.
    #[inline(always)]
    fn pass_break(&mut self) -> u8 {
        self.breaks &= self.breaks.wrapping_sub(1);
        self.at += 1;
        self.buffer.byte(self.at - 1)
    }

    #[inline(always)]
    fn blank(&mut self) -> Option<()> {
        match self.pass_break() {
            b' ' | b'\t' => Some(()),
            other => self.line_end(other),
        }
    }

    /// Finishes the line end that starts with `first`.
    #[inline(always)]
    fn line_end(&mut self, first: u8) -> Option<()> {
        if first != b'\n' {
            match (first, self.buffer.byte(self.at)) {
                (b'\r', b'\n') => _ = self.pass_break(),
                // After any other CR, unless an LF may still be on its way.
                (b'\r', 1..) => {}
                _ => return None,
            }
        }
        self.line += 1;
        Some(())
    }
}

//! Plain integers, read eight bytes at a time straight from the buffer.
//!
//! A scanner declines whatever is unusual or incomplete, and the reader then
//! starts over from the same place. It accepts nothing that the reader would not.
#![expect(clippy::inline_always, reason = "a call would move the position out of its register")]

/// The most bytes of input held at once.
pub const CAPACITY: usize = 1 << 16;

/// Input, a 0 after it, and room to load whole words past that.
pub type Buffer = [u8; CAPACITY + 32];

const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

pub struct Scanner<'a> {
    pub(super) buffer: &'a Buffer,
    pub(super) at: usize,
    pub(super) line: u64,
}

const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// How many of the word's first bytes are below 10.
#[inline]
fn count_digits(digits: u64) -> usize {
    // A carry between bytes starts only at a byte that has already ended the count.
    let others = (digits.wrapping_add(each_byte(0x80 - 10)) | digits) & each_byte(0x80);
    others.trailing_zeros() as usize / 8
}

/// The number in the word's first `count` bytes, for `count` from 1 to 8.
#[inline]
fn join_digits(digits: u64, count: usize) -> u64 {
    // Each step joins neighbouring groups of digits with one multiplication.
    let ones = digits << (64 - 8 * count);
    let twos = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}

impl Scanner<'_> {
    /// The next token of a judge format, if it is a plain integer.
    #[inline(always)]
    pub fn token(&mut self) -> Option<i64> {
        while self.buffer[self.at] <= b' ' {
            self.blank()?;
        }
        let integer = self.integer()?;
        self.blank()?;
        Some(integer)
    }

    /// A whole line of four integers, written like `1 2 7 9`, `1,2,7,9` or `1,2 7,9`.
    #[inline(always)]
    pub fn row(&mut self) -> Option<[i64; 4]> {
        let (a, first) = (self.integer()?, self.byte());
        let (b, middle) = (self.integer()?, self.byte());
        let (c, last) = (self.integer()?, self.byte());
        let d = self.integer()?;
        self.line_end()?;
        let plain = matches!(first, b' ' | b',' | b';' | b'\t') && last == first;
        (plain && (middle == first || middle == b' ')).then_some([a, b, c, d])
    }

    /// An optional minus and up to 15 digits.
    #[inline(always)]
    fn integer(&mut self) -> Option<i64> {
        let word = self.digits(self.at)?;
        // The minus becomes a leading zero, so no branch depends on the sign.
        let negative = word & 0xFF == u64::from(b'-' ^ b'0');
        let word = if negative { word & !0xFF } else { word };
        let mut count = count_digits(word);
        if count <= usize::from(negative) {
            return None;
        }
        let mut size = join_digits(word, count);
        if count == 8 {
            let word = self.digits(self.at + 8)?;
            let more = count_digits(word);
            let low = if more == 0 { 0 } else { join_digits(word, more) };
            size = size * POWERS_OF_TEN.get(more)? + low;
            count += more;
        }
        self.at += count;
        let size = i64::try_from(size).ok()?;
        Some(if negative { -size } else { size })
    }

    /// Eight bytes, in which the digits have become 0 to 9.
    #[inline(always)]
    fn digits(&self, at: usize) -> Option<u64> {
        Some(u64::from_le_bytes(*self.buffer.get(at..)?.first_chunk()?) ^ each_byte(b'0'))
    }

    #[inline(always)]
    fn byte(&mut self) -> u8 {
        self.at += 1;
        self.buffer[self.at - 1]
    }

    #[inline(always)]
    fn blank(&mut self) -> Option<()> {
        if matches!(self.buffer[self.at], b' ' | b'\t') {
            self.at += 1;
            return Some(());
        }
        self.line_end()
    }

    #[inline(always)]
    fn line_end(&mut self) -> Option<()> {
        match (self.byte(), self.buffer[self.at]) {
            (b'\r', b'\n') => self.at += 1,
            // An LF may be on its way.
            (b'\r', 0) => return None,
            (b'\r' | b'\n', _) => {}
            _ => return None,
        }
        self.line += 1;
        Some(())
    }
}

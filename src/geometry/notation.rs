//! Reading and writing squares.

use core::fmt::{self, Alignment, Write};
use core::str::FromStr;

use super::square::Square;

/// Files are named by one letter.
const FILES: u8 = 26;

/// The algebraic name of a square, such as `e4`, for printing.
///
/// Made by [`Square::algebraic`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Algebraic {
    file: u8,
    rank: u32,
}

/// Why text is not a [`Square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// The text does not have the form of a square.
    Malformed,
    /// A coordinate does not fit `i32`, or a rank is 0.
    OutOfRange,
}

impl Square {
    /// The square's algebraic name. Only files `a` to `z` and ranks from 1 have one.
    ///
    /// ```
    /// use knight_distance::Square;
    ///
    /// assert_eq!(Square::new(9, 9).algebraic().unwrap().to_string(), "j10");
    /// assert_eq!(Square::new(-1, 0).algebraic(), None);
    /// ```
    #[must_use]
    pub fn algebraic(self) -> Option<Algebraic> {
        let file = u8::try_from(self.x).ok().filter(|&file| file < FILES)?;
        Some(Algebraic { file: b'a' + file, rank: u32::try_from(self.y).ok()? + 1 })
    }

    /// Reads an algebraic name in either letter case.
    ///
    /// ```
    /// use knight_distance::Square;
    ///
    /// assert_eq!(Square::from_algebraic("H8"), Ok(Square::new(7, 7)));
    /// assert!(Square::from_algebraic("7,7").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not one letter and a rank from 1 to 2^31.
    pub const fn from_algebraic(name: &str) -> Result<Square, ParseSquareError> {
        let [letter @ (b'a'..=b'z' | b'A'..=b'Z'), digits @ ..] = name.as_bytes() else {
            return Err(ParseSquareError::Malformed);
        };
        // A name is judged on its form before its size.
        let mut rest = digits;
        while let [b'0'..=b'9', later @ ..] = rest {
            rest = later;
        }
        if !rest.is_empty() {
            return Err(ParseSquareError::Malformed);
        }
        let x = (letter.to_ascii_lowercase() as i32).wrapping_sub(b'a' as i32);
        match magnitude(digits, 1 << 31) {
            Ok(0) => Err(ParseSquareError::OutOfRange),
            Ok(rank) => Ok(Square::new(x, (-1_i32).wrapping_add_unsigned(rank))),
            Err(error) => Err(error),
        }
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads `x,y` or an algebraic name, without spaces.
    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        // Not `position`, whose counter links a panic where overflow checks are on.
        let comma = (0..text.len()).find(|&at| text.as_bytes().get(at) == Some(&b','));
        match comma.and_then(|comma| text.as_bytes().split_at_checked(comma)) {
            Some((x, [_, y @ ..])) => Ok(Square::new(coordinate(x)?, coordinate(y)?)),
            _ => Square::from_algebraic(text),
        }
    }
}

fn coordinate(text: &[u8]) -> Result<i32, ParseSquareError> {
    match text {
        [b'-', digits @ ..] => magnitude(digits, 1 << 31).map(|n| 0_i32.wrapping_sub_unsigned(n)),
        [b'+', digits @ ..] | digits => {
            magnitude(digits, (1 << 31) - 1).map(|n| 0_i32.wrapping_add_unsigned(n))
        }
    }
}

/// A decimal number up to `limit`, which is at most 2^31. The standard parser's
/// overflow check would link a 64-bit multiplication routine on small processors.
const fn magnitude(mut digits: &[u8], limit: u32) -> Result<u32, ParseSquareError> {
    let mut number: u32 = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = digits {
        let would_wrap = number > (1 << 31) / 10;
        number = number.wrapping_mul(10).wrapping_add((*digit & 0xF) as u32);
        if would_wrap || number > limit {
            return Err(ParseSquareError::OutOfRange);
        }
        if rest.is_empty() {
            return Ok(number);
        }
        digits = rest;
    }
    Err(ParseSquareError::Malformed)
}

/// Writes ASCII text with the format's width, fill and alignment. Unlike
/// `Formatter::pad` it needs no buffer, and never cuts a coordinate short.
fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    struct Spare(usize);
    impl Write for Spare {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = self.0.saturating_sub(text.len());
            Ok(())
        }
    }
    let Some(mut spare) = f.width().map(Spare) else { return f.write_fmt(text) };
    spare.write_fmt(text)?;
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare.0 / 2,
        Some(Alignment::Right) => spare.0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    f.write_fmt(text)?;
    (before..spare.0).try_for_each(|_| f.write_char(fill))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{},{}", self.x, self.y))
    }
}

impl fmt::Display for Algebraic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}{}", char::from(self.file), self.rank))
    }
}

impl fmt::Debug for Algebraic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Algebraic({self})")
    }
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            ParseSquareError::Malformed => "expected a square such as e4 or 4,3",
            ParseSquareError::OutOfRange => "coordinate is out of range",
        })
    }
}

impl core::error::Error for ParseSquareError {}

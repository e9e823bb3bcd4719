//! Reading and writing squares.

use core::fmt;
use core::num::{IntErrorKind, ParseIntError};
use core::str::FromStr;

use crate::geometry::square::Square;

/// Files are named by one letter.
const FILES: u8 = 26;

/// The algebraic name of a square, such as `e4`, for printing.
///
/// Made by [`Square::algebraic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub fn from_algebraic(name: &str) -> Result<Square, ParseSquareError> {
        let [letter, digits @ ..] = name.as_bytes() else {
            return Err(ParseSquareError::Malformed);
        };
        let is_rank = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
        if !(letter.is_ascii_alphabetic() && is_rank) {
            return Err(ParseSquareError::Malformed);
        }
        let rank = digits
            .iter()
            .try_fold(0_u32, |rank, digit| rank.checked_mul(10)?.checked_add((digit & 0xF).into()));
        let y = rank.and_then(|rank| i32::try_from(rank.checked_sub(1)?).ok());
        let x = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
        y.map(|y| Square::new(x, y)).ok_or(ParseSquareError::OutOfRange)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads `x,y` or an algebraic name, without spaces.
    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        // Not `position`, whose counter links a panic where overflow checks are on.
        let comma = (0..text.len()).find(|&at| text.as_bytes().get(at) == Some(&b','));
        match comma.and_then(|comma| text.split_at_checked(comma)) {
            Some((x, y)) => Ok(Square::new(coordinate(x)?, coordinate(y.get(1..).unwrap_or(""))?)),
            None => Square::from_algebraic(text),
        }
    }
}

fn coordinate(text: &str) -> Result<i32, ParseSquareError> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => ParseSquareError::OutOfRange,
        _ => ParseSquareError::Malformed,
    })
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl fmt::Display for Algebraic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.file), self.rank)
    }
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ParseSquareError::Malformed => "expected a square such as e4 or 4,3",
            ParseSquareError::OutOfRange => "coordinate is out of range",
        })
    }
}

impl core::error::Error for ParseSquareError {}

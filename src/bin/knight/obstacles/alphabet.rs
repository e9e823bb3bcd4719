//! What a grid's cells stand for. Each is blocked, or is the grid's one free symbol, or is a name.

use super::ranks::{BLANKS, number};
use crate::failure::Excerpt;

/// A cell is kept as a byte: one of these two, or else its symbol's.
pub const BLOCKED: u8 = 0;
/// A number that is no digit. It may yet turn out to be a rank's label.
pub const NUMBER: u8 = 1;

/// What the command line says of a grid's symbols.
#[derive(Default)]
pub struct Alphabet {
    /// The values of `--blocked` and `--free`. Each is empty if it is not given.
    pub blocked: String,
    pub free: String,
    /// The letters that the query names.
    pub asked: String,
    /// The grid's symbols beyond ASCII, which have the bytes from 128 up.
    pub others: Vec<char>,
}

impl Alphabet {
    #[inline]
    pub fn read(&mut self, cell: &str) -> Result<u8, String> {
        let fault = |cause| Err(format!("{} {cause}", Excerpt(cell)));
        let symbol = match cell.parse::<char>().map_err(|_| number(cell)) {
            _ if cell.is_empty() || cell == " " => return Err(BLANKS.into()),
            Ok(symbol) => symbol,
            Err(None) => return fault("is not one square; write one character in each cell"),
            // A number that is one digit is written as that.
            Err(Some(value)) => match value.to_string().parse() {
                Ok(digit) => digit,
                Err(_) => return Ok(NUMBER),
            },
        };
        match symbol {
            _ if self.blocks(symbol) => Ok(BLOCKED),
            _ if symbol.is_control() || symbol == '\u{FFFD}' => fault("is not a visible character"),
            ' '..='~' => Ok(symbol as u8),
            _ => {
                let known = self.others.iter().position(|&it| it == symbol);
                let place = known.unwrap_or(self.others.len());
                self.others.extend(known.is_none().then_some(symbol));
                u8::try_from(128 + place).or_else(|_| fault("is one of too many symbols"))
            }
        }
    }

    /// What [`Alphabet::read`] gives for an ASCII symbol that is blocked, or that the grid has often.
    #[inline]
    pub fn common(&self, symbol: u8, counts: &[u32]) -> Option<u8> {
        match symbol {
            _ if !symbol.is_ascii_graphic() => None,
            _ if counts[usize::from(symbol)] > 1 => Some(symbol),
            _ => self.blocks(symbol.into()).then_some(BLOCKED),
        }
    }

    #[inline]
    fn blocks(&self, symbol: char) -> bool {
        if self.blocked.is_empty() {
            symbol == '#' && !self.free.contains('#')
        } else {
            self.blocked.contains(symbol)
        }
    }

    /// The symbols that the options name. They are squares, and never punctuation.
    pub fn given(&self) -> String {
        format!("{}{}", self.blocked, self.free)
    }

    fn symbol(&self, cell: u8) -> char {
        cell.checked_sub(128).map_or(cell.into(), |place| self.others[usize::from(place)])
    }

    /// Whether a letter stands alone: it occurs once, and its other case is neither in the grid nor
    /// blocked. `counts` says how often each byte occurs.
    pub fn is_a_name(&self, cell: u8, counts: &[u32]) -> bool {
        let (letter, twin) = (char::from(cell), cell ^ b'a' ^ b'A');
        let has_a_twin = counts[usize::from(twin)] > 0 || self.blocked.contains(char::from(twin));
        // A lone X is as often a wall.
        let is_doubtful = has_a_twin || ("xX".contains(letter) && !self.asked.contains(letter));
        letter.is_ascii_alphabetic()
            && counts[usize::from(cell)] == 1
            && (!is_doubtful || self.free.contains(letter))
    }

    /// Whether a name is one that nothing says is a square.
    pub fn is_unasked(&self, cell: u8) -> bool {
        cell.is_ascii_alphabetic()
            && !self.asked.contains(char::from(cell))
            && !self.free.contains(char::from(cell))
    }

    /// The bytes that are not blocked, free or names, and what to say of them.
    pub fn left_over(&self, counts: &[u32]) -> (Vec<u8>, String) {
        let occurs = |cell: u8| counts[usize::from(cell)] > 0;
        if occurs(NUMBER) {
            return (
                vec![NUMBER],
                "a number that is no square; write one character for each".into(),
            );
        }
        let is_said_to_be_free = |cell| cell == b'.' || self.free.contains(self.symbol(cell));
        let is_known = |cell| is_said_to_be_free(cell) || self.is_a_name(cell, counts);
        let mut left: Vec<u8> =
            (b' '..=u8::MAX).filter(|&it| occurs(it) && !is_known(it)).collect();
        if let ([only], "", false) = (&left[..], &*self.free, occurs(b'.')) {
            // With no wall beside it, the only symbol may be the wall, or a slip for it.
            let is_a_slip =
                self.blocked.is_empty() || self.blocked.contains(char::from(only ^ b'a' ^ b'A'));
            let is_a_lone_letter = only.is_ascii_alphabetic() && counts[usize::from(*only)] == 1;
            if *only != b'#' && !is_a_lone_letter && (occurs(BLOCKED) || !is_a_slip) {
                left.clear();
            }
        }
        let list: Vec<String> =
            left.iter().map(|&it| Excerpt(&self.symbol(it).to_string()).to_string()).collect();
        let remedy = "delete any title, labels or frame, and name every wall as in --blocked 1, \
                      or every free symbol with --free";
        (
            left,
            format!(
                "a grid has one free symbol, and this one leaves over {}; {remedy}",
                list.join(" ")
            ),
        )
    }
}

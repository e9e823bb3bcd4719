//! The grammar that the judge formats share.

use std::fmt::Display;

use crate::failure::Failure;
use crate::ground::{Ground, Place, Point};
use crate::input::{Reader, Scanner, Value};

/// The input as tokens, with the latest at hand for messages.
pub struct Tokens<'r, 'a, 'b> {
    pub reader: &'r mut Reader<'a, 'b>,
    text: String,
    line: u64,
    /// Whether the latest token has only been looked at.
    unread: bool,
    spare: String,
}

impl<'r, 'a, 'b> Tokens<'r, 'a, 'b> {
    pub fn new(reader: &'r mut Reader<'a, 'b>) -> Self {
        Tokens { reader, text: String::new(), line: 1, unread: false, spare: String::new() }
    }

    /// A count, then that many cases and nothing more. `quick` tries each case
    /// first, and `careful` reads the ones that it declines.
    pub fn counted_cases(
        mut self,
        quick: impl Fn(&mut Scanner<'_>) -> Option<u64> + Copy,
        careful: impl Fn(&mut Self) -> Result<Option<u64>, Failure>,
    ) -> Result<(), Failure> {
        let count = self.integer("the number of cases")?;
        let count =
            u64::try_from(count).map_err(|_| self.fault("the number of cases is negative"))?;
        let (count_line, count_text) = (self.line, self.text.clone());
        let mut done = 0;
        loop {
            done += self.reader.skim(count - done, quick)?;
            if done == count {
                return self.expect_end(&format!(
                    "more cases than the {count} announced on line {count_line}"
                ));
            }
            if !self.more()? {
                let cause = format!("fewer cases than announced: the input ends after {done}");
                return Err(Failure::at_line(count_line, &count_text, cause));
            }
            let moves = careful(&mut self)?;
            self.reader.output.moves(moves, b'\n')?;
            done += 1;
        }
    }

    /// Whether a token is left. If so it becomes the latest, and stays unread.
    pub fn more(&mut self) -> Result<bool, Failure> {
        if !self.unread {
            let Some(line) = self.reader.token(&mut self.spare)? else { return Ok(false) };
            std::mem::swap(&mut self.text, &mut self.spare);
            (self.line, self.unread) = (line, true);
        }
        Ok(true)
    }

    fn value(&mut self, expected: &str) -> Result<Value, Failure> {
        if !self.more()? {
            let ending = if self.text.is_empty() { "is empty" } else { "ends here" };
            return Err(
                self.fault(format_args!("missing value: the input {ending}; expected {expected}"))
            );
        }
        self.unread = false;
        Value::parse(&self.text).map_err(|cause| self.fault(cause))
    }

    pub fn integer(&mut self, expected: &str) -> Result<i64, Failure> {
        match self.value(expected)? {
            Value::Integer(integer) => Ok(integer),
            Value::Name(_) => Err(self.fault(format_args!("not an integer; expected {expected}"))),
        }
    }

    pub fn point(&mut self, ground: Ground) -> Result<Point, Failure> {
        let (x, x_line) = (self.integer("a coordinate")?, self.line);
        let y = self.integer("a coordinate")?;
        ground.check(Place::numbered((x, y))).map_err(|cause| {
            let x_at_fault = ground.check(Place::numbered((x, 0))).is_err();
            Failure::at_line(
                if x_at_fault { x_line } else { self.line },
                &format!("{x} {y}"),
                cause,
            )
        })?;
        Ok((x, y))
    }

    pub fn chess_square(&mut self) -> Result<Place, Failure> {
        let Value::Name(square) = self.value("a square such as e4")? else {
            return Err(self.fault("expected a square such as e4"));
        };
        let place = Place::named(square);
        Ground::CHESS.check(place).map(|()| place).map_err(|cause| self.fault(cause))
    }

    pub fn expect_end(&mut self, cause: &str) -> Result<(), Failure> {
        if self.more()? { Err(self.fault(cause)) } else { Ok(()) }
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::at_line(self.line, &self.text, cause)
    }
}

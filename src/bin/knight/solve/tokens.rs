//! The grammar that the judge formats share.

use std::fmt::Display;

use super::Answers;
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::{Reader, Scanner, Value};
use crate::place::{Origin, Place, Point};

/// The input as tokens, with the latest at hand for messages.
pub struct Tokens<'r, 'a> {
    reader: &'r mut Reader<'a>,
    text: String,
    line: u64,
    /// Whether the latest token has only been looked at.
    unread: bool,
    spare: String,
}

impl<'r, 'a> Tokens<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>) -> Self {
        Tokens { reader, text: String::new(), line: 1, unread: false, spare: String::new() }
    }

    /// A count, then that many cases and nothing more. `quick` tries each case
    /// first, and `careful` reads the ones that it declines.
    pub fn counted_cases(
        mut self,
        answers: &Answers<'_, '_>,
        quick: impl Fn(&mut Scanner<'_>) -> Option<u64> + Copy,
        careful: impl Fn(&mut Self) -> Result<Option<u64>, Failure>,
    ) -> Result<(), Failure> {
        let count = self.integer("the number of cases")?;
        let count =
            u64::try_from(count).map_err(|_| self.fault("the number of cases is negative"))?;
        let (count_line, count_text) = (self.line, self.text.clone());
        let mut done = 0;
        loop {
            done += self
                .reader
                .skim(count - done, quick, |moves| answers.borrow_mut().column(moves))?;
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
            answers.borrow_mut().moves(moves, b'\n')?;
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

    /// The start and the goal of a case.
    pub fn points(&mut self, ground: Ground) -> Result<[Point; 2], Failure> {
        let (mut points, mut lines) = ([(0, 0); 2], [0; 2]);
        for (point, line) in points.iter_mut().zip(&mut lines) {
            let (x, x_line) = (self.integer("a coordinate")?, self.line);
            *point = (x, self.integer("a coordinate")?);
            *line = if ground.contains((x, 0)) { self.line } else { x_line };
        }
        let Some(at) = points.iter().position(|&point| !ground.contains(point)) else {
            return Ok(points);
        };
        let mut cause = ground.off_board(Origin::Zero.numbered(points[at])?);
        if points.iter().all(|&(x, y)| ground.contains((x.saturating_sub(1), y.saturating_sub(1))))
        {
            cause += "; this looks 1-based: put each case on a line, and read them with \
                      --format pairs --origin 1 --columns side,x1,y1,x2,y2";
        }
        Err(Failure::at_line(lines[at], &format!("{} {}", points[at].0, points[at].1), cause))
    }

    pub fn chess_square(&mut self) -> Result<Place, Failure> {
        let Value::Name(square) = self.value("a square such as e4")? else {
            return Err(self.fault("expected a square such as e4"));
        };
        let place = Origin::Zero.named(square);
        Ground::CHESS.check(&[place]).map(|()| place).map_err(|cause| self.fault(cause))
    }

    pub fn expect_end(&mut self, cause: &str) -> Result<(), Failure> {
        if self.more()? { Err(self.fault(cause)) } else { Ok(()) }
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::at_line(self.line, &self.text, cause)
    }
}

//! The rows, from the first on. None is skipped: each is answered or refused.

use std::fmt::Display;

use super::super::Answers;
use super::columns::Columns;
use super::line;
use super::preamble::{Count, Start};
use super::records::Records;
use super::row::Row;
use crate::failure::Failure;
use crate::ground::Ground;
use crate::place::Point;
use crate::setting::Setting;

/// Two squares that are on their ground.
pub struct Query {
    pub ground: Ground,
    pub ends: [Point; 2],
}

pub struct Rows<'r, 'a, 'o, 'b> {
    records: Records<'r, 'a, 'o, 'b>,
    setting: &'r Setting,
    answers: &'r Answers<'o, 'b>,
    columns: Columns,
    count: Option<Count>,
    /// The rows so far.
    read: u64,
}

impl<'r, 'a, 'o, 'b> Rows<'r, 'a, 'o, 'b> {
    /// The record at hand is the first row.
    pub fn new(
        records: Records<'r, 'a, 'o, 'b>,
        Start { columns, count }: Start,
        setting: &'r Setting,
        answers: &'r Answers<'o, 'b>,
    ) -> Self {
        Rows { records, setting, answers, columns, count, read: 0 }
    }

    /// The next row that needs answering. The plainest are answered on the way to it.
    pub fn next(&mut self) -> Result<Option<Query>, Failure> {
        let Some(row) = self.next_row()? else {
            return self.count.map_or(Ok(()), |count| count.check_end(self.read)).map(|()| None);
        };
        if let Some(Count { line, rows }) = self.count.filter(|count| count.rows == self.read) {
            return Err(self.fault(format!("more rows than the {rows} announced on line {line}")));
        }
        let ground = row.ground.unwrap_or(self.setting.ground_for(&row.ends));
        for place in row.ends {
            ground.check(place).map_err(|cause| self.fault(format!("{place}: {cause}")))?;
        }
        self.read += 1;
        Ok(Some(Query { ground, ends: row.ends.map(|place| place.point) }))
    }

    /// A fault in the latest row.
    pub fn fault(&self, cause: impl Display) -> Failure {
        self.records.fault(cause)
    }

    fn next_row(&mut self) -> Result<Option<Row>, Failure> {
        if self.read > 0 {
            if let Some(row) = self.quickly()? {
                return Ok(Some(row));
            }
            if !self.advance()? {
                return Ok(None);
            }
        }
        let Records { text, line, .. } = &self.records;
        Row::parse(text, &self.columns, self.setting)
            .map(Some)
            .map_err(|fault| fault.at(*line, text))
    }

    /// Lets the scanner take what it can. For a knight on an empty board that is whole runs of
    /// rows, which it answers too, and otherwise the next row.
    fn quickly(&mut self) -> Result<Option<Row>, Failure> {
        if !self.columns.are_plain() {
            return Ok(None);
        }
        if self.setting.is_plain_knight() {
            return self.skim().map(|()| None);
        }
        let Some((line, integers)) = self.records.reader.line_of_integers(&mut self.records.text)
        else {
            return Ok(None);
        };
        self.records.line = line;
        let [x1, y1, x2, y2] = self.columns.order().map(|column| integers[column]);
        let origin = self.setting.origin;
        let ends = [origin.numbered((x1, y1))?, origin.numbered((x2, y2))?];
        Ok(Some(Row { ends, ground: None, counts_up: false }))
    }

    /// Moves on to the next record that is neither blank nor a comment.
    fn advance(&mut self) -> Result<bool, Failure> {
        let may_run_on = (!self.columns.are_plain()).then_some(&self.columns);
        while self.records.advance(may_run_on)? {
            let is_blank = line::is_blank(&self.records.text);
            if !is_blank && self.records.comment(&self.columns, self.setting).is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Answers the plainest rows for as long as they last, if the latest was of their kind.
    fn skim(&mut self) -> Result<(), Failure> {
        let (first, order) = (self.setting.origin.first(), self.columns.order());
        let limit = self.count.map_or(u64::MAX, |count| count.rows - self.read);
        let print = |moves: &[u64]| self.answers.borrow_mut().column(moves);
        let moves =
            |ground: Ground, [x1, y1, x2, y2]: [i64; 4]| ground.distance((x1, y1), (x2, y2)).ok();
        let arranged = |row: [i64; 4]| order.map(|column| row[column % 4] - first);
        let reader = &mut *self.records.reader;
        // A loop for each, so that no row has to ask which.
        self.read +=
            match (self.records.text.bytes().next(), self.setting.ground.map(Ground::board)) {
                (Some(b'a'..=b'h'), _) => {
                    let ground = self.setting.ground.unwrap_or(Ground::CHESS);
                    reader.skim(limit, |it| moves(ground, it.names()?), print)?
                }
                (Some(b'0'..=b'9' | b'-'), Some(Some(board))) => reader.skim(
                    limit,
                    |it| moves(Ground::Board(board), arranged(it.row()?)),
                    print,
                )?,
                (Some(b'0'..=b'9' | b'-'), _) => {
                    reader.skim(limit, |it| moves(Ground::Plane, arranged(it.row()?)), print)?
                }
                _ => 0,
            };
        Ok(())
    }
}

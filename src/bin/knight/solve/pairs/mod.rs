//! The `pairs` format: a preamble, at most one header, then a query a row.

mod cells;
mod columns;
mod header;
mod row;
mod title;

use super::Answers;
use crate::failure::{Excerpt, Failure};
use crate::ground::Ground;
use crate::input::{LINE_LIMIT, Reader};
use crate::method::{Memory, Method};
use crate::setting::Setting;
pub use columns::Columns;
use row::Row;

/// The most title lines above the data. More text than this is the wrong file.
const TITLE_LIMIT: u32 = 10;

struct Table<'s, 'a, 'b> {
    setting: &'s Setting,
    answers: &'s Answers<'a, 'b>,
    columns: Columns,
    /// Whether `--columns` has settled the columns.
    overridden: bool,
    /// What a comment or a sentence above the rows says of the columns.
    suggested: Option<Columns>,
    /// Whether the header or a row has ended the preamble.
    started: bool,
    titles: u32,
    /// The line that says how many rows follow, and that number.
    announced: Option<(u64, u64)>,
    rows: u64,
    reported_comment: bool,
}

pub fn solve(
    reader: &mut Reader<'_>,
    columns: Option<Columns>,
    setting: &Setting,
    answers: &Answers<'_, '_>,
) -> Result<(), Failure> {
    let (overridden, columns) = (columns.is_some(), columns.unwrap_or_default());
    #[rustfmt::skip]
    let mut table = Table {
        setting, answers, columns, overridden,
        suggested: None, started: false, titles: 0, announced: None, rows: 0, reported_comment: false,
    };
    let (mut memory, mut text, mut unanswered) = (Memory::default(), String::new(), None);
    while let Some(line) = table.record(reader, &mut text)? {
        let titles = table.titles;
        if let Some(row) = table.read(cells::unframed(&text), line)? {
            let at_line = |cause| format!("line {line}: {}: {cause}", Excerpt(&text));
            table.answer(&mut memory, row).map_err(|failure| failure.reworded(at_line))?;
        } else if table.titles > titles {
            unanswered = Some(Failure::at_line(line, &text, "not a query, and no query follows"));
        }
        if table.rows > 0 && table.columns.are_plain() && setting.is_plain_knight() {
            table.skim(reader, &text)?;
        }
    }
    match table.announced {
        Some((line, count)) if table.rows < count => {
            let cause = format!("fewer rows than announced: the input ends after {}", table.rows);
            Err(Failure::at_line(line, &count.to_string(), cause))
        }
        None if !table.started && table.suggested.is_none() => unanswered.map_or(Ok(()), Err),
        _ => Ok(()),
    }
}

impl Table<'_, '_, '_> {
    /// Reads a line, and those after it while a quoted cell of text runs on.
    fn record(&self, reader: &mut Reader<'_>, text: &mut String) -> Result<Option<u64>, Failure> {
        let Some(line) = reader.line(text)? else { return Ok(None) };
        let may_run_on = !self.started || !self.columns.are_plain();
        let columns = self.suggested.as_ref().filter(|_| !self.started).unwrap_or(&self.columns);
        let (mut more, mut open) = (String::new(), may_run_on && columns.leave_open(text));
        while open {
            if text.len() > LINE_LIMIT || reader.line(&mut more)?.is_none() {
                return Err(Failure::at_line(line, text, "unclosed quote"));
            }
            text.extend(["\n", &more]);
            open = !more.contains('"') || columns.leave_open(text);
        }
        Ok(Some(line))
    }

    /// The row that a record holds, or `None` if it may be passed over.
    fn read(&mut self, text: &str, line: u64) -> Result<Option<Row>, Failure> {
        let parse = |columns: &Columns, text: &str| Row::parse(text, line, columns, self.setting);
        let is_row = |text: &str| matches!(parse(&self.columns, text), Ok(Some(_)));
        if let Some(comment) = title::comment(text, is_row) {
            if is_row(comment) && !std::mem::replace(&mut self.reported_comment, true) {
                let text = Excerpt(text);
                self.note(
                    line,
                    format!("skipped {text}, and any like it, as a comment; it reads as a row"),
                );
            } else if !self.started {
                self.preamble(text, line, None)?;
            }
            return Ok(None);
        }
        if self.rows == 0 && cells::is_rule(text) {
            return Ok(None);
        }
        if self.rows == 0 && self.columns.delimiter.is_none() {
            // The words around a suggestion's names are columns only if the row has cells for them.
            let given = self.suggested.as_ref().unwrap_or(&self.columns);
            let mut choices =
                given.with_each_delimiter().chain(self.suggested.iter().map(Columns::without_text));
            let chosen = choices.find(|columns| matches!(parse(columns, text), Ok(Some(_))));
            drop(choices);
            if let Some(columns) = chosen {
                // Without a header, each plain row may be written in its own way.
                let delimiter = columns.delimiter.filter(|_| !columns.are_plain());
                (self.columns, self.started) = (Columns { delimiter, ..columns }, true);
            }
        }
        match parse(&self.columns, text) {
            Err(fault) if !self.started => self.preamble(text, line, Some(fault)).map(|()| None),
            row => row,
        }
    }

    /// Takes a comment, or a line with a `fault` as a row, for what it may be above the rows.
    fn preamble(&mut self, text: &str, line: u64, fault: Option<Failure>) -> Result<(), Failure> {
        let count = text.trim().parse().ok().filter(|_| self.announced.is_none());
        match (header::parse(text), fault) {
            (Ok(Some(_)) | Err(_), fault) if self.overridden => self.started = fault.is_some(),
            (Err(cause), _) => {
                let remedy = "name the columns with --columns, as in x1,y1,x2,y2";
                return Err(Failure::at_line(line, text, format!("{cause}; {remedy}")));
            }
            (Ok(Some(header)), _) if header.is_prose => {
                _ = self.suggested.get_or_insert(header.columns);
            }
            (Ok(Some(header)), _) => {
                if header.names_a_size && self.setting.ground.is_none() {
                    self.note(line, "the columns with a size are passed over; --columns reads a board from them");
                }
                (self.columns, self.started) = (header.columns, true);
            }
            (Ok(None), None) => {}
            _ if count.is_some() => self.announced = count.map(|count| (line, count)),
            _ if title::is_title(text) && self.titles < TITLE_LIMIT => {
                self.note(line, format!("skipped {} as a title", Excerpt(text)));
                self.titles += 1;
            }
            (Ok(None), Some(fault)) => return Err(fault),
        }
        Ok(())
    }

    fn answer(&mut self, memory: &mut Memory, row: Row) -> Result<(), Failure> {
        if let Some((line, count)) = self.announced.filter(|&(_, count)| self.rows == count) {
            Err(format!("more rows than the {count} announced on line {line}"))?;
        }
        let ground = row.ground.unwrap_or(self.setting.ground_for(&row.ends));
        for place in row.ends {
            ground.check(place).map_err(|cause| format!("{place}: {cause}"))?;
        }
        let moves = Method::choose(self.setting, ground, row.ends.map(|it| it.point), memory)?
            .distance()?;
        self.rows += 1;
        self.answers.borrow_mut().moves(moves, b'\n')
    }

    /// Answers the plainest rows for as long as they last, if the `last` was of their kind.
    fn skim(&mut self, reader: &mut Reader<'_>, last: &str) -> Result<(), Failure> {
        let (first, order) = (self.setting.origin.first(), self.columns.order());
        let limit = self.announced.map_or(u64::MAX, |(_, count)| count - self.rows);
        let print = |moves: &[u64]| self.answers.borrow_mut().column(moves);
        let moves =
            |ground: Ground, [x1, y1, x2, y2]: [i64; 4]| ground.distance((x1, y1), (x2, y2)).ok();
        let arranged = |row: [i64; 4]| order.map(|column| row[column % 4] - first);
        // A loop for each, so that no row has to ask which.
        self.rows += match (last.bytes().next(), self.setting.ground.map(Ground::board)) {
            (Some(b'a'..=b'h'), _) => {
                let ground = self.setting.ground.unwrap_or(Ground::CHESS);
                reader.skim(limit, |it| moves(ground, it.names()?), print)?
            }
            (Some(b'0'..=b'9' | b'-'), Some(Some(board))) => {
                reader.skim(limit, |it| moves(Ground::Board(board), arranged(it.row()?)), print)?
            }
            (Some(b'0'..=b'9' | b'-'), _) => {
                reader.skim(limit, |it| moves(Ground::Plane, arranged(it.row()?)), print)?
            }
            _ => 0,
        };
        Ok(())
    }

    fn note(&self, line: u64, note: impl std::fmt::Display) {
        self.answers.borrow_mut().note(format_args!("line {line}: {note}"));
    }
}

//! What stands above the first row, and the columns that it gives.

use super::columns::Columns;
use super::header::{Header, Standing};
use super::line;
use super::records::Records;
use super::row::Row;
use crate::failure::{Excerpt, Failure};
use crate::input::plain_text;
use crate::setting::Setting;

/// The most titles above the rows. More text than this is the wrong file.
const TITLE_LIMIT: u32 = 10;

/// How the rows are to be read.
pub struct Start {
    pub columns: Columns,
    pub count: Option<Count>,
}

/// A line that says how many rows follow.
#[derive(Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub rows: u64,
}

/// What a record above the rows is.
enum Line {
    /// Nothing, or a rule such as `|---|---|`.
    Blank,
    Count(u64),
    /// Names of the columns, or why they cannot be obeyed.
    Header(Result<Header, &'static str>),
    Title,
    /// It may be damaged, and is then refused.
    Row,
}

#[derive(Default)]
struct Preamble {
    /// From `--columns`.
    given: Option<Columns>,
    /// The header that has the best standing so far, and its line.
    header: Option<(u64, Header)>,
    count: Option<Count>,
    titles: u32,
    /// What to say if the latest title is all that there is.
    only_titles: Option<Failure>,
}

/// Reads until the record at hand is the first row. It is `None` if there is no row.
pub fn read(
    records: &mut Records<'_, '_, '_, '_>,
    given: Option<Columns>,
    setting: &Setting,
) -> Result<Option<Start>, Failure> {
    let mut preamble = Preamble { given, ..Preamble::default() };
    while records.advance(Some(&preamble.columns()))? {
        let columns = preamble.columns_for(&records.text);
        let line = match records.comment(&columns, setting) {
            Some(comment) => Header::in_comment(&comment).map_or(Line::Blank, Line::Header),
            None => preamble.classify(&records.text, &columns, setting),
        };
        match line {
            Line::Blank => {}
            Line::Count(rows) => preamble.count = Some(Count { line: records.line, rows }),
            Line::Header(header) => preamble.take(header, records)?,
            Line::Title => preamble.skip_title(records),
            Line::Row => {
                if let Ok(row) = Row::parse(&records.text, &columns, setting) {
                    preamble.say_what_was_assumed(&columns, &row, records, setting);
                }
                return Ok(Some(Start { columns, count: preamble.count }));
            }
        }
    }
    match preamble {
        Preamble { count: Some(count), .. } => count.check_end(0).map(|()| None),
        Preamble { header: None, only_titles: Some(fault), .. } => Err(fault),
        _ => Ok(None),
    }
}

impl Count {
    /// Refuses input that ended after fewer rows.
    pub fn check_end(self, rows: u64) -> Result<(), Failure> {
        if rows < self.rows {
            let cause = format!("fewer rows than announced: the input ends after {rows}");
            return Err(Failure::at_line(self.line, &self.rows.to_string(), cause));
        }
        Ok(())
    }
}

impl Preamble {
    /// The rules of the guide's table, in its order.
    fn classify(&self, text: &str, columns: &Columns, setting: &Setting) -> Line {
        let is_below_header =
            self.header.as_ref().is_some_and(|it| it.1.standing == Standing::Firm);
        let count = plain_text(text).trim().parse().ok();
        let is_title =
            || if is_below_header { line::is_units(text, columns) } else { line::is_prose(text) };
        if line::is_blank(text) || line::is_rule(text) {
            Line::Blank
        } else if Row::parse(text, columns, setting).is_ok()
            || line::has_a_rows_cells(text, columns)
        {
            Line::Row
        } else if let Some(rows) = count.filter(|_| self.count.is_none() && !is_below_header) {
            Line::Count(rows)
        } else if let Some(header) = Header::in_line(text) {
            Line::Header(header)
        } else if is_title() && self.titles < TITLE_LIMIT {
            Line::Title
        } else {
            Line::Row
        }
    }

    fn columns(&self) -> Columns {
        let header = self.header.as_ref().map(|(_, header)| &header.columns);
        self.given.as_ref().or(header).cloned().unwrap_or_default()
    }

    /// The columns, if this record is the first row.
    fn columns_for(&self, text: &str) -> Columns {
        match (&self.given, &self.header) {
            (None, Some((_, header))) => header.columns_for(text),
            _ => self.columns().fitted_to(text),
        }
    }

    fn take(
        &mut self,
        header: Result<Header, &'static str>,
        records: &Records<'_, '_, '_, '_>,
    ) -> Result<(), Failure> {
        let header = match header {
            Ok(header) => header,
            Err(_) if self.given.is_some() => Header::unclear(Standing::Firm),
            Err(cause) => {
                let remedy = "name the columns with --columns, as in x1,y1,x2,y2";
                return Err(records.fault(format!("{cause}; {remedy}")));
            }
        };
        self.header = Some(match self.header.take() {
            Some((line, earlier)) if earlier.outranks(&header) => (line, earlier),
            _ => (records.line, header),
        });
        Ok(())
    }

    fn skip_title(&mut self, records: &Records<'_, '_, '_, '_>) {
        records.note(records.line, format!("skipped {} as a title", Excerpt(&records.text)));
        self.titles += 1;
        self.only_titles = Some(records.fault("not a query, and no query follows"));
    }

    /// One note, unless the columns are surely the usual ones, or the user's own.
    fn say_what_was_assumed(
        &self,
        columns: &Columns,
        first_row: &Row,
        records: &Records<'_, '_, '_, '_>,
        setting: &Setting,
    ) {
        match &self.header {
            Some((line, header))
                if self.given.is_none() && (header.is_doubtful || !columns.are_usual()) =>
            {
                let remedy = if header.names_a_size && setting.ground.is_none() {
                    "--columns reads a board from side, or width and height"
                } else {
                    "if that is wrong, give --columns"
                };
                records.note(*line, format!("the columns are read as {columns}; {remedy}"));
            }
            None if first_row.counts_up => {
                let (text, remedy) = (Excerpt(&records.text), "if it is a header, delete it");
                records
                    .note(records.line, format!("{text} is read as a row of {columns}; {remedy}"));
            }
            _ => {}
        }
    }
}

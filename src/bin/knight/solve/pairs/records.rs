//! The file, a record at a time. A record is a line, or several while a quoted cell runs on.

use std::fmt::Display;

use super::super::Answers;
use super::columns::Columns;
use super::line;
use super::row::Row;
use crate::failure::{Excerpt, Failure};
use crate::input::{LINE_LIMIT, Reader, plain};
use crate::setting::Setting;

pub struct Records<'r, 'a, 'o, 'b> {
    pub reader: &'r mut Reader<'a>,
    answers: &'r Answers<'o, 'b>,
    /// The latest record as it is written, and the line that it starts on.
    pub text: String,
    pub line: u64,
    no_comments: bool,
    has_reported_comment: bool,
}

impl<'r, 'a, 'o, 'b> Records<'r, 'a, 'o, 'b> {
    pub fn new(
        reader: &'r mut Reader<'a>,
        no_comments: bool,
        answers: &'r Answers<'o, 'b>,
    ) -> Self {
        let text = String::new();
        Records { reader, answers, text, line: 0, no_comments, has_reported_comment: false }
    }

    /// Reads the next record, if there is one. Given `columns`, a quoted cell may run on.
    pub fn advance(&mut self, columns: Option<&Columns>) -> Result<bool, Failure> {
        let Some(line) = self.reader.line(&mut self.text)? else { return Ok(false) };
        self.line = line;
        let is_comment =
            !self.no_comments && self.text.trim_start().chars().map(plain).next() == Some('#');
        let Some(columns) = columns.filter(|_| !is_comment) else { return Ok(true) };
        let (mut more, mut is_open) = (String::new(), columns.leave_a_quote_open(&self.text));
        while is_open {
            if self.text.len() > LINE_LIMIT || self.reader.line(&mut more)?.is_none() {
                return Err(self.fault("unclosed quote"));
            }
            self.text.extend(["\n", &more]);
            is_open = !more.contains('"') || columns.leave_a_quote_open(&self.text);
        }
        Ok(true)
    }

    /// The text of the record after its `#`, if it is a comment. The first that would have
    /// been a row is reported.
    pub fn comment(&mut self, columns: &Columns, setting: &Setting) -> Option<String> {
        let is_row = |text: &str| Row::parse(text, &columns.fitted_to(text), setting).is_ok();
        let comment = line::comment(&self.text).filter(|_| !self.no_comments)?;
        if !is_row(comment) {
            return (!line::starts_with_an_error(&self.text)).then(|| comment.into());
        }
        if !std::mem::replace(&mut self.has_reported_comment, true) {
            let (text, remedy) = (Excerpt(&self.text), "--no-comments answers it");
            let note = format!(
                "skipped {text}, and any like it, as a comment; it reads as a row, and {remedy}"
            );
            self.note(self.line, note);
        }
        Some(String::new())
    }

    pub fn fault(&self, cause: impl Display) -> Failure {
        Failure::at_line(self.line, &self.text, cause)
    }

    pub fn note(&self, line: u64, note: impl Display) {
        self.answers.borrow_mut().note(format_args!("line {line}: {note}"));
    }
}

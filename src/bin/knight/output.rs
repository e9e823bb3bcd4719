//! Buffered results.

use std::fmt;
use std::io::Write;

use crate::digits;
use crate::failure::Failure;
use crate::progress::Progress;

/// Results are written once this many bytes have gathered.
const CHUNK: usize = 1 << 16;

pub struct Output<'a> {
    results: &'a mut dyn Write,
    buffer: Vec<u8>,
    answers: u64,
    progress: Option<Progress>,
}

impl<'a> Output<'a> {
    pub fn new(results: &'a mut dyn Write) -> Output<'a> {
        Output { results, buffer: Vec::with_capacity(CHUNK), answers: 0, progress: None }
    }

    pub fn with_progress(self) -> Output<'a> {
        Output { progress: Progress::if_wanted(), ..self }
    }

    /// A number of moves, or `-1` for none, and then the byte `end`.
    pub fn moves(&mut self, moves: Option<u64>, end: u8) -> Result<(), Failure> {
        match moves {
            Some(moves) => digits::append(&mut self.buffer, &[moves], end),
            None => self.buffer.extend([b'-', b'1', end]),
        }
        self.answered(1)
    }

    /// Numbers of moves, a line each.
    pub fn column(&mut self, moves: &[u64]) -> Result<(), Failure> {
        digits::append(&mut self.buffer, moves, b'\n');
        self.answered(moves.len())
    }

    /// One answer in any form, on a line of its own.
    pub fn line(&mut self, answer: impl fmt::Display) -> Result<(), Failure> {
        writeln!(self.buffer, "{answer}").map_err(Failure::Write)?;
        self.answered(1)
    }

    pub fn text(&mut self, text: impl fmt::Display) -> Result<(), Failure> {
        write!(self.buffer, "{text}").map_err(Failure::Write)?;
        self.answered(0)
    }

    /// Says how far some long work has got, before it has anything to print.
    pub fn progress(&mut self, state: impl fmt::Display) {
        if let Some(progress) = &mut self.progress {
            progress.show(state);
        }
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        if let Some(progress) = &mut self.progress {
            progress.make_way_for_results();
        }
        let written = self.results.write_all(&self.buffer).and_then(|()| self.results.flush());
        self.buffer.clear();
        if let Some(progress) = &mut self.progress {
            progress.count_answers(self.answers);
        }
        written.map_err(Failure::Write)
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let written = self.flush();
        if let Some(progress) = &mut self.progress {
            progress.erase();
        }
        written
    }

    fn answered(&mut self, count: usize) -> Result<(), Failure> {
        self.answers += count as u64;
        if self.buffer.len() >= CHUNK { self.flush() } else { Ok(()) }
    }
}

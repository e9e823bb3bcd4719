//! Refuses whatever in a grid might be a wall, a frame or a free square, and be read as another.

use super::Grid;
use super::ranks::{BLANKS_MAY_BE_SQUARES, NUMBER};

/// A free square that is written as none of `.`, a letter and a digit.
fn is_symbol(cell: u8) -> bool {
    cell > NUMBER && cell != b'.' && !cell.is_ascii_alphanumeric()
}

impl Grid<'_> {
    fn find(&self, is_it: impl Fn(u8) -> bool) -> Option<usize> {
        self.cells.iter().position(|&cell| is_it(cell))
    }

    fn refuse(&self, cell: Option<usize>, cause: &str) -> Result<(), String> {
        let place = cell.map(|at| (self.ranks[at / self.width].0, at % self.width + 1));
        place.map_or(Ok(()), |(line, column)| Err(format!("line {line}: column {column}: {cause}")))
    }

    /// A frame and labels are never squares. `asked` is the letters that the query names.
    pub(super) fn check_edges(&self, asked: &str) -> Result<(), String> {
        let (width, height) = (self.width, self.ranks.len());
        let mut is_inside = [false; 256];
        for rank in self.cells.chunks(width).take(height - 1).skip(1) {
            rank[..width - 1].iter().skip(1).for_each(|&cell| is_inside[usize::from(cell)] = true);
        }
        let is_usual = |cell: u8| is_inside[usize::from(cell)] && self.count(cell) > 1;
        let has_others = self.count(b'.') > 0 || (NUMBER..=u8::MAX).any(is_usual);
        let is_frame = |&cell: &u8| is_symbol(cell) && !is_usual(cell) && has_others;
        let is_label = |&cell: &u8| cell.is_ascii_alphabetic() && !asked.contains(char::from(cell));

        let rows = [0, (height - 1) * width].map(|first| (first, 1, width));
        let columns = [0, width - 1].map(|first| (first, width, height));
        for (first, step, length) in [rows, columns].concat().into_iter().filter(|it| it.2 > 1) {
            let edge: Vec<u8> =
                self.cells[first..].iter().copied().step_by(step).take(length).collect();
            let counts = edge.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
            let is_one_stroke = edge[1..length - 1].windows(2).all(|pair| pair[0] == pair[1]);
            let is_lettered = counts && edge.iter().all(is_label);
            if is_lettered || (is_one_stroke && edge.iter().all(is_frame)) {
                let cause = "this edge may be labels or a frame; delete it, or write . for squares";
                return self.refuse(Some(first), cause);
            }
        }
        Ok(())
    }

    pub(super) fn check_squares(&self, asked: &str) -> Result<(), String> {
        let repeats = |cell: u8| cell.is_ascii_alphabetic() && self.count(cell) > 1;

        let cause = if self.has_other_numbers {
            "a number that is no square; write one character for each, with # for a wall"
        } else {
            "0 and 1 are used both ways round; say which blocks, as in --blocked 1"
        };
        self.refuse(self.find(|cell| cell == NUMBER), cause)?;

        let free =
            self.find(|cell| cell > NUMBER && (repeats(cell) || !cell.is_ascii_alphabetic()));
        self.refuse((self.has_blanks && free.is_none()).then_some(0), BLANKS_MAY_BE_SQUARES)?;

        // With `--blocked`, letters are squares, unless the squares are written as numbers.
        let has_numbers = self.ranks.iter().any(|rank| rank.1[0].is_some());
        let is_letters = |rank: &[u8]| rank.iter().all(u8::is_ascii_alphabetic);
        let title =
            self.cells.chunks(self.width).position(is_letters).map(|rank| rank * self.width);
        let cause = "a row of letters may be a title or walls; delete a title";
        match self.blocked {
            Some(_) => return self.refuse(title.filter(|_| has_numbers), cause),
            None => self.refuse(title, &format!("{cause}, or else give --blocked"))?,
        }

        let is_unnamed_x = |cell: u8| b"xX".contains(&cell) && !asked.contains(char::from(cell));
        let wall = self.find(|cell| is_symbol(cell) || repeats(cell) || is_unnamed_x(cell));
        let cell = wall.map(|at| self.cells[at]).filter(u8::is_ascii);
        let subject = cell.map_or("this".into(), |it| format!("'{}'", char::from(it)));
        let remedy = "name every character that blocks with --blocked";
        self.refuse(wall, &format!("{subject} may be a wall; {remedy}"))
    }
}

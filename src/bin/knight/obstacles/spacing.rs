//! Whether the blanks in a grid only stand between its squares. If they are squares
//! themselves, leaving them out would give another board.

/// What the ranks so far show.
#[derive(Default)]
pub struct Spacing {
    /// Where the first rank has its squares, and its length.
    first: Option<(Vec<usize>, usize)>,
    /// The first line with a blank before one of its squares.
    spaced: Option<u64>,
    /// The first line whose squares are not spaced as the first two are.
    uneven: Option<u64>,
    /// The first line whose squares do not stand under the first rank's.
    out_of_line: Option<u64>,
    are_equally_long: bool,
    /// Whether a tab or a comma stands between squares, as in cells from a spreadsheet.
    has_cells: bool,
}

pub const BLANKS_MAY_BE_SQUARES: &str =
    "spaces or empty cells may stand for free squares; write . for each free square";

impl Spacing {
    /// Adds a rank of `length` characters, with squares at `places`.
    pub fn add(&mut self, line: u64, places: Vec<usize>, length: usize, has_cells: bool) {
        let note = |first: &mut Option<u64>, holds: bool| *first = first.or(holds.then_some(line));
        note(&mut self.spaced, places.last().is_some_and(|&last| last >= places.len()));
        let first = self.first.as_ref().map_or(&places, |(places, _)| places);
        let pitch = first.get(1).map(|second| second - first[0]);
        note(&mut self.uneven, places.windows(2).any(|pair| Some(pair[1] - pair[0]) != pitch));
        self.has_cells |= has_cells;
        if let Some((first_places, first_length)) = &self.first {
            note(&mut self.out_of_line, places != *first_places);
            self.are_equally_long &= length == *first_length;
        } else {
            (self.first, self.are_equally_long) = (Some((places, length)), true);
        }
    }

    pub fn has_blanks(&self) -> bool {
        self.spaced.is_some()
    }

    /// A line whose blanks are likely to be squares. They are if nothing else marks a free
    /// square, or if the ranks line up only with them.
    pub fn refused(&self, has_a_mark_for_free: bool) -> Option<u64> {
        if !has_a_mark_for_free {
            self.spaced
        } else if self.has_cells {
            self.uneven.or(self.out_of_line)
        } else {
            self.out_of_line.filter(|_| self.are_equally_long)
        }
    }

    pub fn uneven(&self) -> Option<u64> {
        self.uneven
    }
}

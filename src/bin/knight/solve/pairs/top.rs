//! What stands above the first row: titles, a count and the header.
//!
//! A header whose names give the columns is known at once. Any other line without a query
//! waits until the first row shows what a row looks like.

use super::columns::{Columns, Role};
use super::line::{self, Kind, Line};
use super::printed::Layout;
use super::row::{Fault, Row, is_arrow};
use super::{PairsOptions, extras, header, names};
use crate::failure::Failure;
use crate::input::cells::{self, is_punctuation};
use crate::input::{Reader, ascii_text};
use crate::setting::Setting;

/// The most lines that may wait. More text than this is the wrong file.
const TITLE_LIMIT: usize = 10;

const IN_USUAL_ORDER: &str = "if the start's x and y come first and then the goal's, give";
const BOTH_READINGS: &str = "this could be a header or a row; if it is a header delete it, and if \
                             it is a row give --columns x1,y1,x2,y2";

pub struct Top {
    pub columns: Columns,
    pub count: Option<Count>,
    pub first_row: Option<Line>,
}

/// A line that says how many rows follow.
#[derive(Clone, Copy)]
pub struct Count {
    line: u64,
    pub rows: u64,
}

/// What the lines so far have shown.
struct Above<'a> {
    options: &'a PairsOptions,
    setting: &'a Setting,
    columns: Columns,
    header: Option<Line>,
    /// The latest comment that lists the names of the columns.
    listing: Option<Line>,
    waiting: Vec<Line>,
}

pub fn read(
    reader: &mut Reader<'_>,
    options: &PairsOptions,
    setting: &Setting,
) -> Result<Top, Failure> {
    let columns = options.columns.clone().unwrap_or_default();
    let mut above =
        Above { options, setting, columns, header: None, listing: None, waiting: Vec::new() };
    let (mut line, mut count) = (Line::default(), None);
    while let Some(kind) = line.read(reader, &above.columns, options, setting)? {
        if kind == Kind::Comment && header::in_comment(&ascii_text(&line.text), &[]).is_some() {
            above.listing = Some(line.clone());
        } else if kind == Kind::Content && !above.is_underline(&line) {
            if count.is_some() && options.columns.is_none() {
                above.check_for_a_judge(&line)?;
            }
            if let Some(rows) = above.as_count(&line).filter(|_| count.is_none()) {
                count = Some(Count { line: line.number, rows });
            } else if above.is_first_row(&line, count.is_some())? {
                let columns = above.columns_for(&line)?;
                return Ok(Top { columns, count, first_row: Some(line) });
            }
        }
    }
    match above.waiting.iter().find(|line| !is_title(line, ' ', &[])).or(above.waiting.last()) {
        Some(line) if is_title(line, ' ', &[]) => {
            Err(line.fault("not a query, and no query follows"))
        }
        Some(line) => Err(above.refuse_as_row(line)),
        None => Ok(Top { columns: above.columns_for(&Line::default())?, count, first_row: None }),
    }
}

impl Above<'_> {
    /// Under a header, a number with empty cells after it is a damaged row.
    fn as_count(&self, line: &Line) -> Option<u64> {
        let text = ascii_text(&line.text);
        let is_padding = |it: char| it == ' ' || (self.header.is_none() && is_punctuation(it));
        text.split("# ").next()?.trim_start().trim_end_matches(is_padding).parse().ok()
    }

    /// Whether a line has a dash under each character of the names above it, as `--  --` may.
    fn is_underline(&self, line: &Line) -> bool {
        let is_covered = |above: &Line| {
            let under = line.text.chars().chain(std::iter::repeat(' '));
            above.text.chars().zip(under).all(|(it, under)| it == ' ' || under == '-')
        };
        let above = self.header.as_ref().or(self.waiting.last());
        line.text.chars().all(|it| "- ".contains(it)) && above.is_some_and(is_covered)
    }

    /// For the line after a count, where a judge's first case starts.
    fn check_for_a_judge(&self, line: &Line) -> Result<(), Failure> {
        let numbers: Result<Vec<u64>, _> = line.text.split_whitespace().map(str::parse).collect();
        let format = match numbers.as_deref() {
            _ if self.header.is_some() || !self.waiting.is_empty() => return Ok(()),
            Ok([_]) => "poj1915",
            Ok([_, _]) => "cses3218",
            _ => return Ok(()),
        };
        Err(line.fault(format!("not a query; for the judge's input give --format {format}")))
    }

    /// If not, the line becomes the header, or waits.
    fn is_first_row(&mut self, line: &Line, is_counted: bool) -> Result<bool, Failure> {
        if self.header.is_some() {
            return Ok(true);
        }
        let (delimiter, cells) = header::cells_of(&line.text);
        if header::is_from_pandas(&cells) {
            self.take_header(line);
            return Ok(false);
        }
        if self.as_row(line).is_ok() {
            let is_settled = self.options.columns.is_some() || self.listing.is_some() || is_counted;
            return if is_settled || !header::could_be(&cells) {
                Ok(true)
            } else {
                Err(line.fault(BOTH_READINGS))
            };
        }
        if header::is_sure(&cells, delimiter == ' ' && !line.text.trim().contains("  ")) {
            self.take_header(line);
        } else if line::holds_a_query(&line.text) || self.waiting.len() == TITLE_LIMIT {
            return Ok(true);
        } else {
            self.waiting.push(line.clone());
        }
        Ok(false)
    }

    /// What waited above the header was titles. What its names mean waits for the first row.
    fn take_header(&mut self, line: &Line) {
        let (delimiter, cells) = header::cells_of(&line.text);
        let given = self.options.columns.as_ref().map(|given| given.roles.clone());
        let roles = given.or(names::roles(&cells).ok()).unwrap_or(vec![Role::Other; cells.len()]);
        self.columns = Columns { roles, delimiter: Some(delimiter), layout: None };
        self.waiting.retain(|waiting| waiting.number > line.number);
        self.header = Some(line.clone());
    }

    /// What `names`, which stand in `line`, say of the `cells` of `row`.
    fn roles(
        &self,
        line: &Line,
        names: &[&str],
        cells: &[&str],
        row: &Line,
    ) -> Result<Vec<Role>, Failure> {
        let unnamed = usize::from(has_row_names(names, cells));
        let names = [&[""][..unnamed], names].concat();
        let roles = names::roles(&names).map_err(|cause| {
            let fits = |it: &String| it.contains('_') == names::has_label(&names);
            let remedy = match row.usual_columns(self.setting).filter(fits) {
                // No order of the columns reads an offset.
                Some(option) if cause == names::UNKNOWN => {
                    format!("{IN_USUAL_ORDER} {option}; or else reorder that list")
                }
                _ => "write both squares as x1,y1,x2,y2".into(),
            };
            line.fault(format!("{cause}; {remedy}"))
        })?;
        extras::with(roles, &names, cells, self.setting, self.options).map_err(|it| line.fault(it))
    }

    /// Settles the lines that waited, now that the first row is here.
    fn columns_for(mut self, row: &Line) -> Result<Columns, Failure> {
        let fitted = row.fit(&self.columns, self.setting);
        let delimiter = fitted.delimiter.unwrap_or_else(|| cells::delimiter(&row.text));
        let lengths = row_lengths(row, delimiter, &fitted, self.setting);
        let is_like_the_row =
            |line: &Line| line::lookalikes(&row.text) > 1 && line::lookalikes(&line.text) > 1;
        let is_header = |line: &&Line| {
            let cells = cells_beside(line, delimiter);
            lengths.contains(&cells.len())
                && !is_like_the_row(line)
                && header::are_names(&cells, self.options.columns.as_ref())
        };
        if let Some(header) = self.waiting.iter().find(is_header).cloned() {
            self.take_header(&header);
        }
        let is_row = |line: &&Line| {
            self.header.is_some() || is_like_the_row(line) || !is_title(line, delimiter, &lengths)
        };
        if let Some(line) = self.waiting.iter().find(is_row) {
            return Err(self.refuse_as_row(line));
        }
        let cells = cells::filled(&row.text, self.columns.delimiter.unwrap_or(delimiter));
        match (&self.header, &self.listing) {
            (Some(header), _)
                if self.columns.delimiter == Some(' ') && !header.text.contains(['"', '\t']) =>
            {
                let words = header::cells_of(&header.text).1;
                let (layout, names) = Layout::new(&header.text, &words, &row.text, &cells);
                if self.options.columns.is_none() {
                    let cells = layout
                        .cells(&row.text, cells.clone(), |at| names[at] == "side")
                        .unwrap_or(cells);
                    self.columns.roles = self.roles(header, &names, &cells, row)?;
                }
                self.columns.layout =
                    Some(layout).filter(|_| names.len() == self.columns.roles.len());
            }
            _ if self.options.columns.is_some() => {}
            (Some(header), _) => {
                self.columns.roles =
                    self.roles(header, &header::cells_of(&header.text).1, &cells, row)?;
            }
            (None, Some(comment)) => {
                let text = ascii_text(&comment.text);
                let names = header::in_comment(&text, &lengths).unwrap_or_default();
                self.columns.roles = self.roles(comment, &names, &cells, row)?;
            }
            _ => {}
        }
        Ok(row.fit(&self.columns, self.setting))
    }

    fn as_row(&self, line: &Line) -> Result<Row, Fault> {
        Row::read(&line.text, &line.fit(&self.columns, self.setting), self.setting)
    }

    fn refuse_as_row(&self, line: &Line) -> Failure {
        match self.as_row(line) {
            Err(fault) if self.header.is_some() => fault.at(line),
            Err(fault) => {
                fault.at(line).reworded(|it| it + "; if the line is a title, start it with '# '")
            }
            Ok(_) => line.fault("cannot tell this row from a title"),
        }
    }
}

/// The numbers of cells that a line would have if it were a row like this one. A row in free
/// punctuation, such as `a1 to h8`, has a cell for each value.
fn row_lengths(row: &Line, delimiter: char, columns: &Columns, setting: &Setting) -> [usize; 2] {
    let cells = cells::filled(&row.text, delimiter).len();
    if !columns.are_squares_alone() {
        return [columns.roles.len(); 2];
    }
    let Ok(Row { ends, .. }) = Row::read(&row.text, columns, setting) else { return [cells; 2] };
    let values = ends.iter().map(|end| if end.named { 1 } else { 2 }).sum();
    [values, if cells == 2 { 2 } else { values }]
}

/// The cells of a line above rows with this delimiter. Its blanks split it only if theirs do.
fn cells_beside(line: &Line, delimiter: char) -> Vec<&str> {
    match header::cells_of(&line.text) {
        (' ', _) if delimiter != ' ' => vec![line.text.trim()],
        (_, cells) => cells,
    }
}

/// Whether a line has the shape of a title, in a file with no header.
fn is_title(line: &Line, delimiter: char, row_lengths: &[usize]) -> bool {
    let (text, filled) = (ascii_text(&line.text), cells_beside(line, delimiter).len());
    let with_padding = filled.max(text.matches([',', ';', '\t']).count() + 1);
    let has_a_rows_cells = row_lengths.iter().any(|it| (filled..=with_padding).contains(it));
    // Whatever the other rows are like, `hB to a1` is one too.
    let is_half_a_row =
        line::sure_coordinates(&text) == 2 && (filled <= 2 || text.split(' ').any(is_arrow));
    let has_several_values = line::tokens(&text).filter(|token| line::is_value(token)).count() > 1;
    let first_piece = text.split(|it: char| !it.is_alphanumeric()).find(|it| !it.is_empty());
    let numbers = text.split(|it: char| !it.is_numeric()).filter(|it| !it.is_empty()).count();
    let has_a_pair = numbers == 4 || line::holds_two_squares(&text, b'z');
    let starts_with_one = first_piece.is_some_and(line::is_value);
    let may_be_a_row = has_a_pair || is_half_a_row || has_several_values || starts_with_one;
    !may_be_a_row && (filled == 1 || !has_a_rows_cells)
}

/// Whether the row starts with a quoted cell that the quoted header has no name for, as R writes.
fn has_row_names(names: &[&str], cells: &[&str]) -> bool {
    let is_quoted = |cell: &&str| cell.starts_with('"');
    // R quotes no number, so a row that quotes them all just has one too many.
    let has_numbers = || names::roles(names).is_ok_and(|roles| roles.contains(&Role::X1));
    let quotes_numbers = cells.iter().all(is_quoted) && has_numbers();
    names.iter().all(is_quoted)
        && cells.len() == names.len() + 1
        && is_quoted(&cells[0])
        && !quotes_numbers
}

impl Count {
    pub fn too_many(self) -> String {
        format!("more rows than the {} announced on line {}", self.rows, self.line)
    }

    /// Refuses input that ended after fewer rows.
    pub fn check_end(self, rows: u64) -> Result<(), Failure> {
        if rows < self.rows {
            let cause = format!("fewer rows than announced: the input ends after {rows}");
            return Err(Failure::at_line(self.line, &self.rows.to_string(), cause));
        }
        Ok(())
    }
}

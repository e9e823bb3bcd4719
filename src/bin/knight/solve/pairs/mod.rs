//! The `pairs` format: a query a row.
//!
//! This file takes each line from the reader to its answer, and `row` finds the two squares in
//! it. Before that, `top` reads what stands above the first row, and works out the `columns`.

mod columns;
mod extras;
mod header;
mod line;
mod names;
mod printed;
mod row;
mod top;

use super::Answers;
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::Reader;
use crate::method::SharedMaps;
use crate::setting::Setting;
pub use columns::Columns;
use line::{Kind, Line};
use row::Row;
use top::Top;

/// The options that only this format takes.
#[derive(Default)]
pub struct PairsOptions {
    pub columns: Option<Columns>,
    pub no_comments: bool,
    /// Whether `--board` or `--grid` was given. Either overrides a header's size columns.
    pub has_board: bool,
}

pub fn solve(
    reader: &mut Reader<'_>,
    options: &PairsOptions,
    setting: &Setting,
    answers: &Answers<'_, '_>,
) -> Result<(), Failure> {
    let Top { columns, count, first_row } = top::read(reader, options, setting)?;
    let (announced, mut rows) = (count.map_or(u64::MAX, |count| count.rows), 0);
    let mut maps = SharedMaps::new(setting);
    let mut next = first_row.map(|line| (line, None));
    while let Some((mut line, scanned)) = next {
        let row = match scanned {
            Some(integers) => Row::of_integers(integers, &columns, setting),
            None => Row::read(&line.text, &columns, setting),
        };
        let Row { ends, board } = match row {
            Err(_) if line.closing_count() == Some(rows) => {
                if next_row(reader, &mut line, &columns, options, setting)? {
                    return Err(line.fault("a row after the closing count"));
                }
                break;
            }
            row => row.map_err(|fault| fault.at(&line))?,
        };
        if let Some(count) = count.filter(|count| count.rows == rows) {
            return Err(line.fault(count.too_many()));
        }
        if ends.iter().any(|end| !end.named) {
            setting.check_numbers().map_err(|cause| line.fault(cause))?;
        }
        let ground = board.unwrap_or(setting.ground_for(&ends));
        ground.check(&ends).map_err(|cause| line.fault(cause))?;
        let moves = maps.distance(ground, ends.map(|end| end.point));
        answers.borrow_mut().moves(moves.map_err(|cause| line.fault(cause))?, b'\n')?;
        rows += 1;

        // The scanner is a shortcut. It takes only rows that `Row::read` would read alike.
        let mut scanned = None;
        if columns.are_squares_alone() && setting.is_unhindered_knight() {
            rows += skim(reader, &line, &columns, announced - rows, setting, answers)?;
        } else if columns.are_squares_alone() {
            scanned = reader.line_of_integers(&mut line.text, &mut line.number);
        }
        let has_row = scanned.is_some() || next_row(reader, &mut line, &columns, options, setting)?;
        next = has_row.then_some((line, scanned));
    }
    count.map_or(Ok(()), |count| count.check_end(rows))
}

/// Reads on to the next row, and says whether there is one.
fn next_row(
    reader: &mut Reader<'_>,
    line: &mut Line,
    columns: &Columns,
    options: &PairsOptions,
    setting: &Setting,
) -> Result<bool, Failure> {
    while let Some(kind) = line.read(reader, columns, options, setting)? {
        if kind == Kind::Content {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Answers up to `limit` rows straight from the buffer, while they are written as simply as
/// the `latest` may have been. Returns how many.
fn skim(
    reader: &mut Reader<'_>,
    latest: &Line,
    columns: &Columns,
    limit: u64,
    setting: &Setting,
    answers: &Answers<'_, '_>,
) -> Result<u64, Failure> {
    let (first, order) = (setting.origin.first(), columns.order());
    let print = |moves: &[u64]| answers.borrow_mut().column(moves);
    let moves =
        |ground: Ground, [x1, y1, x2, y2]: [i64; 4]| ground.distance((x1, y1), (x2, y2)).ok();
    let arranged = |row: [i64; 4]| order.map(|column| row[column % 4] - first);
    // A loop for each kind of row, so that no row has to ask which it is.
    match (latest.text.bytes().next(), setting.ground.and_then(Ground::board)) {
        (Some(b'a'..=b'h'), _) if columns.keep_squares_whole() && !setting.runs_down() => {
            let ground = setting.ground.unwrap_or(Ground::CHESS);
            reader.skim(limit, |it| moves(ground, it.names()?), print)
        }
        (Some(b'0'..=b'9' | b'-'), Some(board)) => {
            reader.skim(limit, |it| moves(Ground::Board(board), arranged(it.row()?)), print)
        }
        (Some(b'0'..=b'9' | b'-'), None) => {
            reader.skim(limit, |it| moves(Ground::Plane, arranged(it.row()?)), print)
        }
        _ => Ok(0),
    }
}

//! The `pairs` format: a query a line.

use super::header::Header;
use super::row::Row;
use super::title::{is_title, split_comment};
use crate::failure::{Excerpt, Failure};
use crate::ground::{Ground, Place};
use crate::input::Reader;

/// The most title lines above the data. More text than this is the wrong file.
const TITLE_LIMIT: u32 = 10;

pub fn solve(reader: &mut Reader<'_, '_>, ground: Option<Ground>) -> Result<(), Failure> {
    let mut text = String::new();
    let (header, mut next_line) = skip_heading(reader, &mut text)?;
    let for_numbers = ground.unwrap_or(Ground::Plane);
    while let Some(line) = next_line {
        let data = split_comment(&text).0;
        if let Some(places) = places(&header, data, line)? {
            let ground = ground.unwrap_or(Ground::implied_by(&places));
            for place in places {
                let off_board =
                    |cause| Failure::at_line(line, data, format_args!("{place}: {cause}"));
                ground.check(place).map_err(off_board)?;
            }
            reader.output.moves(ground.distance(places[0].point, places[1].point).ok(), b'\n')?;
        }
        if header.keeps_every_cell() {
            reader.skim(u64::MAX, |scanner| {
                let [from, to] = header.arrange(scanner.row()?);
                for_numbers.distance(from, to).ok()
            })?;
        }
        next_line = reader.line(&mut text)?;
    }
    Ok(())
}

/// The two squares of a row, or `None` for a line without values.
fn places(header: &Header, data: &str, line: u64) -> Result<Option<[Place; 2]>, Failure> {
    let cells = header.select(data).map_err(|cause| Failure::at_line(line, data, cause))?;
    Ok(Row::parse(&cells, line)?.map(|row| match row {
        Row::Integers(integers) => header.arrange(integers).map(Place::numbered),
        Row::Places(places) => places,
    }))
}

/// Reads until `text` holds the first row. Returns the header, and that row's
/// line if there is one.
fn skip_heading(
    reader: &mut Reader<'_, '_>,
    text: &mut String,
) -> Result<(Header, Option<u64>), Failure> {
    let (mut header, mut titles, mut lone_title) = (None, 0, None);
    while let Some(line) = reader.line(text)? {
        let (data, comment) = split_comment(text);
        match places(header.as_ref().unwrap_or(&Header::IMPLIED), data, line) {
            Ok(Some(_)) => return Ok((header.unwrap_or(Header::IMPLIED), Some(line))),
            Ok(None) => header = header.or(Header::in_comment(comment)),
            Err(fault) => match Header::parse(data) {
                Err(cause) => return Err(Failure::at_line(line, data, cause)),
                Ok(Some(named)) => header = Some(named),
                Ok(None) if is_title(data) && titles < TITLE_LIMIT => {
                    reader
                        .output
                        .note(format_args!("line {line}: skipped {} as a title", Excerpt(data)));
                    titles += 1;
                    lone_title =
                        Some(Failure::at_line(line, data, "not a query, and no query follows"));
                }
                Ok(None) => return Err(fault),
            },
        }
    }
    lone_title.filter(|_| header.is_none()).map_or(Ok((Header::IMPLIED, None)), Err)
}

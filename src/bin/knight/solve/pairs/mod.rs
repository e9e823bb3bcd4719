//! The `pairs` format: a preamble, then a query a row.
//!
//! `records` reads the file a record at a time, and `preamble` works out the columns from
//! what stands above the first row. From there on, `rows` answers for every record: it is
//! blank, a comment, a row, or refused.

mod cells;
mod columns;
mod header;
mod line;
mod names;
mod preamble;
mod reading;
mod records;
mod row;
mod rows;
mod values;

use super::Answers;
use crate::failure::Failure;
use crate::input::Reader;
use crate::method::{Hub, Memory, Method, SharedEnds};
use crate::setting::Setting;
pub use columns::Columns;
use records::Records;
use rows::{Query, Rows};

/// The options that only this format takes.
#[derive(Default)]
pub struct PairsOptions {
    pub columns: Option<Columns>,
    pub no_comments: bool,
}

pub fn solve(
    reader: &mut Reader<'_>,
    options: PairsOptions,
    setting: &Setting,
    answers: &Answers<'_, '_>,
) -> Result<(), Failure> {
    let mut records = Records::new(reader, options.no_comments, answers);
    let Some(start) = preamble::read(&mut records, options.columns, setting)? else {
        return Ok(());
    };
    let mut rows = Rows::new(records, start, setting, answers);
    let (mut memory, mut hub_memory) = (Memory::default(), Memory::default());

    // Answers rows until they have shared an end for long enough to pay for its map.
    let mut answer = |hub: Option<&Hub<'_>>, may_share: bool| {
        let mut shared = SharedEnds::default();
        while let Some(Query { ground, ends }) = rows.next()? {
            let (moves, work) = match hub.filter(|hub| hub.serves(ground, ends)) {
                Some(hub) => hub.distance(ends).map(|moves| (moves, 0)),
                None => Method::choose(setting, ground, ends, &mut memory)
                    .and_then(|mut method| method.distance_and_work()),
            }
            .map_err(|cause| rows.fault(cause))?;
            answers.borrow_mut().moves(moves, b'\n')?;
            if let Some(centre) = shared.record(ground, ends, work).filter(|_| may_share) {
                return Ok(Some((ground, centre)));
            }
        }
        Ok::<_, Failure>(None)
    };

    let mut next = answer(None, true)?;
    while let Some((ground, centre)) = next {
        next = if hub_memory.search(setting, ground).is_ok() {
            let whole = ground.corners().into();
            Hub::lend(setting, ground, centre, whole, &mut hub_memory, |hub| {
                answer(Some(hub), true)
            })?
        } else {
            // Without memory for a map, each row has its own search.
            answer(None, false)?
        };
    }
    Ok(())
}

//! The `table` command: a C header that needs no library.

mod domain;
/// The library's own tables, from the same generator.
#[path = "../../../solver/table/mod.rs"]
#[allow(dead_code, reason = "a header takes a part of them")]
mod generated;
mod header;
mod layout;
mod lookup;
pub mod name;
mod solver;

use crate::failure::Failure;
use crate::ground::Ground;
use crate::output::Output;
use crate::setting::Setting;
use domain::Domain;
use header::Header;

/// What was asked for, besides the setting.
pub struct Request {
    pub name: String,
    /// The arguments as they were given.
    pub arguments: Vec<String>,
    /// `--board any`: the caller gives the sides.
    pub is_for_any_board: bool,
}

pub fn write(request: &Request, setting: &Setting, output: &mut Output<'_>) -> Result<(), Failure> {
    let ground = setting.ground.unwrap_or(Ground::CHESS);
    let (place, domain) = if request.is_for_any_board {
        ("any board".into(), Domain::any_board(setting.origin))
    } else {
        (ground.to_string(), Domain::new(ground, setting.origin))
    };
    let body = match (domain.sides, setting.is_unhindered_knight()) {
        // No layout has fewer bytes than the board has squares.
        (Some(sides), true)
            if usize::from(sides[0]) * usize::from(sides[1]) <= solver::break_even(sides) =>
        {
            let layout = layout::smallest(setting, ground, sides, output)?;
            let is_smaller = layout.bytes() <= solver::break_even(sides);
            if is_smaller { lookup::body(&layout, sides) } else { solver::body(&domain) }
        }
        (Some(sides), false) => {
            lookup::body(&layout::smallest(setting, ground, sides, output)?, sides)
        }
        (_, true) => solver::body(&domain),
        (_, false) => Err(format!(
            "for another piece or with blocked squares, a table takes sides up to 255 and \
             coordinates from 0 to 255, and {place} does not fit"
        ))?,
    };
    let title = format!("The fewest moves{} between two squares of {place}", setting.by_piece());
    output.text(Header { request, title, domain, body })
}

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
#[path = "../../../geometry/shape.rs"]
mod shape;
mod solver;

use crate::failure::Failure;
use crate::ground::Ground;
use crate::output::Output;
use crate::setting::Setting;
use domain::Domain;
use header::{Body, Header};

/// What was asked for, besides the setting.
pub struct Request {
    pub name: String,
    /// The arguments as they were given.
    pub words: Vec<String>,
    /// `--board any`: the caller gives the sides.
    pub is_for_any_board: bool,
}

pub fn write(request: &Request, setting: &Setting, output: &mut Output<'_>) -> Result<(), Failure> {
    let ground = setting.ground.unwrap_or(Ground::CHESS);
    let (place, domain) = if request.is_for_any_board {
        ("any board".into(), Domain::any_board(setting.origin))
    } else {
        (ground.to_string(), Domain::new(ground, setting.origin)?)
    };
    let body = match (domain, setting.is_plain_knight()) {
        (Domain::Bytes { sides, .. }, true) => {
            smaller_body(domain, setting, ground, sides, output)?
        }
        (Domain::Bytes { sides, .. }, false) => {
            lookup::body(&layout::smallest(setting, ground, sides, output)?, sides)
        }
        (_, true) => solver::body(domain),
        (_, false) => Err(format!(
            "for another piece or with blocked squares, a table takes sides up to 255 and \
             coordinates from 0 to 255, and {place} does not fit"
        ))?,
    };
    let title = format!("The fewest moves{} between two squares of {place}", setting.by_piece());
    output.text(Header { request, title, domain, body })
}

/// For the knight on an empty board: the distances as data, or the method that finds them.
fn smaller_body(
    domain: Domain,
    setting: &Setting,
    ground: Ground,
    sides: [u8; 2],
    output: &mut Output<'_>,
) -> Result<Body, String> {
    let break_even = solver::break_even(domain);
    // No layout has fewer bytes than the board has squares.
    if usize::from(sides[0]) * usize::from(sides[1]) <= break_even {
        let layout = layout::smallest(setting, ground, sides, output)?;
        if layout.bytes() <= break_even {
            return Ok(lookup::body(&layout, sides));
        }
    }
    Ok(solver::body(domain))
}

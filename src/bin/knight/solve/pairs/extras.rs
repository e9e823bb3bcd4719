//! The columns beside the squares that bear on the answer: a board's size, and the piece.

use super::PairsOptions;
use super::columns::{Columns, Role};
use super::names::{AXES, Name};
use crate::input::ascii_text;
use crate::input::cells::unquoted;
use crate::setting::{Setting, piece_named};

/// What makes a size of an axis, in front of it or behind: `nrow`, `num_cols`, `x_max`.
const IN_FRONT: &str = "numberof num nb n max total len size dim board grid";
const BEHIND: &str = "count max len length size dim";
const SIDES: [(Role, &str, &str); 3] = [
    // The side, what it is called wherever that stands in a name, and its axes.
    (Role::Width, "width", "w x col column file"),
    (Role::Height, "height", "h y row rank line"),
    (Role::Side, "side size dim dimension", "n m board grid"),
];

/// The side that a name may be the size of.
fn side_in(name: &Name) -> Option<Role> {
    let whole = name.0.concat();
    let in_front = IN_FRONT.split(' ').filter_map(|it| whole.strip_prefix(it));
    let behind = BEHIND.split(' ').filter_map(|it| whole.strip_suffix(it));
    // Alone, `rows` is a size and `row` is not.
    let alone = (!AXES.as_flattened().contains(&&*whole) && whole != "line").then_some(&*whole);
    let rests = Name(
        in_front.chain(behind).chain(alone).map(|it| it.trim_end_matches('s').into()).collect(),
    );
    SIDES
        .into_iter()
        .find(|(_, word, axes)| name.has(word) || rests.has(word) || rests.has(axes))
        .map(|it| it.0)
}

/// Adds those columns to the `roles` of the squares, going by the names and the first row's cells.
pub fn with(
    mut roles: Vec<Role>,
    names: &[&str],
    cells: &[&str],
    setting: &Setting,
    options: &PairsOptions,
) -> Result<Vec<Role>, String> {
    let mut is_sure = true;
    for (at, role) in roles.iter_mut().enumerate().filter(|it| *it.1 == Role::Other) {
        let (name, cell) = (Name::new(names[at]), unquoted(cells.get(at).unwrap_or(&"")));
        let is_a_colour = ["white", "black", "w", "b"].contains(&&*cell.to_lowercase());
        if name.0 == ["piece"] || name.0 == ["leaper"] || piece_named(cell).is_some() {
            *role = Role::Piece;
        } else if let Some(side) = side_in(&name).filter(|_| !options.has_board && !is_a_colour) {
            is_sure &= Role::named(&ascii_text(unquoted(names[at]))) == Some(side);
            *role = side;
        }
    }
    let is_sized = roles.iter().any(|role| role.is_a_size());
    let doubt = "the header may name a size; give --board for one board";
    match (Columns::are_complete(&roles), is_sure) {
        _ if is_sized && !setting.obstacles.is_empty() => Err(format!("{doubt}, as --avoid needs")),
        (true, true) => Ok(roles),
        // `--columns` would pass a piece over.
        (true, false) if !roles.contains(&Role::Piece) => {
            Err(format!("{doubt}, or {} for each row's", Columns::option(&roles)))
        }
        _ => Err(format!("{doubt}, or call the columns side, or width and height")),
    }
}

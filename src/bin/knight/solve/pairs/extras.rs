//! The columns beside the squares that bear on the answer: a board's size, and the piece.

use knight_distance::Leaper;

use super::PairsOptions;
use super::columns::{Columns, Role};
use super::names::{AXES, Name};
use crate::input::ascii_text;
use crate::input::cells::unquoted;
use crate::setting::{PIECES, Setting, leaper};

/// What makes a size of an axis, in front of it or behind: `nrow`, `num_cols`, `x_max`.
const IN_FRONT: &str = "numberof num nb n max total len size dim board grid";
const BEHIND: &str = "count max len length size dim";
const SIDES: [(Role, &str, &str); 3] = [
    // The side, what it is called wherever that stands in a name, and its axes.
    (Role::Width, "width", "w x col column file"),
    (Role::Height, "height", "h y row rank line"),
    (Role::Side, "side size dim dimension", "n m board grid"),
];

/// The parts of a name for the piece that moves. `piece_colour` and `captured_piece` are other columns.
const OF_THE_PIECE: [&str; 10] =
    ["piece", "leaper", "chess", "moved", "moving", "type", "kind", "name", "letter", "symbol"];

/// A row for another piece would get this one's answer. A cell that names none may be an id.
pub fn check_piece(cell: &str, setting: &Setting) -> Result<(), String> {
    let (name, lower) = (Name::new(cell), cell.to_lowercase());
    let letter = lower.strip_prefix(['w', 'b']).filter(|it| it.len() == 1).unwrap_or(&lower);
    if name.has("king queen rook bishop pawn")
        || ["k", "q", "r", "b", "p"].contains(&letter)
        || cell.contains(|it| "♔♕♖♗♙♚♛♜♝♟".contains(it))
    {
        return Err("this piece is no leaper; delete its rows".into());
    }
    let is_a_knight = letter == "n" || cell.contains(['♘', '♞']);
    let named = name.0.iter().map(String::as_str).chain([cell]).find_map(|it| leaper(it).ok());
    let Some(piece) =
        named.or(is_a_knight.then_some(Leaper::KNIGHT)).filter(|&it| it != setting.leaper)
    else {
        return Ok(());
    };
    let (steps, known) = (piece.steps(), PIECES.iter().find(|it| it.1 == piece));
    let option = known.map_or(format!("{},{}", steps.0, steps.1), |it| it.0.into());
    Err(format!("a file is for one piece; for this one give --leaper {option}"))
}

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
        if name.has("piece leaper") && name.0.iter().all(|part| OF_THE_PIECE.contains(&&**part)) {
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

//! The knight's solver in C: the generator's arrays, and the method from the Arduino header.

use super::domain::Domain;
use super::generated::layout::{Residual, Room, STRIDE};
use super::generated::{self, BLOCKING, DETOUR, EDGES, loaded};
use super::header::{Body, array, shared_part};

/// No edge changes an offset that is this long on either axis.
const NEAR: u32 = 4;

/// With no more bytes of data than this, a lookup takes less flash than the solver, as
/// measured with avr-gcc.
pub fn break_even(sides: [u8; 2]) -> usize {
    match sides[0].min(sides[1]) {
        2 => 40,
        3 | 4 => 200,
        _ => 0,
    }
}

pub fn body(domain: &Domain) -> Body {
    let call = match &domain.last {
        Some([right, top]) => format!("NAME_on_board({right}, {top}, x1, y1, x2, y2)"),
        None => "NAME_on_plane(NAME_gap(x1, x2), NAME_gap(y1, y2))".into(),
    };
    let number = format!("typedef {} NAME_number;\n\n", domain.number);
    Body {
        above: number + &tables() + &shared_part("Method"),
        statements: format!("    return {call};\n"),
    }
}

fn tables() -> String {
    // A row for each value of the second offset.
    let near = |entry: fn(u32, u32) -> u8| -> Vec<u8> {
        (0..NEAR).flat_map(|y| (0..NEAR).map(move |x| entry(x.max(y), x.min(y)))).collect()
    };
    let residuals = (1..=Residual::COUNT).map(|lead| generated::residual(Residual { lead }));
    let residuals: Vec<u8> = residuals.map(|moves| moves.to_le_bytes()[0]).collect();
    let (near_row, room_row) = (NEAR as usize, Room::CLEARANCES as usize);
    [
        array(
            "The distances of near offsets, far from any edge.",
            "open",
            near_row,
            &near(loaded::open),
        ),
        array(
            "What a far offset leaves: (2,1), (3,1), (4,1) or (5,1).",
            "residuals",
            near_row,
            &residuals,
        ),
        array(
            "What whole strides leave on a board two squares wide.",
            "strip",
            STRIDE.into(),
            &EDGES.strip,
        ),
        array(
            "Each bit is a rule for where an edge matters: by near offset,",
            "rules",
            near_row,
            &near(loaded::offset_rules),
        ),
        array("by the room on the longer axis,", "along", room_row, &EDGES.along),
        array("and by the room on the shorter.", "across", room_row, &EDGES.across),
        "/* The rules that leave no route, and the moves that any other adds. */\n".into(),
        format!("enum {{ NAME_BLOCKING = {BLOCKING}, NAME_DETOUR = {DETOUR} }};\n\n"),
    ]
    .concat()
}

//! The value of one argument.

use std::num::{IntErrorKind, ParseIntError};

use knight_distance::{Board, ParseSquareError, Square};

use crate::ground::Ground;
use crate::input::ascii_text;
use crate::input::cells::unbracketed;
use crate::place::{Origin, Place, to_square};
use crate::setting::{Setting, YAxis};
use crate::solve::{FORMATS, Format};

pub fn place(text: &str, setting: &Setting) -> Result<Place, String> {
    let coordinate = |text: &str| {
        text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                ParseSquareError::OutOfRange.to_string()
            }
            _ => ParseSquareError::Malformed.to_string(),
        })
    };
    let text = unbracketed(text);
    match (text.split_once(','), text.as_bytes()) {
        (Some((x, y)), _) => {
            let point = (coordinate(x)?, coordinate(y)?);
            setting.check_numbers().and_then(|()| setting.origin.numbered(point))
        }
        (None, [letter]) if letter.is_ascii_alphabetic() => setting.letter(text).ok_or_else(|| {
            let malformed = ParseSquareError::Malformed;
            format!("{malformed}; a letter names a square only if it occurs once in the --grid")
        }),
        (None, _) => match Square::from_algebraic(text) {
            Ok(square) => setting.check_names().map(|()| setting.origin.named(square)),
            Err(error) => Err(error.to_string()),
        },
    }
}

/// The squares of a list. Blanks separate them, except inside `(1, 2)`; so do commas after names.
pub fn list(text: &str) -> Vec<String> {
    let (mut squares, mut open) = (Vec::<String>::new(), false);
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || c == ',') {
        let bare = piece.trim();
        match squares.last_mut() {
            _ if bare.is_empty() => continue,
            Some(last) if open => *last += bare,
            _ => squares.push(bare.into()),
        }
        let Some(last) = squares.last_mut() else { continue };
        let is_half = last.matches(',').count() == 1 && !last.contains(char::is_alphabetic);
        open = last.ends_with(',') && is_half;
        if !open && last.ends_with(',') {
            last.pop();
        }
    }
    squares
}

pub fn ground(text: &str, setting: &Setting) -> Result<Ground, String> {
    if let Some((first, second)) = text.split_once(':') {
        let corner = |text| {
            to_square(place(text, setting)?.point)
                .ok_or_else(|| "out of range: a corner's coordinates have 32 bits".to_owned())
        };
        return Ok(Ground::Board(Board::spanning(corner(first)?, corner(second)?)));
    }
    match &*text.to_ascii_lowercase() {
        "chess" => Ok(Ground::CHESS),
        "quadrant" => Ok(Ground::Quadrant),
        "plane" => Ok(Ground::Plane),
        sides => {
            let (width, height) = sides.split_once(['x', '×']).unwrap_or((sides, sides));
            let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
            sides.and_then(|(width, height)| Ground::sized(width, height).ok()).ok_or_else(|| {
                "expected N or WxH with sides from 1 to 2147483648, two corners X,Y:X,Y, chess, \
                 quadrant, plane or, for a table, any"
                    .into()
            })
        }
    }
}

pub fn origin(text: &str) -> Result<Origin, String> {
    match text {
        "0" => Ok(Origin::Zero),
        "1" => Ok(Origin::One),
        _ => Err("expected 0 or 1".into()),
    }
}

pub fn y_axis(text: &str) -> Result<YAxis, String> {
    match &*text.to_ascii_lowercase() {
        "up" => Ok(YAxis::Up),
        "down" => Ok(YAxis::Down),
        _ => Err("expected up or down".into()),
    }
}

pub fn format(text: &str) -> Result<Format, String> {
    let found = FORMATS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    let names = FORMATS.map(|(name, _)| name).join(", ");
    found.map(|(_, format)| format).ok_or(format!("expected one of {names}"))
}

pub fn radius(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| "expected a whole number from 0".into())
}

pub fn characters(text: &str) -> Result<String, String> {
    let is_visible = |character: char| !character.is_whitespace() && !character.is_control();
    if text.is_empty() || !text.chars().all(is_visible) {
        return Err(
            "expected visible characters with nothing between them, such as '*X' or 1".into()
        );
    }
    // Between two characters, as in `1,2`, a comma only separates them.
    let text = ascii_text(text);
    let is_listed =
        |&(at, it): &(usize, char)| !",;".contains(it) || at == 0 || at + 1 == text.len();
    Ok(text.char_indices().filter(is_listed).map(|(_, it)| it).collect())
}

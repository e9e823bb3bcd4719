//! The judge formats. They are read as tokens, however the lines break.

use super::Answers;
use super::tokens::Tokens;
use crate::failure::Failure;
use crate::ground::Ground;
use crate::input::{Reader, Scanner};

pub fn poj1915(reader: &mut Reader<'_>, answers: &Answers<'_, '_>) -> Result<(), Failure> {
    let quick = |scanner: &mut Scanner<'_>| {
        let (side, from) = (scanner.token()?, (scanner.token()?, scanner.token()?));
        Ground::sized(side, side).ok()?.distance(from, (scanner.token()?, scanner.token()?)).ok()
    };
    Tokens::new(reader).counted_cases(answers, quick, |tokens| {
        let side = tokens.integer("the board's side")?;
        let ground = Ground::sized(side, side).map_err(|cause| tokens.fault(cause))?;
        let [from, to] = tokens.points(ground)?;
        Ok(ground.distance(from, to).ok())
    })
}

pub fn cses3218(reader: &mut Reader<'_>, answers: &Answers<'_, '_>) -> Result<(), Failure> {
    const RANGE: std::ops::RangeInclusive<i64> = 1..=1 << 31;
    let to_corner = |x: i64, y: i64| Ground::Quadrant.distance((x - 1, y - 1), (0, 0)).ok();
    let quick = |scanner: &mut Scanner<'_>| to_corner(scanner.token()?, scanner.token()?);
    Tokens::new(reader).counted_cases(answers, quick, |tokens| {
        let mut coordinate = || match tokens.integer("a coordinate")? {
            value if RANGE.contains(&value) => Ok(value),
            0 => Err(tokens.fault("off the board, which starts at 1,1; this looks 0-based")),
            _ => Err(tokens.fault("off the board, whose coordinates run from 1 to 2147483648")),
        };
        Ok(to_corner(coordinate()?, coordinate()?))
    })
}

pub fn bzoj1193(reader: &mut Reader<'_>, answers: &Answers<'_, '_>) -> Result<(), Failure> {
    let mut tokens = Tokens::new(reader);
    let [from, to] = tokens.points(Ground::Plane)?;
    answers.borrow_mut().moves(Ground::Plane.distance(from, to).ok(), b'\n')?;
    tokens.expect_end("extra value: this format has one query of four integers")
}

pub fn uva439(reader: &mut Reader<'_>, answers: &Answers<'_, '_>) -> Result<(), Failure> {
    let mut tokens = Tokens::new(reader);
    while tokens.more()? {
        let from = tokens.chess_square()?;
        let to = tokens.chess_square()?;
        let moves =
            Ground::CHESS.distance(from.point, to.point).map_err(|error| tokens.fault(error))?;
        answers
            .borrow_mut()
            .line(format_args!("To get from {from} to {to} takes {moves} knight moves."))?;
    }
    Ok(())
}

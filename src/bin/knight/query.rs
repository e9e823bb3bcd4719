//! The commands that take their squares as arguments: `distance`, `path` and `map`.

use std::iter;

use knight_distance::{Board, Square};

use crate::failure::Failure;
use crate::ground::{Ground, LAST_FILE, Place, Point, narrow, widen};
use crate::output::Output;
use crate::picture::{Area, Picture, Style, Subject};

/// How much of the plane or the quadrant a map shows unless told otherwise.
const DEFAULT_RADIUS: u64 = 7;

pub fn distance(
    from: Place,
    to: Place,
    ground: Ground,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    output.moves(Some(moves(from, to, ground)?), b'\n')
}

pub fn path(
    from: Place,
    to: Place,
    ground: Ground,
    style: Option<Style>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let moves = moves(from, to, ground)?;
    let mut route = route(from, to, ground, moves)?;
    let Some(style) = style else {
        return route.try_for_each(|point| output.line(Place { point, ..from }));
    };

    let instead = "print the plain list of squares";
    // Refusing early on the two ends keeps a long route out of memory.
    style.check_size(Area::around(from.point, 0, ground).including(to.point), instead)?;
    let route: Vec<Point> = route.collect();
    let tight =
        route.iter().fold(Area::around(from.point, 0, ground), |area, &at| area.including(at));
    let fitting =
        [Area::whole(ground), tight.grown(1, ground)].into_iter().find(|&area| style.fits(area));
    let area = fitting.unwrap_or(tight);
    style.check_size(area, instead)?;

    let unit = if moves == 1 { "move" } else { "moves" };
    let title = format!("{from} to {to} on {ground}: {moves} {unit}");
    style.draw(
        &Picture { title, area, lettered: from.named, subject: Subject::Route(route) },
        output,
    )
}

pub fn map(
    from: Place,
    ground: Ground,
    radius: Option<u64>,
    style: Option<Style>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    check(from, ground)?;
    let unbounded = matches!(ground, Ground::Plane | Ground::QUADRANT);
    let area = match radius.or(unbounded.then_some(DEFAULT_RADIUS)) {
        Some(radius) => Area::around(from.point, radius, ground),
        None => Area::whole(ground),
    };
    let moves = |to| ground.distance(from.point, to).ok();
    let Some(style) = style else {
        let end = |x| if x == area.max.0 { b'\n' } else { b' ' };
        return area.points().try_for_each(|to| output.moves(moves(to), end(to.0)));
    };

    style.check_size(area, "pass a smaller --radius, or print plain rows")?;
    let title = format!("Moves from {from} on {ground}");
    let subject = Subject::Map(area.points().map(moves).collect());
    style.draw(&Picture { title, area, lettered: from.named, subject }, output)
}

fn check(place: Place, ground: Ground) -> Result<(), Failure> {
    ground.check(place).map_err(|cause| Failure::Refused(format!("{place}: {cause}")))
}

fn moves(from: Place, to: Place, ground: Ground) -> Result<u64, Failure> {
    check(from, ground)?;
    check(to, ground)?;
    let unreachable =
        |_| Failure::Unreachable(format!("{to} is unreachable from {from} on {ground}"));
    ground.distance(from.point, to.point).map_err(unreachable)
}

/// A route of `moves` moves, with its start.
fn route(
    from: Place,
    to: Place,
    ground: Ground,
    moves: u64,
) -> Result<impl Iterator<Item = Point>, Failure> {
    let board = match ground {
        Ground::Plane => Board::MAX,
        Ground::Board(board) => board,
    };
    let shortest = |board: Board| {
        let path = board.path(narrow(from.point)?, narrow(to.point)?).ok()?;
        (u64::from(path.remaining()) == moves).then_some(path)
    };
    // A route typed in names keeps to the squares that have one, if that costs no move.
    let last_named = Square::new(board.max().x.min(LAST_FILE), board.max().y);
    let named = from.named.then(|| Board::spanning(Square::new(0, 0), last_named));
    let path = named.and_then(shortest).or_else(|| shortest(board)).ok_or_else(|| {
        Failure::Refused(format!(
            "every shortest route from {from} to {to} leaves the 32-bit coordinates that path \
             works in; 'knight distance' can still count the moves"
        ))
    })?;
    Ok(iter::once(from.point).chain(path.map(widen)))
}

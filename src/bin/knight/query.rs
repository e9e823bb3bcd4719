//! The commands that take their squares as arguments: `distance`, `path`, `count` and `map`.

use knight_distance::{DistanceMap, Square};

use crate::failure::Failure;
use crate::ground::Ground;
use crate::memory;
use crate::method::{self, Hub, Memory, Method};
use crate::output::Output;
use crate::picture::{Area, Picture, Style, Subject};
use crate::place::{Place, Point};
use crate::setting::Setting;

/// How much of the plane or the quadrant a map shows unless told otherwise.
const DEFAULT_RADIUS: u64 = 7;

/// A map in rows tries this many squares before it prints, so that a refusal comes first.
const TRIAL: usize = 1 << 12;

/// Squares that are known to be on their ground.
pub struct Query<'a, const N: usize> {
    setting: &'a Setting,
    ground: Ground,
    places: [Place; N],
}

impl<'a, const N: usize> Query<'a, N> {
    pub fn new(setting: &'a Setting, places: [Place; N]) -> Result<Self, Failure> {
        let ground = setting.ground_for(&places);
        ground.check(&places)?;
        Ok(Query { setting, ground, places })
    }

    fn picture(&self, title: String, area: Area, subject: Subject) -> Picture<'a> {
        Picture { title, area, notation: self.places[0], setting: self.setting, subject }
    }
}

impl Query<'_, 2> {
    pub fn distance(&self, output: &mut Output<'_>) -> Result<(), Failure> {
        let (ends, mut memory) = (self.places.map(|place| place.point), Memory::default());
        let moves =
            self.moves(&mut Method::choose(self.setting, self.ground, ends, &mut memory)?)?;
        output.moves(Some(moves), b'\n')
    }

    pub fn count(&self, output: &mut Output<'_>) -> Result<(), Failure> {
        output.line(self.method(&mut Memory::default())?.count()?)
    }

    pub fn all_paths(&self, output: &mut Output<'_>) -> Result<(), Failure> {
        let (notation, mut memory) = (self.places[0], Memory::default());
        let mut method = self.method(&mut memory)?;
        let moves = self.moves(&mut method)?;
        method::check_coordinates(self.places.map(|place| place.point))?;
        let (map, frame) = method.map(moves, "listing them all")?;
        for_each_route(&map, frame.from, moves, |route| {
            let [earlier @ .., last] = route else { return Ok(()) };
            let written = |&square| notation.at(frame.point(square));
            earlier
                .iter()
                .try_for_each(|square| output.text(format_args!("{} ", written(square))))?;
            output.line(written(last))
        })
    }

    pub fn path(&self, style: Option<Style>, output: &mut Output<'_>) -> Result<(), Failure> {
        let (ground, [from, to], mut memory) = (self.ground, self.places, Memory::default());
        let mut method = self.method(&mut memory)?;
        let moves = self.moves(&mut method)?;
        let mut route = method.route(moves, from)?;
        let Some(style) = style else {
            return route.try_for_each(|point| output.line(from.at(point)));
        };

        style.check_memory()?;
        let instead = "print the list of squares";
        // Refusing as early as can be keeps a long route out of memory.
        let mut tight = Area::around(from.point, 0, ground).including(to.point);
        style.check_size(tight, instead)?;
        let include = |point| {
            tight = tight.including(point);
            style.check_swerve(tight, instead).map(|()| point)
        };
        let route: Vec<Point> = route.map(include).collect::<Result<_, _>>()?;
        let larger = [Area::whole(ground), tight.grown(1, ground)];
        let area = larger.into_iter().find(|&area| style.fits(area)).unwrap_or(tight);

        let unit = if moves == 1 { "move" } else { "moves" };
        let title =
            format!("{from} to {to}{} on {ground}: {moves} {unit}", self.setting.by_piece());
        style.draw(&self.picture(title, area, Subject::Route(route)), output)
    }

    fn method<'m>(&'m self, memory: &'m mut Memory) -> Result<Method<'m>, String> {
        Method::choose_for_routes(
            self.setting,
            self.ground,
            self.places.map(|place| place.point),
            memory,
        )
    }

    fn moves(&self, method: &mut Method<'_>) -> Result<u64, Failure> {
        let Query { setting, ground, places: [from, to] } = *self;
        method.distance()?.ok_or_else(|| {
            let why = if setting.obstacles.blocks_point(to.point) { ": it is blocked" } else { "" };
            let (piece, [from, to]) =
                (setting.by_piece(), [from, to].map(|it| setting.mention(it)));
            Failure::Unreachable(format!("{to} is unreachable from {from}{piece} on {ground}{why}"))
        })
    }
}

impl Query<'_, 1> {
    pub fn map(
        &self,
        radius: Option<u64>,
        style: Option<Style>,
        output: &mut Output<'_>,
    ) -> Result<(), Failure> {
        let Query { setting, ground, places: [from] } = *self;
        let unbounded = matches!(ground, Ground::Plane | Ground::Quadrant);
        let area = match radius.or(unbounded.then_some(DEFAULT_RADIUS)) {
            Some(radius) => Area::around(from.point, radius, ground),
            None => Area::whole(ground),
        };
        if let Some(style) = style {
            style.check_size(area, "pass a smaller --radius, or print its rows")?;
        }
        Hub::lend(
            setting,
            ground,
            from.point,
            [area.min, area.max],
            &mut Memory::default(),
            |hub| {
                let distance = |to| hub.distance([from.point, to]);
                let Some(style) = style else {
                    area.points().take(TRIAL).try_for_each(|to| distance(to).map(drop))?;
                    let end = |x| if x == area.max.0 { b'\n' } else { b' ' };
                    return area.points().try_for_each(|to| output.moves(distance(to)?, end(to.0)));
                };
                style.check_memory()?;
                let title = format!("Moves from {from}{} on {ground}", setting.by_piece());
                let distances = area.points().map(distance).collect::<Result<_, _>>()?;
                style.draw(&self.picture(title, area, Subject::Map(distances)), output)
            },
        )
    }
}

/// Visits each route of `moves` moves with its start, in the order of their squares.
fn for_each_route(
    map: &DistanceMap<'_>,
    from: Square,
    moves: u64,
    mut visit: impl FnMut(&[Square]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut route = memory::zeroed(usize::try_from(moves + 1).unwrap_or(usize::MAX), "a route")?;
    route.clear();
    route.push(from);
    // The square that was last taken off the end of the route.
    let mut tried = None;
    while let Some(&at) = route.last() {
        let untried = map.best_moves(at).into_iter().flatten().filter(|&next| Some(next) > tried);
        if let Some(next) = untried.min() {
            route.push(next);
            tried = None;
        } else {
            if tried.is_none() {
                visit(&route)?;
            }
            tried = route.pop();
        }
    }
    Ok(())
}

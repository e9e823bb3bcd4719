//! The commands that take their squares as arguments: `distance`, `path`, `count` and `map`.

use std::fmt;

use crate::failure::Failure;
use crate::ground::Ground;
use crate::method::Solver;
use crate::output::Output;
use crate::picture::{Area, Picture, Style, Subject};
use crate::place::{Place, Point};
use crate::setting::Setting;

/// How much of the plane or the quadrant a map shows unless told otherwise.
const DEFAULT_RADIUS: u64 = 7;

/// A plain map tries this many squares before it prints, so that a refusal comes first.
const TRIAL: usize = 1 << 12;

/// Squares that are known to be on their ground.
pub struct Query<'a, const N: usize> {
    setting: &'a Setting,
    ground: Ground,
    places: [Place; N],
}

/// A route on one line, written like the square that is given.
struct Line<'a>(Place, &'a [Point]);

impl<'a, const N: usize> Query<'a, N> {
    pub fn new(setting: &'a Setting, places: [Place; N]) -> Result<Self, Failure> {
        let ground = setting.ground_for(&places);
        for place in places {
            ground.check(place).map_err(|cause| format!("{place}: {cause}"))?;
        }
        Ok(Query { setting, ground, places })
    }

    fn picture(&self, title: String, area: Area, subject: Subject) -> Picture<'a> {
        Picture {
            title,
            area,
            notation: self.places[0],
            obstacles: &self.setting.obstacles,
            subject,
        }
    }
}

impl Query<'_, 2> {
    pub fn distance(&self, output: &mut Output<'_>) -> Result<(), Failure> {
        output.moves(Some(self.moves(&mut Solver::new(self.setting))?), b'\n')
    }

    pub fn count(&self, output: &mut Output<'_>) -> Result<(), Failure> {
        let [from, to] = self.places;
        output.line(Solver::new(self.setting).count(self.ground, from.point, to.point)?)
    }

    pub fn all_paths(&self, output: &mut Output<'_>) -> Result<(), Failure> {
        let ([from, to], mut solver) = (self.places, Solver::new(self.setting));
        let moves = self.moves(&mut solver)?;
        let routes = solver.routes(self.ground, from.point, to.point, moves)?;
        routes.try_for_each(|route| output.line(Line(from, route)))
    }

    pub fn path(&self, style: Option<Style>, output: &mut Output<'_>) -> Result<(), Failure> {
        let Query { ground, places: [from, to], .. } = *self;
        let mut solver = Solver::new(self.setting);
        let moves = self.moves(&mut solver)?;
        let mut route = solver.route(ground, self.places, moves)?;
        let Some(style) = style else {
            return route.try_for_each(|point| output.line(from.at(point)));
        };

        let instead = "print the plain list of squares";
        // Refusing early on the two ends keeps a long route out of memory.
        let ends = Area::around(from.point, 0, ground).including(to.point);
        style.check_size(ends, instead)?;
        let route: Vec<Point> = route.collect();
        let tight = route.iter().fold(ends, |area, &at| area.including(at));
        style.check_swerve(tight, instead)?;
        let roomy = [Area::whole(ground), tight.grown(1, ground)];
        let area = roomy.into_iter().find(|&area| style.fits(area)).unwrap_or(tight);

        let unit = if moves == 1 { "move" } else { "moves" };
        let title =
            format!("{from} to {to}{} on {ground}: {moves} {unit}", self.setting.by_piece());
        style.draw(&self.picture(title, area, Subject::Route(route)), output)
    }

    fn moves(&self, solver: &mut Solver<'_>) -> Result<u64, Failure> {
        let Query { setting, ground, places: [from, to] } = *self;
        solver.distance(ground, from.point, to.point)?.ok_or_else(|| {
            let why = if setting.obstacles.blocks_point(to.point) { ": it is blocked" } else { "" };
            let piece = setting.by_piece();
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
        let mut solver = Solver::new(setting);
        let mut map = solver.map(ground, from.point);
        let Some(style) = style else {
            area.points().take(TRIAL).try_for_each(|to| map.distance(to).map(drop))?;
            let end = |x| if x == area.max.0 { b'\n' } else { b' ' };
            return area.points().try_for_each(|to| output.moves(map.distance(to)?, end(to.0)));
        };

        style.check_size(area, "pass a smaller --radius, or print plain rows")?;
        let title = format!("Moves from {from}{} on {ground}", setting.by_piece());
        let distances = area.points().map(|to| map.distance(to)).collect::<Result<_, _>>()?;
        style.draw(&self.picture(title, area, Subject::Map(distances)), output)
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Line(notation, route) = *self;
        route.iter().enumerate().try_for_each(|(step, &point)| {
            write!(f, "{}{}", if step == 0 { "" } else { " " }, notation.at(point))
        })
    }
}

//! Routes and maps for the eye.

mod area;
mod colour;
mod svg;
mod text;

use std::collections::BTreeMap;

use crate::failure::Failure;
use crate::memory;
use crate::output::Output;
use crate::place::{LAST_FILE, Place, Point};
use crate::setting::Setting;
use crate::terminal;
pub use area::Area;
use colour::Colour;

/// How far past a style's limit a route may swerve when its ends are within it.
const SWERVE: u64 = 16;

#[derive(Clone, Copy)]
pub enum Style {
    Text,
    Svg,
}

pub struct Picture<'a> {
    pub title: String,
    pub area: Area,
    /// The axes are labelled the way that this square is written, where that is possible.
    pub notation: Place,
    pub setting: &'a Setting,
    pub subject: Subject,
}

pub enum Subject {
    /// The squares of a route, with its start.
    Route(Vec<Point>),
    /// The distance of each of the area's points.
    Map(Vec<Option<u64>>),
}

/// How one square looks.
#[derive(Clone, Copy)]
struct Tile {
    point: Point,
    /// The step or the distance.
    number: Option<u64>,
    colour: Colour,
    blocked: bool,
}

impl Style {
    /// The flag, and the longest side that it draws.
    fn limit(self) -> (&'static str, u64) {
        match self {
            Style::Text => ("--draw", 64),
            Style::Svg => ("--svg", 128),
        }
    }

    /// A picture is put together in memory, by many small allocations that would abort.
    pub fn check_memory(self) -> Result<(), String> {
        memory::check(if matches!(self, Style::Svg) { 8 << 20 } else { 2 << 20 }, "the picture")
    }

    pub fn fits(self, area: Area) -> bool {
        let (width, height) = area.sides();
        width.max(height) <= self.limit().1
    }

    /// [`Style::check_size`] for the area of a route.
    pub fn check_swerve(self, area: Area, instead: &str) -> Result<(), Failure> {
        let (width, height) = area.sides();
        if width.max(height) <= self.limit().1 + SWERVE {
            Ok(())
        } else {
            self.check_size(area, instead)
        }
    }

    pub fn check_size(self, area: Area, instead: &str) -> Result<(), Failure> {
        if self.fits(area) {
            return Ok(());
        }
        let ((flag, limit), (width, height)) = (self.limit(), area.sides());
        let larger = if Style::Svg.fits(area) { "use --svg, or " } else { "" };
        Err(Failure::Refused(format!(
            "{width} x {height} squares are too many for {flag}, whose limit is {limit} x {limit}; \
             {larger}{instead} instead"
        )))
    }

    pub fn draw(self, picture: &Picture<'_>, output: &mut Output<'_>) -> Result<(), Failure> {
        match self {
            Style::Svg => output.text(svg::Svg(picture)),
            Style::Text => output.text(text::Text { picture, coloured: terminal::takes_colour() }),
        }
    }
}

impl Picture<'_> {
    /// Row by row, from the lowest y.
    fn tiles(&self) -> Vec<Tile> {
        let (points, highest) = (self.area.points(), self.highest());
        // Only a start can be both numbered and blocked, and its number matters more.
        let tile = |point, number: Option<u64>, colour| {
            let blocked = number.is_none() && self.setting.obstacles.blocks_point(point);
            Tile { point, number, colour: if blocked { Colour::BLOCKED } else { colour }, blocked }
        };
        match &self.subject {
            Subject::Map(distances) => points
                .zip(distances)
                .map(|(point, &moves)| tile(point, moves, Colour::heat(moves, highest)))
                .collect(),
            Subject::Route(route) => {
                let steps: BTreeMap<Point, u64> = route.iter().copied().zip(0..).collect();
                let tile = |point| match steps.get(&point) {
                    Some(&step) => tile(point, Some(step), Colour::step(step, highest)),
                    None => tile(point, None, Colour::square(point)),
                };
                points.map(tile).collect()
            }
        }
    }

    /// Whether it shows an unreachable square, and whether a blocked one.
    fn oddities(&self) -> (bool, bool) {
        let (tiles, is_map) = (self.tiles(), matches!(self.subject, Subject::Map(_)));
        let unreachable = is_map && tiles.iter().any(|tile| tile.number.is_none() && !tile.blocked);
        (unreachable, tiles.iter().any(|tile| tile.blocked))
    }

    /// The last step, or the greatest distance.
    fn highest(&self) -> u64 {
        match &self.subject {
            Subject::Map(distances) => distances.iter().flatten().copied().max().unwrap_or(0),
            Subject::Route(route) => route.len() as u64 - 1,
        }
    }

    /// The labels of the columns from the left, and of the rows from the lowest y.
    fn labels(&self) -> (Vec<String>, Vec<String>) {
        let Area { min, max } = self.area;
        if self.notation.named && min.0.min(min.1) >= 0 && max.0 <= LAST_FILE.into() {
            let letters = ('a'..='z').zip(0..=max.0).filter(|&(_, x)| x >= min.0);
            let ranks = (min.1..=max.1).map(|y| (y + 1).to_string());
            return (letters.map(|(letter, _)| letter.to_string()).collect(), ranks.collect());
        }
        let number = |coordinate| self.notation.origin.write(coordinate).to_string();
        let numbers = |first: i64, last| (first..=last).map(number).collect();
        (numbers(min.0, max.0), numbers(min.1, max.1))
    }
}

/// The length of the longest label.
fn widest(labels: &[String]) -> usize {
    labels.iter().map(String::len).max().unwrap_or(0)
}

//! Routes and maps for the eye.

mod area;
mod colour;
mod svg;
mod text;

use std::io::{self, IsTerminal};

use crate::failure::Failure;
use crate::ground::{LAST_FILE, Point};
use crate::output::Output;
pub use area::Area;
use colour::Colour;

#[derive(Clone, Copy)]
pub enum Style {
    Text,
    Svg,
}

pub struct Picture {
    pub title: String,
    pub area: Area,
    /// Whether to label the axes as on a chessboard, where that is possible.
    pub lettered: bool,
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
}

impl Style {
    /// The flag, and the longest side that it draws.
    fn limit(self) -> (&'static str, u64) {
        match self {
            Style::Text => ("--draw", 64),
            Style::Svg => ("--svg", 128),
        }
    }

    pub fn fits(self, area: Area) -> bool {
        let (width, height) = area.sides();
        width.max(height) <= self.limit().1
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

    pub fn draw(self, picture: &Picture, output: &mut Output<'_>) -> Result<(), Failure> {
        match self {
            Style::Svg => output.text(svg::Svg(picture)),
            Style::Text => {
                let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
                output
                    .text(text::Text { picture, coloured: io::stdout().is_terminal() && !refused })
            }
        }
    }
}

impl Picture {
    /// Row by row, from the lowest y.
    fn tiles(&self) -> Vec<Tile> {
        let (points, highest) = (self.area.points(), self.highest());
        match &self.subject {
            Subject::Map(distances) => {
                let tile = |(point, &number)| Tile {
                    point,
                    number,
                    colour: Colour::heat(number, highest),
                };
                points.zip(distances).map(tile).collect()
            }
            Subject::Route(route) => {
                let tile = |point| {
                    let number = route.iter().position(|&at| at == point).map(|step| step as u64);
                    let colour =
                        number.map_or(Colour::square(point), |step| Colour::step(step, highest));
                    Tile { point, number, colour }
                };
                points.map(tile).collect()
            }
        }
    }

    /// The last step, or the greatest distance.
    fn highest(&self) -> u64 {
        match &self.subject {
            Subject::Map(distances) => distances.iter().flatten().copied().max().unwrap_or(0),
            Subject::Route(route) => route.len() as u64 - 1,
        }
    }

    /// The labels of the columns from the left, and of the rows from the bottom.
    fn labels(&self) -> (Vec<String>, Vec<String>) {
        let Area { min, max } = self.area;
        if self.lettered && min.0.min(min.1) >= 0 && max.0 <= LAST_FILE.into() {
            let letters = ('a'..='z').zip(0..=max.0).filter(|&(_, x)| x >= min.0);
            let ranks = (min.1..=max.1).map(|y| (y + 1).to_string());
            return (letters.map(|(letter, _)| letter.to_string()).collect(), ranks.collect());
        }
        let numbers = |first: i64, last| (first..=last).map(|n| n.to_string()).collect();
        (numbers(min.0, max.0), numbers(min.1, max.1))
    }
}

/// The length of the longest label.
fn widest(labels: &[String]) -> usize {
    labels.iter().map(String::len).max().unwrap_or(0)
}

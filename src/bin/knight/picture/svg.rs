//! A picture in SVG. It brings its own background, so it reads on light and dark pages alike.

use std::fmt::{self, Display, Formatter};

use super::colour::Colour;
use super::{Area, Picture, Subject, Tile, widest};
use crate::place::Point;

/// Lengths, in pixels.
const SQUARE: u64 = 36;
const PADDING: u64 = 16;
const TITLE_HEIGHT: u64 = 46;
const AXIS_HEIGHT: u64 = 26;
const SWATCH: u64 = 14;
/// A generous width for one character.
const CHARACTER: u64 = 9;

/// A legend shows at most this many distances, evenly spread.
const SWATCHES: u64 = 9;

pub struct Svg<'a>(pub &'a Picture<'a>);

/// Where the board stands on the page.
struct Frame<'a> {
    picture: &'a Picture<'a>,
    left: u64,
    bottom: u64,
}

fn text_width(characters: usize) -> u64 {
    characters as u64 * CHARACTER
}

fn legend_width(label: &str) -> u64 {
    SWATCH + text_width(label.len()) + 14
}

/// Text centred vertically on `y`.
fn text(
    f: &mut Formatter<'_>,
    (x, y): (u64, u64),
    style: impl Display,
    text: impl Display,
) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{}"{style}>{text}</text>"#, y + 5)
}

fn square(f: &mut Formatter<'_>, (x, y): (u64, u64), side: u64, fill: Colour) -> fmt::Result {
    let (x, y) = (x - side / 2, y - side / 2);
    writeln!(f, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>"#)
}

/// In bold, a digit is wider than [`CHARACTER`].
fn title_width(title: &str) -> u64 {
    text_width(title.len()) + title.bytes().filter(u8::is_ascii_digit).count() as u64
}

fn legend(picture: &Picture<'_>) -> Vec<(Colour, String)> {
    let (highest, (unreachable, blocked)) = (picture.highest(), picture.oddities());
    let mut legend: Vec<(Colour, String)> = match &picture.subject {
        Subject::Route(_) => {
            let kinds =
                [(0, "start", true), (1, "step", highest > 1), (highest, "end", highest > 0)];
            let shown = kinds.into_iter().filter(|&(_, _, shown)| shown);
            shown.map(|(step, name, _)| (Colour::step(step, highest), name.into())).collect()
        }
        Subject::Map(_) => {
            let gaps = highest.min(SWATCHES - 1);
            let samples = (0..=gaps).map(|index| index * highest / gaps.max(1));
            samples.map(|moves| (Colour::heat(Some(moves), highest), moves.to_string())).collect()
        }
    };
    legend.extend(unreachable.then(|| (Colour::heat(None, highest), "unreachable".into())));
    legend.extend(blocked.then(|| (Colour::BLOCKED, "blocked".into())));
    legend
}

impl Frame<'_> {
    fn centre(&self, point: Point) -> (u64, u64) {
        let (area, (right, y)) = (self.picture.area, self.picture.area.position(point));
        let up = if self.picture.setting.runs_down() { area.sides().1 - 1 - y } else { y };
        (self.left + right * SQUARE + SQUARE / 2, self.bottom - up * SQUARE - SQUARE / 2)
    }

    fn board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tiles = self.picture.tiles();
        writeln!(f, r#"<g shape-rendering="crispEdges">"#)?;
        for &Tile { point, colour, blocked, .. } in &tiles {
            match self.picture.subject {
                // The gap between squares draws the grid.
                Subject::Map(_) => square(f, self.centre(point), SQUARE - 2, colour)?,
                Subject::Route(_) if blocked => square(f, self.centre(point), SQUARE, colour)?,
                Subject::Route(_) => square(f, self.centre(point), SQUARE, Colour::square(point))?,
            }
        }
        writeln!(f, "</g>")?;
        if let Subject::Route(route) = &self.picture.subject {
            write!(
                f,
                r#"<polyline fill="none" stroke="{}" stroke-width="3" points=""#,
                Colour::STEP
            )?;
            route.iter().map(|&at| self.centre(at)).try_for_each(|(x, y)| write!(f, "{x},{y} "))?;
            writeln!(f, r#""/>"#)?;
            for tile in tiles.iter().filter(|tile| tile.number.is_some()) {
                let ((x, y), fill) = (self.centre(tile.point), tile.colour);
                writeln!(f, r#"<circle cx="{x}" cy="{y}" r="14" fill="{fill}"/>"#)?;
            }
        }
        for Tile { point, number, colour, .. } in tiles {
            if let Some(number) = number {
                text(f, self.centre(point), format_args!(r#" fill="{}""#, colour.ink()), number)?;
            }
        }
        Ok(())
    }

    fn axes(&self, f: &mut Formatter<'_>, columns: &[String], rows: &[String]) -> fmt::Result {
        let Area { min, max } = self.picture.area;
        let (left, _) = self.centre(min);
        let every = text_width(widest(columns)).div_ceil(SQUARE);
        for (index, label) in (0..).zip(columns).filter(|(index, _)| index % every == 0) {
            text(f, (left + index * SQUARE, self.bottom + AXIS_HEIGHT / 2), "", label)?;
        }
        for (y, label) in (min.1..=max.1).zip(rows) {
            text(f, (self.left - 7, self.centre((min.0, y)).1), r#" text-anchor="end""#, label)?;
        }
        Ok(())
    }
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Svg(picture @ Picture { title, area, .. }) = self;
        let ((columns, rows), legend) = (picture.labels(), legend(picture));
        let (files, ranks) = area.sides();
        // Long labels stick out beyond the first and the last column.
        let overhang = text_width(widest(&columns)).saturating_sub(SQUARE) / 2;
        let left = PADDING + overhang.max(text_width(widest(&rows)) + 7);
        let frame = Frame { picture, left, bottom: TITLE_HEIGHT + ranks * SQUARE };

        let legend_end = PADDING + legend.iter().map(|(_, label)| legend_width(label)).sum::<u64>();
        let board_end = left + files * SQUARE + overhang;
        let width = board_end.max(legend_end).max(PADDING + title_width(title)) + PADDING;
        let legend_middle = frame.bottom + AXIS_HEIGHT + SWATCH;
        let height = legend_middle + SWATCH / 2 + PADDING;

        let (ink, paper) = (Colour::INK, Colour::PAPER);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#)?;
        write!(f, r#"width="{width}" height="{height}" role="img" fill="{ink}" "#)?;
        writeln!(f, r#"font-family="sans-serif" font-size="14" text-anchor="middle">"#)?;
        writeln!(f, "<title>{title}</title>")?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>"#)?;
        text(f, (PADDING, TITLE_HEIGHT / 2), r#" text-anchor="start" font-weight="bold""#, title)?;
        frame.board(f)?;
        frame.axes(f, &columns, &rows)?;
        let mut x = PADDING;
        for (colour, label) in &legend {
            square(f, (x + SWATCH / 2, legend_middle), SWATCH, *colour)?;
            text(f, (x + SWATCH + 4, legend_middle), r#" text-anchor="start""#, label)?;
            x += legend_width(label);
        }
        writeln!(f, "</svg>")
    }
}

//! The knight's solver in C: the reduction, and the generator's arrays. It follows the
//! library's `Journey::distance`, and leaves out what the board's shape cannot need.

use super::domain::Domain;
use super::generated::layout::{CLEARANCE, NO_ROUTE, Residual, Room, STRIDE};
use super::generated::{self, BLOCKING, DETOUR, EDGES, loaded};
use super::header::{Array, Body};
use super::shape::Shape;

/// No edge changes an offset that is this long on either axis.
const NEAR: u32 = 4;

/// The board's shape, if it is known beforehand and has edges.
fn shape(domain: Domain) -> Option<Shape> {
    let spans = domain.spans().filter(|_| !matches!(domain, Domain::Plane))?;
    let [x, y] = spans.map(|span| span.try_into().unwrap_or(u32::MAX));
    Some(Shape::new(x, y))
}

/// With no more bytes of data than this, a lookup takes less flash than the solver, as
/// measured with avr-gcc.
pub fn break_even(domain: Domain) -> usize {
    match shape(domain) {
        Some(Shape::Strip) => 40,
        Some(Shape::Narrow) => 200,
        Some(Shape::Line | Shape::Roomy) | None => 0,
    }
}

pub fn body(domain: Domain) -> Body {
    let mut solver = Solver { domain, body: Body::default() };
    let [unreachable, _] = domain.codes();
    let line = format!("return x1 == x2 && y1 == y2 ? 0 : {unreachable};");
    match (domain, shape(domain)) {
        (_, Some(Shape::Line)) => solver.write(&format!("/* The knight cannot move. */\n{line}")),
        (_, Some(Shape::Strip)) => {
            solver.offsets();
            let strip = solver.strip();
            solver.write(&strip);
        }
        (Domain::AnyBoard { .. }, _) => {
            solver.write(&format!("if (width == 1 || height == 1)\n    {line}"));
            solver.offsets();
            let strip = indented(&solver.strip());
            solver.write(&format!("if (width == 2 || height == 2) {{\n{strip}}}"));
            let rules = solver.rules();
            solver.look_up_or_reduce(&rules);
        }
        (_, shape) => {
            solver.offsets();
            let near = match shape {
                Some(Shape::Narrow) => solver.rules(),
                Some(_) => solver.corners(),
                None => "return open;".into(),
            };
            solver.look_up_or_reduce(&near);
        }
    }
    solver.body
}

struct Solver {
    domain: Domain,
    body: Body,
}

impl Solver {
    /// Adds statements, in which `WORD` is the type of a distance.
    fn write(&mut self, statements: &str) {
        self.body.statements += &indented(&statements.replace("WORD", self.domain.word()));
    }

    fn array(&mut self, comment: &'static str, suffix: &'static str, across: u32, bytes: &[u8]) {
        let (bytes, across) = (bytes.to_vec(), across as usize);
        self.body.arrays.push(Array { comment, suffix, bytes, across });
    }

    fn offsets(&mut self) {
        self.write(
            "const WORD dx = (WORD)(x1 < x2 ? x2 - x1 : x1 - x2);
const WORD dy = (WORD)(y1 < y2 ? y2 - y1 : y1 - y2);
const WORD longer = dx < dy ? dy : dx, shorter = dx < dy ? dx : dy;",
        );
    }

    /// `near` returns the distance of a near offset, given its `cell` and its entry `open`.
    fn look_up_or_reduce(&mut self, near: &str) {
        let comment = "The distances of near offsets, far from any edge.";
        self.array(comment, "open", NEAR, &near_cells(loaded::open));
        let residuals = (1..=Residual::COUNT).map(|lead| generated::residual(Residual { lead }));
        let residuals: Vec<u8> = residuals.map(|moves| moves.to_le_bytes()[0]).collect();
        let comment = "The distances of (2,1), (3,1), (4,1) and (5,1), where the reduction ends.";
        self.array(comment, "residuals", Residual::COUNT, &residuals);

        let near = indented(near);
        self.write(&format!(
            "if (longer < {NEAR}) {{
    const uint8_t cell = (uint8_t)(longer + {NEAR} * shorter), open = NAME_READ(NAME_open, cell);
{near}}}
/* Reduce greedily. A forward move, (2,1) or (1,2), takes 3 from the sum of the offsets, and
 * gains is the most that fit. Once the shorter offset runs out, each needs a sideways move,
 * (2,-1), which takes 1. Stop one forward move early, and look the rest up. */
const WORD lead = (WORD)(longer - shorter);
const WORD gains = (WORD)(lead >= shorter
    ? shorter + (WORD)(lead - shorter) / {STRIDE}
    : shorter - 1 - (WORD)(shorter - lead - 1) / 3);
const WORD moves = (WORD)(gains - 1 + (gains > shorter ? gains - shorter : 0));
const uint8_t residual = (uint8_t)(longer + shorter - 2 * gains - moves - 1);
return (WORD)(moves + NAME_READ(NAME_residuals, residual));"
        ));
    }

    fn strip(&mut self) -> String {
        let comment =
            "On a board two squares wide, what is left after whole strides, in each lane.";
        self.array(comment, "strip", STRIDE.into(), &EDGES.strip);
        let [unreachable, _] = self.domain.codes();
        format!(
            "/* The knight can only zigzag, and two moves make a stride of {STRIDE} squares. */
const uint8_t rest = NAME_READ(NAME_strip, (uint8_t)(longer % {STRIDE} + {STRIDE} * shorter));
return rest == {NO_ROUTE} ? {unreachable} : (WORD)(longer / {STRIDE} * 2 + rest);"
        )
    }

    /// The one rule of a roomy board.
    fn corners(&self) -> String {
        let [right, top] = self.domain.span_expressions();
        format!(
            "/* From a corner, the diagonal neighbour takes a detour. */
if (longer == 1 && shorter == 1
    && (((x1 == 0 || x1 == {right}) && (y1 == 0 || y1 == {top}))
        || ((x2 == 0 || x2 == {right}) && (y2 == 0 || y2 == {top}))))
    return (WORD)(open + {DETOUR});
return open;"
        )
    }

    fn rules(&mut self) -> String {
        let comment = "Each bit is a rule for where an edge matters. These are by near offset,";
        self.array(comment, "cells", NEAR, &near_cells(loaded::offset_rules));
        self.array("by the room on the longer axis,", "along", Room::CLEARANCES, &EDGES.along);
        self.array("and by the room on the shorter.", "across", Room::CLEARANCES, &EDGES.across);
        let (word, clearances) = (self.domain.word(), Room::CLEARANCES);
        self.body.helpers = format!(
            "/* The squares behind the start and beyond the end on one axis, each up to {CLEARANCE}, as an index. */
static inline uint8_t NAME_room({word} from, {word} to, {word} last)
{{
    const {word} behind = ({word})(from <= to ? from : last - from);
    const {word} ahead = ({word})(from <= to ? last - to : to);
    return (uint8_t)((behind < {CLEARANCE} ? behind : {CLEARANCE}) * {clearances} + (ahead < {CLEARANCE} ? ahead : {CLEARANCE}));
}}

"
        );
        let ([right, top], [unreachable, _]) =
            (self.domain.span_expressions(), self.domain.codes());
        format!(
            "const uint8_t x_room = NAME_room(x1, x2, {right}), y_room = NAME_room(y1, y2, {top});
/* A rule applies if all three have it. Some leave no route, and the others add a detour. */
const uint8_t along = NAME_READ(NAME_along, dx < dy ? y_room : x_room);
const uint8_t across = NAME_READ(NAME_across, dx < dy ? x_room : y_room);
const uint8_t rules = (uint8_t)(NAME_READ(NAME_cells, cell) & along & across);
return rules == 0 ? open : rules & {BLOCKING} ? {unreachable} : (WORD)(open + {DETOUR});"
        )
    }
}

/// An entry for each pair of near offsets, a row for each value of the second.
fn near_cells(entry: fn(u32, u32) -> u8) -> Vec<u8> {
    (0..NEAR).flat_map(|y| (0..NEAR).map(move |x| entry(x.max(y), x.min(y)))).collect()
}

fn indented(lines: &str) -> String {
    lines.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}

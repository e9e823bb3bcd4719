//! The squares that a header's function takes, and what it returns.

use knight_distance::{OFF_BOARD, UNREACHABLE};

use super::layout;
use crate::ground::Ground;
use crate::place::Origin;

#[derive(Clone, Copy)]
pub enum Domain {
    /// A board whose coordinates fit bytes. `first` is its lowest corner.
    Bytes {
        first: [u8; 2],
        sides: [u8; 2],
    },
    /// Any other board.
    Words {
        first: [i32; 2],
        last: [i32; 2],
    },
    Plane,
    /// The caller gives the sides, and both axes start at `first`.
    AnyBoard {
        first: i64,
    },
}

impl Domain {
    pub fn new(ground: Ground, origin: Origin) -> Result<Domain, String> {
        if ground == Ground::Plane {
            return Ok(Domain::Plane);
        }
        let (min, max) = ground.corners();
        let written =
            |(x, y)| Some([origin.write(x).try_into().ok()?, origin.write(y).try_into().ok()?]);
        let (first, last) = written(min).zip(written(max)).ok_or_else(|| {
            format!(
                "a table takes coordinates of 32 bits, and with this origin {ground} does not fit"
            )
        })?;
        Ok(Domain::in_bytes(first, last).unwrap_or(Domain::Words { first, last }))
    }

    fn in_bytes(first: [i32; 2], last: [i32; 2]) -> Option<Domain> {
        let axis = |axis: usize| {
            let (first, last) = (u8::try_from(first[axis]).ok()?, u8::try_from(last[axis]).ok()?);
            Some((first, (last - first).checked_add(1)?))
        };
        let ((left, width), (bottom, height)) = axis(0).zip(axis(1))?;
        Some(Domain::Bytes { first: [left, bottom], sides: [width, height] })
    }

    pub fn any_board(origin: Origin) -> Domain {
        Domain::AnyBoard { first: i64::from(origin == Origin::One) }
    }

    /// The type of a distance, and of a coordinate from the lowest corner.
    pub fn word(self) -> &'static str {
        if matches!(self, Domain::Bytes { .. }) { "uint8_t" } else { "uint32_t" }
    }

    /// The results for unreachable and for off the board.
    pub fn codes(self) -> [String; 2] {
        match self {
            Domain::Bytes { .. } => {
                [layout::UNREACHABLE, layout::OFF_BOARD].map(|it| it.to_string())
            }
            _ => [UNREACHABLE, OFF_BOARD].map(|code| format!("0x{code:X}")),
        }
    }

    /// The lowest and the highest corner of a fixed board, or of the plane.
    fn corners(self) -> Option<[[i64; 2]; 2]> {
        match self {
            Domain::Bytes { first, sides } => Some([
                first.map(i64::from),
                [0, 1].map(|axis| i64::from(first[axis]) + i64::from(sides[axis]) - 1),
            ]),
            Domain::Words { first, last } => Some([first.map(i64::from), last.map(i64::from)]),
            Domain::Plane => Some([[i32::MIN.into(); 2], [i32::MAX.into(); 2]]),
            Domain::AnyBoard { .. } => None,
        }
    }

    /// Each side less one, unless the caller gives them.
    pub fn spans(self) -> Option<[u64; 2]> {
        self.corners().map(|[first, last]| [0, 1].map(|axis| last[axis].abs_diff(first[axis])))
    }

    /// The same in C.
    pub fn span_expressions(self) -> [String; 2] {
        let given = || ["width - 1", "height - 1"].map(String::from);
        self.spans().map_or_else(given, |spans| spans.map(unsigned))
    }

    /// What the header's first comment says of the arguments and the result.
    pub fn description(self, name: &str) -> String {
        let [unreachable, off_board] = self.codes();
        let range = match (self, self.corners()) {
            (Domain::Plane, _) => return "It is exact for every int32_t.".into(),
            (Domain::AnyBoard { first }, _) => format!("x and y count from {first}."),
            (_, corners) => {
                let [[left, bottom], [right, top]] = corners.unwrap_or_default();
                format!("x runs from {left} to {right}, and y from {bottom} to {top}.")
            }
        };
        format!(
            "{range} {name} returns {unreachable} for\n * unreachable and {off_board} for off the board."
        )
    }

    pub fn signature(self, name: &str) -> String {
        let (sides, coordinate) = match self {
            Domain::Bytes { .. } => ("", "uint8_t"),
            Domain::Words { .. } | Domain::Plane => ("", "int32_t"),
            Domain::AnyBoard { .. } => ("uint32_t width, uint32_t height, ", "uint32_t"),
        };
        let squares = ["from_x", "from_y", "to_x", "to_y"].map(|it| format!("{coordinate} {it}"));
        format!("static inline {} {name}({sides}{})", self.word(), squares.join(", "))
    }

    /// The function's first lines. They leave the squares in `x1`, `y1`, `x2` and `y2`.
    pub fn prologue(self) -> String {
        let first = match self {
            Domain::AnyBoard { first } => [first; 2],
            _ => self.corners().unwrap_or_default()[0],
        };
        let word = self.word();
        let mut lines = vec![
            "/* From the lowest corner. A coordinate below that wraps to a large one. */"
                .to_owned(),
        ];
        for (axis, first) in ["x", "y"].into_iter().zip(first) {
            let sign = if first < 0 { '+' } else { '-' };
            let shift = format!("{sign} {}", unsigned(first.unsigned_abs()));
            let measured = |end| match self {
                Domain::Bytes { .. } | Domain::AnyBoard { .. } if first == 0 => {
                    format!("{end}_{axis}")
                }
                Domain::Bytes { .. } => format!("(uint8_t)({end}_{axis} {shift})"),
                _ if first == 0 => format!("(uint32_t){end}_{axis}"),
                _ => format!("(uint32_t){end}_{axis} {shift}"),
            };
            lines.push(format!(
                "const {word} {axis}1 = {}, {axis}2 = {};",
                measured("from"),
                measured("to")
            ));
        }
        let sides = match self.spans() {
            None => ["width", "height"].map(|side| Some(side.to_owned())),
            // Nothing lies beyond a side of 2^32.
            Some(spans) => spans.map(|span| (span < u32::MAX.into()).then(|| unsigned(span + 1))),
        };
        let beyond = |(axis, side): (&str, Option<String>)| {
            side.map(|side| format!("{axis}1 >= {side} || {axis}2 >= {side}"))
        };
        let tests: Vec<String> = ["x", "y"].into_iter().zip(sides).filter_map(beyond).collect();
        if !tests.is_empty() {
            lines.push(format!("if ({})\n        return {};", tests.join(" || "), self.codes()[1]));
        }
        format!("    {}\n", lines.join("\n    "))
    }
}

/// A constant that no compiler takes for a signed `long`.
fn unsigned(number: u64) -> String {
    if i16::try_from(number).is_ok() { number.to_string() } else { format!("{number}u") }
}

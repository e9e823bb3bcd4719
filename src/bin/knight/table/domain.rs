//! The squares that a header's function takes, and what it returns.

use crate::ground::Ground;
use crate::place::Origin;

/// All but `first` and `sides` are C.
pub struct Domain {
    /// The type of a distance, and of a coordinate from the lowest corner.
    pub number: &'static str,
    /// The highest corner, from the lowest. The plane has none.
    pub last: Option<[String; 2]>,
    /// The board's sides, if they and its coordinates fit bytes.
    pub sides: Option<[u8; 2]>,
    /// What the header's first comment says of the arguments.
    pub range: String,
    parameters: String,
    /// The lowest corner.
    first: [i64; 2],
    /// On each axis, the first number that is off the board, unless none is.
    beyond: [Option<String>; 2],
}

fn squares_of(coordinate: &str) -> String {
    ["from_x", "from_y", "to_x", "to_y"].map(|name| format!("{coordinate} {name}")).join(", ")
}

impl Domain {
    pub fn new(ground: Ground, origin: Origin) -> Domain {
        let Some(board) = ground.board() else {
            let (parameters, first) = (squares_of("int32_t"), [i32::MIN.into(); 2]);
            let range = "x and y may be any int32_t".into();
            return Domain {
                number: "uint32_t",
                last: None,
                sides: None,
                range,
                parameters,
                first,
                beyond: [None, None],
            };
        };
        let written = |at: i32| i64::from(at) + origin.first();
        let first = [board.min().x, board.min().y].map(written);
        // Counted from 1, the last file of the quadrant is one past `int32_t`.
        let last = [board.max().x, board.max().y].map(|at| written(at).min(i32::MAX.into()));
        let lengths = [0, 1].map(|axis| last[axis] - first[axis] + 1);
        let byte = |axis: usize| {
            u8::try_from(lengths[axis]).ok().filter(|_| first[axis] >= 0 && last[axis] <= 255)
        };
        let sides = byte(0).zip(byte(1)).map(<[u8; 2]>::from);
        Domain {
            number: if sides.is_some() { "uint8_t" } else { "uint32_t" },
            last: Some([board.width(), board.height()].map(|side| format!("{}u", side - 1))),
            sides,
            range: format!(
                "x runs from {} to {}, and y from {} to {}",
                first[0], last[0], first[1], last[1]
            ),
            parameters: squares_of(if sides.is_some() { "uint8_t" } else { "int32_t" }),
            first,
            beyond: lengths.map(|length| u32::try_from(length).ok().map(|it| format!("{it}u"))),
        }
    }

    /// The caller gives the sides.
    pub fn any_board(origin: Origin) -> Domain {
        Domain {
            number: "uint32_t",
            last: Some(["width - 1".into(), "height - 1".into()]),
            sides: None,
            range: format!("x and y count from {}", origin.first()),
            parameters: format!("uint32_t width, uint32_t height, {}", squares_of("uint32_t")),
            first: [origin.first(); 2],
            beyond: [Some("width".into()), Some("height".into())],
        }
    }

    /// The results for unreachable and for off the board.
    pub fn codes(&self) -> [&'static str; 2] {
        if self.sides.is_some() { ["255", "254"] } else { ["0xFFFFFFFF", "0xFFFFFFFE"] }
    }

    /// The function's first lines. They leave the squares in `x1`, `y1`, `x2` and `y2`.
    pub fn prologue(&self) -> String {
        let Domain { number, parameters, .. } = self;
        let mut lines = vec![
            format!("static inline {number} NAME({parameters})\n{{"),
            "/* From the lowest corner. A coordinate below that wraps to a large one. */".into(),
        ];
        for ((axis, first), beyond) in ["x", "y"].into_iter().zip(self.first).zip(&self.beyond) {
            let shift = format!("{} {}u", if first < 0 { '+' } else { '-' }, first.unsigned_abs());
            let [from, to] =
                ["from", "to"].map(|end| format!("({number})(({number}){end}_{axis} {shift})"));
            lines.push(format!("const {number} {axis}1 = {from}, {axis}2 = {to};"));
            let off_board = self.codes()[1];
            lines.extend(
                beyond.as_ref().map(|it| {
                    format!("if ({axis}1 >= {it} || {axis}2 >= {it}) return {off_board};")
                }),
            );
        }
        lines.join("\n    ")
    }
}

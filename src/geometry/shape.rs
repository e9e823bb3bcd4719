//! What a board's sides mean for the solver. The generator mounts this file too.

/// A board with a side shorter than this is a line or a strip.
pub const NARROW_SIDE: u8 = 3;

/// With both sides at least this long, only the corners differ from the plane.
pub const ROOMY_SIDE: u8 = 5;

/// The longest side of a *compact* board: a roomy one on which a desktop looks up the whole offset.
pub const COMPACT_SIDE: u32 = 16;

/// A board, by its shorter side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One square wide: the knight cannot move.
    Line,
    /// Two squares wide: the knight can only zigzag.
    Strip,
    /// Three or four squares wide: edges change several entries of the window.
    Narrow,
    /// Only the corners differ from the plane.
    Roomy,
}

impl Shape {
    /// From the *span* of each side: its length less one, which always fits `u32`.
    #[inline]
    pub const fn new(x_span: u32, y_span: u32) -> Shape {
        let span = if x_span < y_span { x_span } else { y_span };
        if span >= ROOMY_SIDE as u32 - 1 {
            Shape::Roomy
        } else if span >= NARROW_SIDE as u32 - 1 {
            Shape::Narrow
        } else if span > 0 {
            Shape::Strip
        } else {
            Shape::Line
        }
    }
}

/// Whether a square of a roomy board from 0,0 to `last` is one of its four corners.
#[allow(dead_code, reason = "the generator does not need it")]
#[inline(always)]
#[expect(clippy::inline_always, reason = "a call costs as much as the query")]
pub const fn is_corner((x, y): (u32, u32), last: (u32, u32)) -> bool {
    // Taking 1 moves the first file and rank to just past the last.
    (x.wrapping_sub(1) >= last.0.wrapping_sub(1)) & (y.wrapping_sub(1) >= last.1.wrapping_sub(1))
}

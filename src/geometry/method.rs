//! How a desktop answers queries on a board. It is chosen when the board is made, so
//! that a query branches on the board, which the processor predicts, and not on its squares.

use super::shape::Shape;

/// The longest side of a compact board.
pub const COMPACT_SIDE: u32 = 16;

/// With fewer files than this, too many pairs lie beside an edge for a branch to be predicted.
const OPEN_WIDTH: u32 = 8;

/// A board that is neither compact nor has an inland answers every query out of line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Method {
    /// Whether the board is roomy, with both sides at most [`COMPACT_SIDE`].
    pub is_compact: bool,
    /// On a larger roomy board, how many sums of two files stand between those of
    /// the first two files and those of the last two. Otherwise 0.
    inland: u32,
}

impl Method {
    #[inline]
    pub const fn new(x_span: u32, y_span: u32) -> Method {
        let is_roomy = matches!(Shape::new(x_span, y_span), Shape::Roomy);
        let is_compact = is_roomy && x_span < COMPACT_SIDE && y_span < COMPACT_SIDE;
        let is_open = is_roomy && !is_compact && x_span >= OPEN_WIDTH - 1;
        Method {
            is_compact,
            inland: if is_open { x_span.wrapping_mul(2).wrapping_sub(3) } else { 0 },
        }
    }

    /// Whether a pair on these files, counted from the first, has the plane's distance
    /// for certain. The sums of the pairs beside an edge fail even where they wrap.
    #[inline]
    pub const fn is_inland(self, from: u32, to: u32) -> bool {
        from.wrapping_add(to).wrapping_sub(2) < self.inland
    }
}

//! Squares and the eight moves.

/// A square, by its coordinates. On a chessboard a1 is 0,0 and h8 is 7,7.
///
/// It prints as `x,y`, and parses from that or from an algebraic name:
///
/// ```
/// use knight_distance::Square;
///
/// let e4: Square = "e4".parse()?;
/// assert_eq!(e4, Square::new(4, 3));
/// assert_eq!(e4.to_string(), "4,3");
/// assert_eq!("-2,7".parse(), Ok(Square::new(-2, 7)));
/// # Ok::<(), knight_distance::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Square {
    /// The file, growing to the right.
    pub x: i32,
    /// The rank, growing upwards.
    pub y: i32,
}

impl Square {
    /// The square at `x`, `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Square {
        Square { x, y }
    }

    /// The lowest and the highest corner of the box around two squares.
    #[inline]
    pub(crate) const fn bounds(self, other: Square) -> (Square, Square) {
        const fn sorted(a: i32, b: i32) -> (i32, i32) {
            if a < b { (a, b) } else { (b, a) }
        }
        let (x, y) = (sorted(self.x, other.x), sorted(self.y, other.y));
        (Square::new(x.0, y.0), Square::new(x.1, y.1))
    }

    /// The square that `leap` leads to, unless it lies outside `i32`.
    #[inline]
    pub(crate) fn after(self, leap: Leap) -> Option<Square> {
        Some(Square::new(self.x.checked_add(leap.x.into())?, self.y.checked_add(leap.y.into())?))
    }
}

impl From<(i32, i32)> for Square {
    #[inline]
    fn from((x, y): (i32, i32)) -> Square {
        Square { x, y }
    }
}

impl From<Square> for (i32, i32) {
    #[inline]
    fn from(square: Square) -> (i32, i32) {
        (square.x, square.y)
    }
}

/// One knight move, as a change of coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leap {
    pub x: i8,
    pub y: i8,
}

/// The eight moves, anticlockwise from the x axis.
pub(crate) static LEAPS: [Leap; 8] = [
    Leap { x: 2, y: 1 },
    Leap { x: 1, y: 2 },
    Leap { x: -1, y: 2 },
    Leap { x: -2, y: 1 },
    Leap { x: -2, y: -1 },
    Leap { x: -1, y: -2 },
    Leap { x: 1, y: -2 },
    Leap { x: 2, y: -1 },
];

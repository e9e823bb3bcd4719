//! Squares.

use core::num::TryFromIntError;

use super::leap::Leap;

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

    /// The square that a [`SmallBoard`](crate::SmallBoard) writes as a pair of bytes.
    ///
    /// ```
    /// use knight_distance::Square;
    ///
    /// assert_eq!(Square::from_small((4, 3)), Square::from([4, 3]));
    /// ```
    // A second `From` for pairs would stop `Square::from((x.into(), y.into()))` from compiling.
    #[inline]
    #[must_use]
    pub const fn from_small((x, y): (u8, u8)) -> Square {
        Square::new(x as i32, y as i32)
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
    pub(crate) const fn after(self, leap: Leap<i32>) -> Option<Square> {
        match (self.x.checked_add(leap.x), self.y.checked_add(leap.y)) {
            (Some(x), Some(y)) => Some(Square::new(x, y)),
            _ => None,
        }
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

impl From<[i32; 2]> for Square {
    #[inline]
    fn from([x, y]: [i32; 2]) -> Square {
        Square { x, y }
    }
}

impl From<Square> for [i32; 2] {
    #[inline]
    fn from(square: Square) -> [i32; 2] {
        [square.x, square.y]
    }
}

/// From array indices, if they fit `i32`.
///
/// ```
/// use knight_distance::Square;
///
/// let square = Square::try_from((3_usize, 4_usize))?;
/// assert_eq!(<(usize, usize)>::try_from(square), Ok((3, 4)));
/// assert!(<(usize, usize)>::try_from(Square::new(-1, 0)).is_err());
/// # Ok::<(), std::num::TryFromIntError>(())
/// ```
impl TryFrom<(usize, usize)> for Square {
    type Error = TryFromIntError;

    #[inline]
    fn try_from((x, y): (usize, usize)) -> Result<Square, TryFromIntError> {
        Ok(Square::new(x.try_into()?, y.try_into()?))
    }
}

/// To array indices, unless a coordinate is negative or does not fit `usize`.
impl TryFrom<Square> for (usize, usize) {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(square: Square) -> Result<(usize, usize), TryFromIntError> {
        Ok((square.x.try_into()?, square.y.try_into()?))
    }
}

/// To a square of a [`SmallBoard`](crate::SmallBoard) or a [`SmallMap`](crate::SmallMap).
/// [`Square::from_small`] goes back.
impl TryFrom<Square> for (u8, u8) {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(square: Square) -> Result<(u8, u8), TryFromIntError> {
        Ok((square.x.try_into()?, square.y.try_into()?))
    }
}

//! A piece's eight moves, in the order that every call gives them.

/// One move, as a change of coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap<Step = i8> {
    pub x: Step,
    pub y: Step,
}

/// The eight moves of a piece that goes `$long` one way and `$short` the other,
/// anticlockwise from the x axis.
macro_rules! leaps {
    ($short:expr, $long:expr) => {{
        use $crate::geometry::leap::Leap;
        let (short, long) = ($short, $long);
        [
            Leap { x: long, y: short },
            Leap { x: short, y: long },
            Leap { x: -short, y: long },
            Leap { x: -long, y: short },
            Leap { x: -long, y: -short },
            Leap { x: -short, y: -long },
            Leap { x: short, y: -long },
            Leap { x: long, y: -short },
        ]
    }};
}

pub(crate) use leaps;

/// A bit for each of [`leaps`], less those that repeat another.
#[inline]
pub const fn distinct_leaps(short: u16, long: u16) -> u8 {
    if short == 0 || short == long { 0b0101_0101 } else { u8::MAX }
}

/// The moves of [`leaps`] one at a time, where there is no RAM to hold all eight.
#[derive(Clone, Copy)]
pub struct Turning {
    next: Leap<isize>,
    then: Leap<isize>,
}

impl Turning {
    #[inline]
    pub const fn new(short: u8, long: u8) -> Turning {
        let [next, then, ..] = leaps!(short as isize, long as isize);
        Turning { next, then }
    }

    /// Each move is the one two before it, after a quarter turn. They repeat after eight.
    #[inline]
    pub const fn next(&mut self) -> Leap<isize> {
        let leap = self.next;
        *self = Turning { next: self.then, then: Leap { x: leap.y.wrapping_neg(), y: leap.x } };
        leap
    }
}

/// The knight's moves.
pub static LEAPS: [Leap; 8] = leaps!(1, 2);

impl Leap {
    #[inline]
    pub const fn widened(self) -> Leap<i32> {
        Leap { x: self.x as i32, y: self.y as i32 }
    }
}

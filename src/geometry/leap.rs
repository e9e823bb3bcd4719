//! The one definition of a move.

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

/// The knight's moves.
pub static LEAPS: [Leap; 8] = leaps!(1, 2);

impl Leap {
    #[inline]
    pub const fn widened(self) -> Leap<i32> {
        Leap { x: self.x as i32, y: self.y as i32 }
    }
}

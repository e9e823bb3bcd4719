//! The rectangle of squares that a map or a picture covers.

use crate::ground::Ground;
use crate::place::Point;

/// Both corners are included.
#[derive(Clone, Copy)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn whole(ground: Ground) -> Area {
        let (min, max) = ground.corners();
        Area { min, max }
    }

    pub fn around(centre: Point, radius: u64, ground: Ground) -> Area {
        Area { min: centre, max: centre }.grown(radius, ground)
    }

    /// With a margin on every side, as far as the ground goes.
    pub fn grown(self, margin: u64, ground: Ground) -> Area {
        let (min, max) = ground.corners();
        let lower = |from: i64, edge| from.saturating_sub_unsigned(margin).max(edge);
        let raise = |from: i64, edge| from.saturating_add_unsigned(margin).min(edge);
        Area {
            min: (lower(self.min.0, min.0), lower(self.min.1, min.1)),
            max: (raise(self.max.0, max.0), raise(self.max.1, max.1)),
        }
    }

    pub fn including(self, (x, y): Point) -> Area {
        let Area { min, max } = self;
        Area { min: (min.0.min(x), min.1.min(y)), max: (max.0.max(x), max.1.max(y)) }
    }

    /// The width and the height. The whole plane's are one too many for `u64`, and saturate.
    pub fn sides(self) -> (u64, u64) {
        let (right, up) = self.position(self.max);
        (right.saturating_add(1), up.saturating_add(1))
    }

    /// How far right and up a point stands from the lowest corner.
    pub fn position(self, (x, y): Point) -> (u64, u64) {
        (x.abs_diff(self.min.0), y.abs_diff(self.min.1))
    }

    /// Row by row, from the lowest y.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Area { min, max } = self;
        (min.1..=max.1).flat_map(move |y| (min.0..=max.0).map(move |x| (x, y)))
    }
}

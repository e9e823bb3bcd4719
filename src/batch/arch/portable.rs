//! A processor without vectors that we use.

use crate::batch::Backend;
use crate::batch::job::{Ground, Slot, Starts};
use crate::geometry::square::Square;

#[inline]
pub fn best() -> Backend {
    Backend::Portable
}

/// Leaves every batch to the portable back end.
#[inline(always)]
pub fn run<'a>(_: Ground<'_>, _: impl Into<Starts<'a>>, _: &[Square], _: &mut [impl Slot]) -> bool {
    false
}

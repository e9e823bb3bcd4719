//! A count that remembers whether it has overflowed.

use core::ops::{Add, Mul};

/// A number of routes: exact, or known to pass [`u64::MAX`]. Part of a route may
/// overflow and then lead nowhere, so an overflow cannot end the count.
///
/// Packed, two ledgers of these fit in 5 KiB.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Tally {
    low: u64,
    overflowed: bool,
}

impl Tally {
    pub const ZERO: Tally = Tally { low: 0, overflowed: false };
    pub const ONE: Tally = Tally { low: 1, overflowed: false };

    pub fn get(self) -> Option<u64> {
        (!self.overflowed).then_some(self.low)
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.low == 0 && !self.overflowed
    }

    /// `self * times / parts`, where that is whole and no less than `self`.
    pub fn scaled(self, times: u32, parts: u32) -> Tally {
        let (times, parts) = (u64::from(times), u64::from(parts).max(1));
        let exact = |low| Tally { low, overflowed: false };
        Tally { low: self.low / parts, ..self } * exact(times)
            + exact((self.low % parts).wrapping_mul(times) / parts)
    }
}

impl Add for Tally {
    type Output = Tally;

    #[inline]
    fn add(self, other: Tally) -> Tally {
        let (low, carried) = self.low.overflowing_add(other.low);
        Tally { low, overflowed: carried | self.overflowed | other.overflowed }
    }
}

impl Mul for Tally {
    type Output = Tally;

    #[inline]
    fn mul(self, other: Tally) -> Tally {
        if self.is_zero() || other.is_zero() {
            return Tally::ZERO;
        }
        let (low, carried) = self.low.overflowing_mul(other.low);
        Tally { low, overflowed: carried | self.overflowed | other.overflowed }
    }
}

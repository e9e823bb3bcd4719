//! The codes that stand for errors in C. A small call returns the low byte of one.

use crate::geometry::error::{CountError, DistanceError, encode};
pub use crate::geometry::error::{OFF_BOARD, UNREACHABLE};
use crate::map::small::FillError;

pub const INVALID_BOARD: u32 = 0xFFFF_FFFD;
pub const NULL_POINTER: u32 = 0xFFFF_FFFC;
pub const OVERFLOW: u32 = 0xFFFF_FFFB;
pub const TOO_SMALL: u32 = 0xFFFF_FFFA;
pub const NEEDS_SEARCH: u32 = 0xFFFF_FFF9;
pub const INVALID_PIECE: u32 = 0xFFFF_FFF8;
pub const TOO_LARGE: u32 = 0xFFFF_FFF7;

pub const fn low_byte(code: u32) -> u8 {
    code.to_le_bytes()[0]
}

pub const fn of_distance(error: DistanceError) -> u32 {
    encode(Err(error))
}

pub const fn of_count(error: CountError) -> u32 {
    match error {
        CountError::OffBoard => OFF_BOARD,
        CountError::Overflow => OVERFLOW,
        CountError::MemoryTooSmall => TOO_SMALL,
    }
}

pub const fn of_fill(error: FillError) -> u32 {
    match error {
        FillError::OffBoard => OFF_BOARD,
        FillError::TooFewBytes => TOO_SMALL,
        FillError::TooManyBytes => TOO_LARGE,
        FillError::TooFar => OVERFLOW,
    }
}

/// What `work` gives, or else its code. Inside it, `?` returns a code.
#[inline]
pub fn number_or_code(work: impl FnOnce() -> Result<u32, u32>) -> u32 {
    work().unwrap_or_else(|code| code)
}

/// 0 if `work` succeeds, or else its code.
#[inline]
pub fn status(work: impl FnOnce() -> Result<(), u32>) -> u32 {
    work().err().unwrap_or(0)
}

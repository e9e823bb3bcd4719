//! [`Leaper`], for C.

use super::board::{Corners, INVALID_PIECE, NEEDS_SEARCH, NULL_POINTER, board, deliver};
use crate::geometry::error::{OFF_BOARD, UNREACHABLE};
use crate::geometry::square::Square;
use crate::leaper::{Leaper, LeaperError};

/// # Safety
///
/// `moves` must be null, or valid for writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_distance(
    a: u16,
    b: u16,
    corners: Option<&Corners>,
    from: Option<&Square>,
    to: Option<&Square>,
    moves: *mut u64,
) -> u32 {
    let distance = || {
        let (&from, &to) = from.zip(to).ok_or(NULL_POINTER)?;
        let leaper = Leaper::new(a, b).ok_or(INVALID_PIECE)?;
        leaper.distance(board(corners)?, from, to).map_err(|error| match error {
            LeaperError::OffBoard => OFF_BOARD,
            LeaperError::Unreachable => UNREACHABLE,
            LeaperError::NeedsSearch => NEEDS_SEARCH,
        })
    };
    // SAFETY: the caller vouches for it.
    unsafe { deliver(moves, distance) }
}

/// # Safety
///
/// `moves` must be null, or valid for writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_plane_distance(
    a: u16,
    b: u16,
    from: Option<&Square>,
    to: Option<&Square>,
    moves: *mut u64,
) -> u32 {
    let distance = || {
        let (&from, &to) = from.zip(to).ok_or(NULL_POINTER)?;
        Leaper::new(a, b).ok_or(INVALID_PIECE)?.plane_distance(from, to).ok_or(UNREACHABLE)
    };
    // SAFETY: the caller vouches for it.
    unsafe { deliver(moves, distance) }
}

//! [`Leaper`], for C.

use super::board::{Corners, read_board};
use super::code::{INVALID_PIECE, NEEDS_SEARCH, OFF_BOARD, UNREACHABLE};
use super::pointer::{deliver, read};
use crate::geometry::square::Square;
use crate::leaper::{Leaper, LeaperError};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_distance(
    a: u16,
    b: u16,
    board: *const Corners,
    from: *const Square,
    to: *const Square,
    moves: *mut u64,
) -> u32 {
    let code = |error| match error {
        LeaperError::OffBoard => OFF_BOARD,
        LeaperError::Unreachable => UNREACHABLE,
        LeaperError::NeedsSearch => NEEDS_SEARCH,
    };
    // SAFETY: the caller vouches for each pointer.
    unsafe {
        deliver(moves, || {
            let (from, to) = (read(from)?, read(to)?);
            let leaper = Leaper::new(a, b).ok_or(INVALID_PIECE)?;
            leaper.distance(read_board(board)?, from, to).map_err(code)
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_leaper_plane_distance(
    a: u16,
    b: u16,
    from: *const Square,
    to: *const Square,
    moves: *mut u64,
) -> u32 {
    // SAFETY: the caller vouches for each pointer.
    unsafe {
        deliver(moves, || {
            let (from, to) = (read(from)?, read(to)?);
            Leaper::new(a, b).ok_or(INVALID_PIECE)?.plane_distance(from, to).ok_or(UNREACHABLE)
        })
    }
}

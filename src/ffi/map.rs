//! [`Search::map`], for C. The caller's words hold the distances, and then the search's memory.

use super::board::{Corners, read_board};
use super::code::{self, INVALID_PIECE, OVERFLOW, TOO_LARGE, TOO_SMALL, status};
use super::pointer::{input, output, zeroed};
use crate::geometry::board::Board;
use crate::geometry::square::Square;
use crate::leaper::Leaper;
use crate::map::search::Search;

/// The board's squares, and all the words that its map needs, unless no array is that long.
fn sizes(board: Board) -> Option<(usize, usize)> {
    let searching = Search::words(board)?;
    let squares = usize::try_from(board.width().checked_mul(board.height())?).ok()?;
    let words = squares.checked_add(searching)?;
    isize::try_from(words.checked_mul(size_of::<u32>())?).ok().map(|_| (squares, words))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_map_words(board: *const Corners) -> usize {
    // SAFETY: the caller vouches for it.
    unsafe { read_board(board) }.ok().and_then(sizes).map_or(0, |(_, words)| words)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_board_map(
    a: u16,
    b: u16,
    board: *const Corners,
    goals: *const Square,
    goal_count: usize,
    blocked: *const u8,
    words: *mut u32,
    word_count: usize,
) -> u32 {
    status(|| {
        // SAFETY: the caller vouches for both.
        let (board, goals) = unsafe { (read_board(board)?, input(goals, goal_count)?) };
        let leaper = Leaper::new(a, b).ok_or(INVALID_PIECE)?;
        let (squares, needed) = sizes(board).ok_or(TOO_LARGE)?;
        // SAFETY: the caller vouches for both.
        let (blocked, words) =
            unsafe { (input(blocked, squares).unwrap_or_default(), output(words, word_count)?) };
        let words = words.get_mut(..needed).ok_or(TOO_SMALL)?;
        // Zeroes would read as goals, so the goals are checked before anything is written.
        if !goals.iter().all(|&goal| board.contains(goal)) {
            return Err(code::OFF_BOARD);
        }
        let (distances, memory) = zeroed(words).split_at_mut_checked(squares).ok_or(TOO_SMALL)?;

        let is_blocked = |square| blocked.get(board.index(square)).is_some_and(|&byte| byte != 0);
        let mut search = Search::new(board, leaper, memory).map_err(|_| TOO_SMALL)?;
        let map = search.map(goals, is_blocked).map_err(code::of_distance)?;
        map.write_distances(distances).map_err(|_| OVERFLOW)
    })
}

//! A desktop's floods, which move many squares at once, as the bits of a word.
//!
//! `ranks` takes a small board, and `tiles` a large one.
#![allow(clippy::inline_always, reason = "a loop's state must stay in registers")]
#![allow(clippy::cast_possible_truncation, reason = "a searched board has under 2^30 squares")]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
pub mod free;
pub mod ranks;
pub mod tiles;

use crate::geometry::board::Board;
use crate::geometry::square::Square;
use crate::leaper::Leaper;

/// What a flood is to do.
pub struct Task<'query> {
    pub board: Board,
    pub leaper: Leaper,
    /// They are all on the board.
    pub goals: &'query [Square],
    /// The flood ends with the ring at this distance.
    pub limit: Option<u32>,
    /// It may also end with the ring that holds this square, which is free.
    pub until: Option<Square>,
}

/// The flood that is quickest for a task.
#[derive(Clone, Copy)]
pub enum Method {
    Ranks,
    Tiles(tiles::Layout),
    /// No bitboard, but a square at a time.
    Squares,
}

impl Method {
    /// For a search whose list has so many words.
    #[inline]
    pub fn choose(board: Board, leaper: Leaper, words: usize) -> Method {
        if is_sparse(board, leaper) {
            Method::Squares
        } else if ranks::suit(board, leaper) {
            Method::Ranks
        } else {
            tiles::Layout::new(board, leaper, words).map_or(Method::Squares, Method::Tiles)
        }
    }
}

/// Whether rings hold so few of a word's squares that it is quicker to move those one by one.
#[inline]
fn is_sparse(board: Board, leaper: Leaper) -> bool {
    let (short, long) = leaper.steps();
    // Such as (3,6), which keeps to every third file and every third rank.
    let skips_most_squares = leaper.common_factor() > 2;
    // The squares from which one leap stays on the board. Each stands for four leaps.
    let starts = |across: u16, along: u16| {
        let files = board.width().saturating_sub(across.into());
        files.wrapping_mul(board.height().saturating_sub(along.into()))
    };
    let moves = starts(short, long).wrapping_add(starts(long, short)).wrapping_mul(4);
    let is_cramped = moves / 3 < board.width().wrapping_mul(board.height());
    skips_most_squares || is_cramped
}

/// Writes as many of the values as there is room for.
#[inline(always)]
fn write_up_to_eight(out: &mut [u32], values: [u32; 8]) {
    match out.first_chunk_mut() {
        Some(whole) => *whole = values,
        None => out.iter_mut().zip(values).for_each(|(entry, value)| *entry = value),
    }
}

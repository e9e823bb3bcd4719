//! Where a map's distances come from: a formula, a flood, or an array.
#![allow(clippy::inline_always, reason = "a call costs as much as reading a distance")]

#[cfg(desktop)]
use super::flood::bitboards::tiles::Tiled;
use super::flood::squares::Flooded;
use super::mark::{BLOCKED_GOAL, GOAL};
use crate::geometry::board::Board;
use crate::geometry::error::UNREACHABLE;
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::leaper::Leaper;

/// A tag of its own is quicker to read than one that is packed into a field.
#[derive(Clone)]
#[repr(u8)]
pub enum Source<'memory> {
    /// The formula is a pointer, so that only a program that makes such a map links it.
    Formula {
        goal: Square,
        distance: fn(&Leaper, &Board, Square, Square) -> Option<u64>,
    },
    Squares(Flooded<'memory>),
    #[cfg(desktop)]
    Tiles(Tiled<'memory>),
    /// A mark for each square of a part of the board, rank by rank.
    #[cfg(desktop)]
    Ranks {
        board: Board,
        marks: &'memory [u32],
    },
    Array(&'memory [u32]),
}

impl Source<'_> {
    /// The moves left after landing on a square, if a piece may, and has a route from there.
    /// It is `None` off the board, so a caller need not test that.
    #[inline(always)]
    pub fn after_landing(&self, leaper: &Leaper, board: &Board, square: Square) -> Option<u64> {
        let moves = match self {
            Source::Formula { goal, distance } => return distance(leaper, board, square, *goal),
            Source::Array(array) => entry(array, *board, square).filter(|&it| it != UNREACHABLE),
            Source::Squares(_) => self.mark(square)?.checked_sub(GOAL),
            #[cfg(desktop)]
            Source::Tiles(_) | Source::Ranks { .. } => self.mark(square)?.checked_sub(GOAL),
        };
        moves.map(u64::from)
    }

    #[inline]
    pub fn is_blocked_goal(&self, square: Square) -> bool {
        self.mark(square) == Some(BLOCKED_GOAL.into())
    }

    #[inline(always)]
    fn mark(&self, square: Square) -> Option<u32> {
        match self {
            Source::Squares(flooded) => flooded.mark(square),
            #[cfg(desktop)]
            Source::Tiles(tiled) => tiled.mark(square),
            #[cfg(desktop)]
            Source::Ranks { board, marks } => entry(marks, *board, square),
            Source::Formula { .. } | Source::Array(_) => None,
        }
    }
}

/// A square's entry in an array that has one for each square of the board.
#[inline]
fn entry(array: &[u32], board: Board, square: Square) -> Option<u32> {
    if board.contains(square) { surely(array.get(board.index(square))).copied() } else { None }
}

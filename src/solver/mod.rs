//! The knight's distance: a greedy reduction, then a lookup.
//!
//! 1. **Search, once, at build time** (`generate/`). Edges matter only between near squares.
//!    So `build.rs` searches the *window* of offsets up to 5, in each of the 81 ways that edges
//!    can stand around it. The windows are so alike that they fit 101 bytes (`table/`).
//! 2. **Reduce** (`reduce.rs`). Between far squares, a knight can do no better than to head
//!    straight for its goal. Two divisions count those moves. What they leave of the offset is
//!    the *residual*, and it lies in the window. A near offset is its own residual.
//! 3. **Look up** (`lookup.rs`). The distance is those moves, plus the residual's entry.
//!
//! Take 0,0 to 30,50 on a board of side 100. `Board::distance`, in `distance/board.rs`, finds
//! the offset (30,50). It is far, so no edge can matter:
//!
//! ```text
//! reduce    25 moves of (2,1) or (1,2) cover (29,46)      25
//! look up   the residual, 4 one way and 1 the other      + 3
//!                                                        = 28
//! ```
//!
//! From a1 to b2 on a chessboard there is nothing to reduce. The entry for (1,1) is 2, and the
//! table's rule for a corner adds 2 more.
//!
//! `distance/` holds what users call. `desktop/` gives the same answers with fewer branches,
//! and can be read last. `src/guide/method.md` shows why the method is exact.
#![allow(clippy::inline_always, reason = "a call costs as much as the query")]

mod check;
mod desktop;
pub mod distance;
mod lookup;
pub mod reduce;
pub mod table;
#[cfg(test)]
mod tests;
mod thirds;

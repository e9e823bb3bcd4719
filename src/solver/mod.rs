//! The knight's distance: a greedy reduction, then a lookup.
//!
//! 1. **Search, once, at build time** (`generate/`). Edges matter only between near squares.
//!    So `build.rs` searches the *window* of offsets up to 5, in each of the 81 ways that edges
//!    can stand around it. The windows are so alike that they fit 101 bytes (`table/`).
//! 2. **Reduce** (`reduce.rs`). Between far squares, a knight can do no better than to head
//!    straight for its goal. Two divisions count those moves. What they leave of the offset is
//!    the *residual*, and it lies in the window. A near offset is its own residual.
//! 3. **Look up.** The distance is those moves, plus the residual's entry.
//!
//! Take 0,0 to 30,50 on a board of side 100. The offset is (30,50). It is far, so no edge can matter:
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
//! # Where the table is read
//!
//! `distance/` holds what users call. Each call passes straight to one of these forms, which all
//! give the same answers. A *desktop* is any 64-bit processor under an operating system, such as
//! a laptop, a server or a phone. Every other target is *firmware*.
//!
//! | For | Read | Its near offsets are looked up by |
//! |---|---|---|
//! | A desktop | `distance` in `desktop/plane.rs` | `desktop::open(offset.x, offset.y)` |
//! | Firmware | `Offset::distance` in `lookup.rs` | `loaded::open(self.x, self.y)` |
//! | A `SmallBoard` | `on_the_plane` in `small.rs` | `immediate::by_sum(sum)` |
//! | A `SmallBoard` on 8 bits | `Offset::distance` in `lookup.rs` | `table::exception(…)` |
//!
//! For a far offset they all call `far_distance`, in `reduce.rs`, whose `table::residual(residual)`
//! is the lookup. So on your own machine, `desktop/plane.rs` and `reduce.rs` are the whole path for
//! the plane, and `desktop/mod.rs` adds a board's edges.
//!
//! Each form has its own test of which offsets are *near*, and they need not agree. The table is
//! right for the whole window. The reduction is right for every offset but (1,0) and (2,2). So
//! any test will do that passes those two and nothing outside the window, and each form takes
//! the one that is cheapest on its processor. Before the edges of a narrow board are looked up,
//! the test must pass every offset up to 3 as well.
//!
//! `src/guide/method.md` shows why the method is exact.
#![allow(clippy::inline_always, reason = "a call costs as much as the query")]

mod check;
mod desktop;
pub mod distance;
mod lookup;
pub mod reduce;
mod small;
pub mod table;
#[cfg(test)]
mod tests;
mod thirds;

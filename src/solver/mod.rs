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
//! rule for a corner adds 2 more.
//!
//! # The lines that run
//!
//! A *desktop* is any 64-bit processor under an operating system, such as a laptop, a server or a
//! phone. There, both queries go from `Board::distance`, in `distance/board.rs`, to `distance` in
//! `desktop/mod.rs`. That looks at the board's sides, and then they part.
//!
//! - **From a1 to b2.** A chessboard is small, so the query goes to `desktop/compact.rs`.
//!   `desktop::compact(offset)` reads the 2, and `corner_detour` adds the rest.
//! - **From 0,0 to 30,50.** The query goes to `distance` in `desktop/plane.rs`, and on to
//!   `far_distance` in `reduce.rs`. There `self.reduce(gains)` counts the 25 moves, and
//!   `table::residual(residual)` is the lookup. A far offset has one of four residuals, whose entries
//!   are 1, 2, 3 and 4. The compiler sees that, so this lookup becomes arithmetic and reads no memory.
//!
//! # The four forms
//!
//! Every target that is no desktop is *firmware*. The forms all give the same answers, and share
//! `far_distance`. They differ in how they look up a near offset:
//!
//! | For | Read | A near offset is looked up by |
//! |---|---|---|
//! | A desktop | `desktop/` | `desktop::open`; on a small or a thin board, a table of its own |
//! | Firmware | `lookup.rs`, in `u32` | `loaded::open` |
//! | A `SmallBoard` | `small.rs` | `immediate::by_sum` |
//! | A `SmallBoard` on 8 bits | `lookup.rs`, in `u8` | `table::exception` |
//!
//! They also differ in which offsets they call near. The reduction is wrong for only two, (1,0) and
//! (2,2), so every form looks those up. For the rest of the window, the table and the reduction
//! agree. So each form uses whichever test is cheapest on its processor. A desktop asks whether
//! `x + y <= 5`, and `small.rs` whether both are at most 2.
//!
//! A narrow board is the exception. Its edges can change any offset up to 3, so the rules for
//! edges are consulted for all of those.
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

//! The functions that are measured, each under a symbol of its own. `subjects.txt` lists them.
//!
//! Each group is a feature, and is built alone. A second caller changes what the compiler
//! inlines, and AVR has no room for them all.
#![allow(
    clippy::no_mangle_with_rust_abi,
    reason = "only the linker and the tracer use the symbols"
)]
#![allow(clippy::trivially_copy_pass_by_ref, reason = "firmware keeps its position in memory")]
#![allow(dead_code, unused_macros, reason = "each group uses a part of this file")]

use knight_distance::Square;

/// Calls through an opaque pointer, so that nothing is inlined or specialised.
macro_rules! call {
    ($subject:ident($($argument:expr),*)) => {{
        let subject: fn($(call!(@any $argument)),*) -> _ = $subject;
        _ = core::hint::black_box(core::hint::black_box(subject)($($argument),*));
    }};
    (@any $argument:expr) => { _ };
}

/// The same for a C function. Each array must be as long as the call says.
macro_rules! call_c {
    (c::$subject:ident($($argument:expr),*)) => {{
        let subject: unsafe extern "C" fn($(call!(@any $argument)),*) -> _ = c::$subject;
        // SAFETY: the caller vouches for the arrays.
        _ = core::hint::black_box(unsafe { core::hint::black_box(subject)($($argument),*) });
    }};
}

#[cfg(feature = "any-leaper")]
mod any_leaper;
#[cfg(feature = "knight")]
mod by_hand;
#[cfg(feature = "c-board")]
mod c_board;
#[cfg(feature = "c-small")]
mod c_small;
#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "knight")]
mod knight;
#[cfg(feature = "knight")]
mod knight_inputs;
#[cfg(feature = "moves")]
mod moves;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "search-map")]
mod search_map;
#[cfg(feature = "search-path")]
mod search_path;
#[cfg(feature = "small-count")]
mod small_count;
#[cfg(feature = "small-map")]
mod small_map;
#[cfg(feature = "zebra")]
mod zebra;

pub fn exercise() {
    #[cfg(feature = "knight")]
    knight_inputs::exercise();
    #[cfg(feature = "moves")]
    moves::exercise();
    #[cfg(feature = "chess")]
    chess::exercise();
    #[cfg(feature = "small-map")]
    small_map::exercise();
    #[cfg(feature = "small-count")]
    small_count::exercise();
    #[cfg(feature = "search-path")]
    search_path::exercise();
    #[cfg(feature = "search")]
    search::exercise();
    #[cfg(feature = "search-map")]
    search_map::exercise();
    #[cfg(feature = "zebra")]
    zebra::exercise();
    #[cfg(feature = "any-leaper")]
    any_leaper::exercise();
    #[cfg(feature = "c-board")]
    c_board::exercise();
    #[cfg(feature = "c-small")]
    c_small::exercise();
}

type Point = (u8, u8);

/// The peers' moves.
static LEAPS: [(i8, i8); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// Journeys from each corner of a chessboard to the opposite one, each among 16 blocked
/// squares, which are drawn at random from all but the two ends.
fn obstacle_courses() -> impl Iterator<Item = (Point, Point, u64)> {
    let mut state = 18_u16;
    [(0, 0), (0, 7), (7, 0), (7, 7)].into_iter().map(move |(x, y): Point| {
        let (ends, mut blocked) = (bit((x, y)) | bit((7 - x, 7 - y)), 0_u64);
        while blocked.count_ones() < 16 {
            state = state.wrapping_mul(25_173).wrapping_add(13_849);
            blocked |= (1 << (state >> 10)) & !ends;
        }
        ((x, y), (7 - x, 7 - y), blocked)
    })
}

fn bit((x, y): Point) -> u64 {
    1 << (x + 8 * y)
}

/// The same journeys as `Search` takes them.
fn wide_obstacle_courses() -> impl Iterator<Item = (Square, Square, [u8; 8])> {
    obstacle_courses().map(|(from, to, blocked)| {
        (Square::from_small(from), Square::from_small(to), blocked.to_le_bytes())
    })
}

#[inline]
#[expect(clippy::cast_sign_loss, reason = "only squares of the board are asked about")]
fn is_blocked(blocked: &[u8; 8], at: Square) -> bool {
    blocked[at.y as usize % 8] >> (at.x as usize % 8) & 1 == 1
}

fn ignore<T>(_: T) {}

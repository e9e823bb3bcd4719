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
#[cfg(feature = "small-path")]
mod small_path;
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
    #[cfg(feature = "small-path")]
    small_path::exercise();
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

/// A start, a goal and the blocked squares of a chessboard.
type Course = (Point, Point, u64);

/// The peers' moves.
static LEAPS: [(i8, i8); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// Journeys from each corner of a chessboard to the opposite one, each among 16 blocked
/// squares, which are drawn at random from all but the two ends.
fn obstacle_courses() -> impl Iterator<Item = Course> {
    let mut state = 18;
    let corners = [(0, 0), (0, 7), (7, 0), (7, 7)].into_iter();
    corners.map(move |(x, y)| scattered(&mut state, (x, y), (7 - x, 7 - y)))
}

/// Tells `trace.awk` that the calls on the next of its three courses follow.
#[unsafe(no_mangle)]
#[inline(never)]
fn next_course() {
    core::hint::black_box(());
}

/// Journeys between random squares of a chessboard, each among 16 blocked squares that are not its ends.
fn random_courses() -> impl Iterator<Item = Course> {
    let mut state = 36;
    (0..200).map(move |_| {
        let (from, to) = (random_square(&mut state), random_square(&mut state));
        scattered(&mut state, from, to)
    })
}

/// One winding route on a chessboard, with every other square blocked. It is that of `tests/c/costs`.
fn maze() -> Course {
    // Keeping low leaves the most room.
    let leaps = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
    let (mut at, mut route, mut near_the_route) = ((0_u8, 0_u8), 1, 1);
    loop {
        let moves = leaps.map(|(x, y)| (at.0.wrapping_add_signed(x), at.1.wrapping_add_signed(y)));
        let moves = moves.into_iter().filter(|&(x, y)| x | y < 8);
        let Some(next) = moves.clone().find(|&next| near_the_route & bit(next) == 0) else {
            return (at, (0, 0), !route);
        };
        near_the_route = moves.fold(near_the_route, |near, next| near | bit(next));
        (at, route) = (next, route | bit(next));
    }
}

/// Runs `race` on each of the three courses. Some journeys come with a like one on a board of 16 x 16,
/// which takes long to trace.
fn on_every_course(mut race: impl FnMut(Course, Option<(Point, Point, [u8; 32])>)) {
    for course @ (from, to, _) in obstacle_courses() {
        let quarter = |(x, y): Point| x / 4 + y / 4 * 2;
        race(course, Some(fourfold(course, quarter(from), quarter(to))));
    }
    next_course();
    for (number, course) in (0..).zip(random_courses()) {
        race(course, (number < 16).then(|| fourfold(course, number % 4, number / 4)));
    }
    next_course();
    race(maze(), None);
}

fn scattered(state: &mut u16, from: Point, to: Point) -> Course {
    let (ends, mut blocked) = (bit(from) | bit(to), 0_u64);
    while blocked.count_ones() < 16 {
        blocked |= bit(random_square(state)) & !ends;
    }
    (from, to, blocked)
}

fn random_square(state: &mut u16) -> Point {
    *state = state.wrapping_mul(25_173).wrapping_add(13_849);
    let number = state.to_be_bytes()[0] / 4;
    (number % 8, number / 8)
}

fn bit((x, y): Point) -> u64 {
    1 << (x + 8 * y)
}

/// A journey as `Search` takes it.
fn widened((from, to, blocked): Course) -> (Square, Square, [u8; 8]) {
    (Square::from_small(from), Square::from_small(to), blocked.to_le_bytes())
}

fn wide_obstacle_courses() -> impl Iterator<Item = (Square, Square, [u8; 8])> {
    obstacle_courses().map(widened)
}

/// The same pieces in each quarter of a board twice the size, with the ends in these two quarters.
fn fourfold((from, to, blocked): Course, first: u8, last: u8) -> (Point, Point, [u8; 32]) {
    let placed = |(x, y): Point, quarter: u8| (x + quarter % 2 * 8, y + quarter / 2 * 8);
    let ranks = blocked.to_le_bytes();
    (placed(from, first), placed(to, last), core::array::from_fn(|byte| ranks[byte / 2 % 8]))
}

#[inline]
#[expect(clippy::cast_sign_loss, reason = "only squares of the board are asked about")]
fn is_blocked(blocked: &[u8; 8], at: Square) -> bool {
    blocked[at.y as usize % 8] >> (at.x as usize % 8) & 1 == 1
}

fn ignore<T>(_: T) {}

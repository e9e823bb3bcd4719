//! The formulas that people paste, tuned as the library is.
//!
//! The max forms come two ways: with their exceptions as arithmetic, which is the
//! faster on small boards, and behind a branch, which is the faster on large ones.
//! The firmware measures them too.
#![allow(clippy::inline_always, reason = "peers are inlined as surely as the library")]
#![allow(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "as pasted")]
#![allow(clippy::cast_possible_wrap, reason = "16-bit lanes are signed")]
#![allow(clippy::needless_bitwise_bool, reason = "a branch would be mispredicted")]

use knight_distance::Square;

/// 2 at the two offsets where the formulas are 2 short: (1,0) and (2,2).
#[inline(always)]
fn exception(x: u32, y: u32) -> u32 {
    2 * u32::from((u64::from(x) + u64::from(y) == 1) | ((x == 2) & (y == 2)))
}

/// The fewest moves that cover the ground and end on the right colour.
#[inline(always)]
#[expect(clippy::manual_div_ceil, reason = "div_ceil also computes a remainder")]
fn bound(x: u32, y: u32) -> u32 {
    let sum = u64::from(x) + u64::from(y);
    let least = ((u64::from(x.max(y)) + 1) / 2).max((sum + 2) / 3);
    (least + ((least + sum) & 1)) as u32
}

/// [`bound`] for offsets whose sum is below 2^32 - 2.
#[inline(always)]
#[expect(clippy::manual_div_ceil, reason = "div_ceil also computes a remainder")]
fn bound_32(x: u32, y: u32) -> u32 {
    let least = ((x.max(y) + 1) / 2).max((x + y + 2) / 3);
    least + ((least + x + y) & 1)
}

#[inline(always)]
pub fn max_form(from: Square, to: Square) -> u32 {
    let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    bound(x, y) + exception(x, y)
}

#[inline(always)]
pub fn branching_max_form(from: Square, to: Square) -> u32 {
    match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (x, y) if u64::from(x) + u64::from(y) == 1 => 3,
        (2, 2) => 4,
        (x, y) => bound(x, y),
    }
}

/// The form most often quoted. Its choice between `q / 3` and `q / 4` is a
/// minimum here, because a branch would be mispredicted half the time.
#[inline(always)]
pub fn floor_form(from: Square, to: Square) -> u32 {
    let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let p = i64::from(x.abs_diff(y));
    let q = p - i64::from(x.min(y));
    // Rounds down like `q.div_euclid(3)` for negative q, and is at least q / 4 otherwise.
    let third = (q * 0x5555_5555) >> 32;
    (p - 2 * third.min(q >> 2)) as u32 + exception(x, y)
}

/// The max form with bounds checks and patches, for a square board from 0,0 with
/// a side from 4 to below 2^31, where everything fits 32 bits.
#[inline(always)]
pub fn patched_max_form<const BRANCHING: bool>(side: u32, from: Square, to: Square) -> Option<u32> {
    for coordinate in [from.x, from.y, to.x, to.y] {
        if coordinate as u32 >= side {
            seldom();
            return None;
        }
    }
    let (x, y) = ((from.x - to.x).unsigned_abs(), (from.y - to.y).unsigned_abs());
    if BRANCHING && x + y > 4 {
        return Some(bound_32(x, y));
    }
    let moves = of_offsets_32(x, y);
    if u64::from(x) * u64::from(y) == 1 || side == 4 {
        return Some(patch(side, from, to, moves));
    }
    Some(moves)
}

/// [`patched_max_form`] for a board that is four ranks high, and wider than that.
#[inline(always)]
pub fn four_rank_max_form(width: u32, from: Square, to: Square) -> Option<u32> {
    if (from.x as u32).max(to.x as u32) >= width || (from.y | to.y) as u32 >= 4 {
        seldom();
        return None;
    }
    let (x, y) = ((from.x - to.x).unsigned_abs(), (from.y - to.y).unsigned_abs());
    if x > 4 {
        // So far along, the long offset alone sets the number of moves.
        let least = x.div_ceil(2);
        return Some(least + ((least + x + y) & 1));
    }
    let in_corner = |at: Square| ((at.x == 0) | (at.x as u32 == width - 1)) & (at.y % 3 == 0);
    let is_hemmed_in = ((x == 1) & (y == 1)) | ((x == 0) & (y == 3));
    Some(of_offsets_32(x, y) + 2 * u32::from(is_hemmed_in & (in_corner(from) | in_corner(to))))
}

/// Keeps a branch out of the way, as the library does for its own bounds checks.
#[cold]
#[inline]
fn seldom() {}

/// The max form in 32 bits, for offsets whose sum is below 2^32 - 2.
#[inline(always)]
pub fn max_form_32(from: Square, to: Square) -> u32 {
    of_offsets_32(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
}

#[inline(always)]
fn of_offsets_32(x: u32, y: u32) -> u32 {
    bound_32(x, y) + 2 * u32::from((x + y == 1) | ((x == 2) & (y == 2)))
}

/// What [`max_form_16`] takes.
#[inline(always)]
pub fn offsets_16(from: Square, to: Square) -> [i16; 2] {
    [from.x.wrapping_sub(to.x) as i16, from.y.wrapping_sub(to.y) as i16]
}

/// The max form in 16 bits, for offsets below 2^14. A vector holds twice as many.
#[inline(always)]
pub fn max_form_16([x, y]: [i16; 2]) -> i16 {
    of_offsets_16(x.unsigned_abs(), y.unsigned_abs()) as i16
}

#[inline(always)]
#[expect(clippy::manual_div_ceil, reason = "div_ceil also computes a remainder")]
fn of_offsets_16(x: u16, y: u16) -> u16 {
    let least = ((x.max(y) + 1) / 2).max((x + y + 2) / 3);
    least + ((least + x + y) & 1) + 2 * u16::from((x + y == 1) | ((x == 2) & (y == 2)))
}

#[cold]
#[inline(never)]
fn patch(side: u32, from: Square, to: Square, moves: u32) -> u32 {
    branchless_patch(side, from, to, moves)
}

/// 4 from a corner to its diagonal neighbour, and 5 along an edge of 4 x 4.
#[inline(always)]
fn branchless_patch(side: u32, from: Square, to: Square, moves: u32) -> u32 {
    let on_edge = |coordinate: i32| (coordinate == 0) | (coordinate as u32 == side - 1);
    let in_corner = |square: Square| on_edge(square.x) & on_edge(square.y);
    let (x, y) = ((from.x - to.x).unsigned_abs(), (from.y - to.y).unsigned_abs());
    let diagonal = (x == 1) & (y == 1) & (in_corner(from) | in_corner(to));
    let along_edge = (side == 4) & (x + y == 3) & in_corner(from) & in_corner(to);
    moves + 2 * u32::from(diagonal | along_edge)
}

/// [`patched_max_form`] without a branch, so that the compiler can vectorise a loop over it.
#[inline(always)]
pub fn branchless_patched_max_form(side: u32, from: Square, to: Square) -> u32 {
    let furthest = (from.x as u32).max(from.y as u32).max(to.x as u32).max(to.y as u32);
    let (x, y) =
        (from.x.wrapping_sub(to.x).unsigned_abs(), from.y.wrapping_sub(to.y).unsigned_abs());
    let moves = branchless_patch(side, from, to, of_offsets_32(x, y));
    if furthest < side { moves } else { knight_distance::OFF_BOARD }
}

/// What [`branchless_patched_max_form_16`] takes. A square off the board stays off it.
#[inline(always)]
pub fn coordinates_16(from: Square, to: Square) -> [i16; 4] {
    let narrow = |coordinate: i32| coordinate.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    [narrow(from.x), narrow(from.y), narrow(to.x), narrow(to.y)]
}

/// [`branchless_patched_max_form`] in 16 bits, for a side up to 2^14.
#[inline(always)]
pub fn branchless_patched_max_form_16(side: u16, [x1, y1, x2, y2]: [i16; 4]) -> i16 {
    let furthest = (x1 as u16).max(y1 as u16).max(x2 as u16).max(y2 as u16);
    let (x, y) = (x1.wrapping_sub(x2).unsigned_abs(), y1.wrapping_sub(y2).unsigned_abs());
    let on_edge = |coordinate: i16| (coordinate == 0) | (coordinate as u16 == side - 1);
    let (starts, ends) = (on_edge(x1) & on_edge(y1), on_edge(x2) & on_edge(y2));
    let diagonal = (x == 1) & (y == 1) & (starts | ends);
    let along_edge = (side == 4) & (x + y == 3) & starts & ends;
    let moves = of_offsets_16(x, y) + 2 * u16::from(diagonal | along_edge);
    if furthest < side { moves as i16 } else { knight_distance::OFF_BOARD as i16 }
}

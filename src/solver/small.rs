//! A [`SmallBoard`] on a processor of 32 bits or more.
//!
//! Its offsets fit a byte, so a third is one multiplication, and a roomy board needs no table in
//! memory. An 8-bit processor takes the bytes of `lookup.rs` instead.

use super::lookup::{Leg, Legs};
use super::reduce::Offset;
use super::table::layout::{Room, STRIDE};
use super::table::{self, DETOUR, immediate, loaded};
use super::thirds::third_of_nine_bits;
use crate::geometry::error::DistanceError;
use crate::geometry::shape::{Shape, is_corner};
use crate::geometry::small_board::SmallBoard;

#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "on a chessboard, the four tests become one")]
pub const fn distance(
    board: SmallBoard,
    from: (u8, u8),
    to: (u8, u8),
) -> Result<u32, DistanceError> {
    let ((right, top), shape) = (board.last, board.shape());
    if (from.0 > right) | (to.0 > right) | (from.1 > top) | (to.1 > top) {
        return Err(DistanceError::OffBoard);
    }
    let (from, to, last) = (widened(from), widened(to), widened(board.last));
    let offset = Offset { x: from.0.abs_diff(to.0), y: from.1.abs_diff(to.1) };
    let detour = if matches!(shape, Shape::Roomy) {
        if offset.x == 1 && offset.y == 1 && (is_corner(from, last) || is_corner(to, last)) {
            return Ok(const { loaded::open(1, 1) + DETOUR } as u32);
        }
        0
    } else {
        let x = Leg { length: offset.x, room: Room::around(from.0, to.0, offset.x, last.0) };
        let y = Leg { length: offset.y, room: Room::around(from.1, to.1, offset.y, last.1) };
        if !matches!(shape, Shape::Narrow) {
            return Legs::<u32> { shape, x, y }.distance();
        }
        let Some(detour) = narrow_detour(x, y) else { return Err(DistanceError::Unreachable) };
        detour as u32
    };
    Ok(on_the_plane(offset).wrapping_add(detour))
}

/// Looks a near offset up, and reduces a far one first.
#[inline(always)]
const fn on_the_plane(offset: Offset<u32>) -> u32 {
    let sum = offset.x.wrapping_add(offset.y);
    if offset.x <= immediate::BY_SUM_REACH && offset.y <= immediate::BY_SUM_REACH {
        return immediate::by_sum(sum);
    }
    // This is `Offset::gains`, as the lesser of its two cases.
    let near_diagonal = third_of_nine_bits(sum);
    let near_axis = sum.wrapping_add(offset.short()) / STRIDE as u32;
    offset.far_distance(if near_diagonal < near_axis { near_diagonal } else { near_axis })
}

/// The moves that the edges of a narrow board add, if they leave a route.
#[inline(always)]
const fn narrow_detour(x: Leg<u32>, y: Leg<u32>) -> Option<u8> {
    let offset = Offset { x: x.length, y: y.length };
    if !loaded::is_near(offset.x, offset.y) {
        return Some(0);
    }
    table::detour(loaded::rules(offset.long(), offset.short(), x.room, y.room, offset.x < offset.y))
}

#[inline(always)]
const fn widened((x, y): (u8, u8)) -> (u32, u32) {
    (x as u32, y as u32)
}

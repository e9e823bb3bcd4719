//! What an expert writes for the chessboard alone: a table by offset, and a patch
//! for the corners. These are the peers of `SmallBoard::CHESS`.

use knight_distance::{Square, plane_distance};

use super::{LEAPS, Point};

#[expect(clippy::cast_possible_truncation, reason = "no entry exceeds 6")]
static BY_OFFSET: [u8; 64] = {
    let (mut table, mut at) = ([0; 64], 0_u8);
    while at < 64 {
        let offset = Square::from_small((at % 8, at / 8));
        table[at as usize] = plane_distance(Square::new(0, 0), offset) as u8;
        at += 1;
    }
    table
};

#[inline]
pub fn distance(from: Point, to: Point) -> Option<u8> {
    if from.0 | from.1 | to.0 | to.1 > 7 {
        return None;
    }
    let at = from.0.abs_diff(to.0) + 8 * from.1.abs_diff(to.1);
    let in_corner = |(x, y): Point| (x.wrapping_add(1) | y.wrapping_add(1)) & 6 == 0;
    if at == 9 && (in_corner(from) || in_corner(to)) {
        return Some(4);
    }
    Some(BY_OFFSET[usize::from(at)])
}

/// Takes the first move that gets closer, until none is left.
#[inline]
pub fn route(mut at: Point, to: Point, light: fn(Point)) {
    let Some(mut moves) = distance(at, to) else { return };
    while moves > 0 {
        moves -= 1;
        for &(x, y) in &LEAPS {
            let next = (at.0.wrapping_add_signed(x), at.1.wrapping_add_signed(y));
            if distance(next, to) == Some(moves) {
                at = next;
                break;
            }
        }
        light(at);
    }
}

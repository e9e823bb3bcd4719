//! The peers that search.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use knight_distance::Square;

pub const LEAPS: [(i32, i32); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
const UNSEEN: u32 = u32::MAX;

/// Breadth-first search of a board from 0,0, stopping at the target. It needs
/// `width * height` entries in each buffer. The firmware measures it too.
#[inline]
pub fn breadth_first(
    (width, height): (u16, u16),
    from: Square,
    to: Square,
    moves: &mut [u32],
    queue: &mut [(u16, u16)],
) -> Option<u32> {
    let on_board = |x: i32, y: i32| (x as u32) < width.into() && (y as u32) < height.into();
    let index = |x: i32, y: i32| y as usize * usize::from(width) + x as usize;
    let entry = |x: i32, y: i32| Some((u16::try_from(x).ok()?, u16::try_from(y).ok()?));
    if !(on_board(from.x, from.y) && on_board(to.x, to.y)) {
        return None;
    }
    moves.fill(UNSEEN);
    moves[index(from.x, from.y)] = 0;
    queue[0] = entry(from.x, from.y)?;
    let (mut head, mut tail) = (0, 1);
    while moves[index(to.x, to.y)] == UNSEEN {
        let (x, y) = *queue[..tail].get(head)?;
        let (x, y) = (i32::from(x), i32::from(y));
        head += 1;
        let next = moves[index(x, y)] + 1;
        for (a, b) in LEAPS {
            if on_board(x + a, y + b) && moves[index(x + a, y + b)] == UNSEEN {
                moves[index(x + a, y + b)] = next;
                queue[tail] = entry(x + a, y + b)?;
                tail += 1;
            }
        }
    }
    Some(moves[index(to.x, to.y)])
}

/// Counts the shortest routes on a chessboard, and stops when the target's count is complete.
#[inline]
pub fn count_on_chessboard(from: Square, to: Square) -> u64 {
    let index = |x: i32, y: i32| (y * 8 + x) as usize % 64;
    let (mut moves, mut routes, mut queue) = ([u8::MAX; 64], [0_u64; 64], [(from.x, from.y); 64]);
    let (start, goal) = (index(from.x, from.y), index(to.x, to.y));
    (moves[start], routes[start]) = (0, 1);
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let (x, y) = queue[head % 64];
        let (next, through) = (moves[index(x, y)] + 1, routes[index(x, y)]);
        if next > moves[goal] {
            break;
        }
        head += 1;
        for (x, y) in LEAPS.map(|(a, b)| (x + a, y + b)) {
            if (x | y) & !7 == 0 && moves[index(x, y)] >= next {
                queue[tail % 64] = (x, y);
                tail += usize::from(moves[index(x, y)] != next);
                moves[index(x, y)] = next;
                routes[index(x, y)] += through;
            }
        }
    }
    routes[goal]
}

/// The published method for the plane: one greedy move at a time, then a search
/// of the residual.
#[inline]
pub fn published(from: Square, to: Square) -> u32 {
    let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let (mut long, mut short, mut walked) = (x.max(y), x.min(y), 0);
    while long > 5 {
        (long, short) = (long - 2, short.abs_diff(1));
        (long, short) = (long.max(short), long.min(short));
        walked += 1;
    }
    // The window, with two squares of clearance all round.
    let at = |offset: u32| 2_i32.wrapping_add_unsigned(offset);
    let (start, goal) = (Square::new(2, 2), Square::new(at(long), at(short)));
    walked + breadth_first((10, 10), start, goal, &mut [0; 100], &mut [(0, 0); 100]).unwrap_or(0)
}

//! A whole route around pieces: by `SmallMap`, and by a search written for it.

use knight_distance::{Leaper, SmallMap, chess};

use super::{LEAPS, Point, bit, ignore, obstacle_courses, on_every_course};

#[inline]
fn route<const SIDE: usize>(mut at: Point, to: Point, blocked: &[u8], light: fn(Point)) {
    let mut map = SmallMap::<SIDE, SIDE>::new(Leaper::KNIGHT);
    if map.fill(&[to], blocked).is_ok() {
        while let Ok(Some(next)) = map.next_move(at) {
            at = next;
            light(at);
        }
    }
}

#[unsafe(no_mangle)]
fn subject_map_route(at: Point, to: Point, blocked: &[u8; 8], light: fn(Point)) {
    route::<8>(at, to, blocked, light);
}

#[unsafe(no_mangle)]
fn subject_swept_route(at: Point, to: Point, blocked: &[u8; 32], light: fn(Point)) {
    route::<16>(at, to, blocked, light);
}

/// It knows only the knight and the chessboard, and stops when it reaches the start. Each
/// cell holds the square to go to next.
#[unsafe(no_mangle)]
fn subject_peer_map_route(from: Point, to: Point, blocked: &[u8; 8], light: fn(Point)) {
    const UNSEEN: u8 = u8::MAX;
    if from.0 | from.1 | to.0 | to.1 > 7 {
        return;
    }
    let (mut at, goal) = (from.0 + 8 * from.1, to.0 + 8 * to.1);
    let cell = |number: u8| usize::from(number % 64);
    let (mut next, mut queue, mut head, mut tail) = ([UNSEEN; 64], [goal; 64], 0, 1);
    next[cell(goal)] = goal;
    while next[cell(at)] == UNSEEN {
        if head == tail {
            return;
        }
        let here = queue[cell(head)];
        head += 1;
        if blocked[usize::from(here / 8 % 8)] >> (here % 8) & 1 == 1 {
            continue;
        }
        for &(x, y) in &LEAPS {
            let (x, y) = ((here % 8).wrapping_add_signed(x), (here / 8).wrapping_add_signed(y));
            if x | y < 8 && next[cell(x + 8 * y)] == UNSEEN {
                (next[cell(x + 8 * y)], queue[cell(tail)]) = (here, x + 8 * y);
                tail += 1;
            }
        }
    }
    while at != goal {
        at = next[cell(at)];
        light((at % 8, at / 8));
    }
}

pub fn exercise() {
    // Each must have a route, or it would be measured on less work.
    for (from, to, blocked) in obstacle_courses() {
        assert!(chess::distance_avoiding(bit(from), bit(to), blocked).is_some());
    }
    on_every_course(|(from, to, blocked), larger| {
        call!(subject_map_route(from, to, &blocked.to_le_bytes(), ignore as fn(_)));
        call!(subject_peer_map_route(from, to, &blocked.to_le_bytes(), ignore as fn(_)));
        if let Some((from, to, blocked)) = larger {
            call!(subject_swept_route(from, to, &blocked, ignore as fn(_)));
        }
    });
}

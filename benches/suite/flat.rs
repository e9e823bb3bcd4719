//! Breadth-first search over flat arrays, for any leaper on an empty board.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use knight_distance::{Leaper, Square, UNREACHABLE};

/// Like `Search`, it keeps its memory between queries and clears none of it.
pub struct Flat {
    side: i32,
    /// The number of the query that last saw each square.
    seen: Vec<u32>,
    query: u32,
    queue: Vec<Square>,
}

impl Flat {
    pub fn new(side: u32) -> Flat {
        let squares = (side as usize).pow(2);
        Flat { side: side.try_into().unwrap(), seen: vec![0; squares], query: 0, queue: Vec::new() }
    }

    /// Stops as soon as it sees the target.
    #[inline]
    pub fn distance(&mut self, leaper: Leaper, from: Square, to: Square) -> u32 {
        let Flat { side, seen, query, queue } = self;
        let (side, (a, b)) = (*side, leaper.steps());
        let (a, b) = (i32::from(a), i32::from(b));
        let index = |square: Square| (square.y * side + square.x) as usize;
        if from == to {
            return 0;
        }
        *query += 1;
        seen[index(from)] = *query;
        queue.clear();
        queue.push(from);
        let (mut head, mut moves) = (0, 0);
        while head < queue.len() {
            moves += 1;
            for position in std::mem::replace(&mut head, queue.len())..head {
                let at = queue[position];
                for (x, y) in
                    [(a, b), (b, a), (-a, b), (-b, a), (a, -b), (b, -a), (-a, -b), (-b, -a)]
                {
                    let next = Square::new(at.x + x, at.y + y);
                    let on_board = (next.x as u32).max(next.y as u32) < side as u32;
                    if on_board && seen[index(next)] != *query {
                        if next == to {
                            return moves;
                        }
                        seen[index(next)] = *query;
                        queue.push(next);
                    }
                }
            }
        }
        UNREACHABLE
    }
}

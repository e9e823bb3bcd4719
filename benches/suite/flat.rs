//! Breadth-first search over flat arrays, for any leaper on an empty board.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use knight_distance::{Leaper, Square, UNREACHABLE};

/// Like `Search`, it keeps its memory between queries and clears none of it.
pub struct Flat {
    sides: (i32, i32),
    /// The number of the query that last saw each square.
    seen: Vec<u32>,
    query: u32,
    queue: Vec<Square>,
}

impl Flat {
    pub fn new(width: u32, height: u32) -> Flat {
        let (squares, sides) =
            ((width * height) as usize, (width.try_into().unwrap(), height.try_into().unwrap()));
        Flat { sides, seen: vec![0; squares], query: 0, queue: Vec::new() }
    }

    /// Stops as soon as it sees the target.
    #[inline]
    pub fn distance(&mut self, leaper: Leaper, from: Square, to: Square) -> u32 {
        let Flat { sides, seen, query, queue } = self;
        let ((width, height), (a, b)) = (*sides, leaper.steps());
        let (a, b) = (i32::from(a), i32::from(b));
        let index = |square: Square| (square.y * width + square.x) as usize;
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
                    let on_board =
                        (next.x as u32) < width as u32 && (next.y as u32) < height as u32;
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

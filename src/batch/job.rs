//! A batch of queries, and the portable way to answer it.

use crate::geometry::board::Board;
use crate::geometry::error::encode;
use crate::geometry::square::Square;

/// Where the journeys start.
#[derive(Clone, Copy)]
pub enum Starts<'a> {
    One(Square),
    Each(&'a [Square]),
}

/// Queries still to be answered. The slices are equally long.
pub struct Job<'a> {
    pub board: Board,
    pub from: Starts<'a>,
    pub to: &'a [Square],
    pub out: &'a mut [u32],
}

/// The entry point of a back end.
pub type Run = fn(Job<'_>);

impl Job<'_> {
    /// The portable back end, which also takes what does not fill a vector.
    pub fn run_singly(self) {
        let Job { board, from, to, out } = self;
        let ends = to.iter().zip(out);
        match from {
            Starts::One(from) => {
                for (&to, out) in ends {
                    *out = encode(board.distance(from, to));
                }
            }
            Starts::Each(from) => {
                for (&from, (&to, out)) in from.iter().zip(ends) {
                    *out = encode(board.distance(from, to));
                }
            }
        }
    }
}

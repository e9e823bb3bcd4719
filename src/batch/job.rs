//! A batch of queries, and the portable way to answer it.

use core::mem::MaybeUninit;

use crate::geometry::board::Board;
use crate::geometry::error::encode;
use crate::geometry::square::Square;
use crate::solver::distance::plane::plane_distance;

/// Where a batch is asked.
#[derive(Clone, Copy, Debug)]
pub enum Ground<'a> {
    Plane,
    /// By reference: a vector load of a fresh copy would wait for the stores that made it.
    Board(&'a Board),
}

impl Ground<'_> {
    #[inline(always)]
    pub fn distance(self, from: Square, to: Square) -> u32 {
        match self {
            Ground::Plane => plane_distance(from, to),
            Ground::Board(board) => encode(board.distance(from, to)),
        }
    }
}

/// Where the journeys start.
#[derive(Clone, Copy)]
pub enum Starts<'a> {
    One(Square),
    Each(&'a [Square]),
}

// Near points are generic over these, so that each loop is compiled for one kind of start.
impl From<Square> for Starts<'_> {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Starts::One(square)
    }
}

impl<'a> From<&'a [Square]> for Starts<'a> {
    #[inline(always)]
    fn from(squares: &'a [Square]) -> Self {
        Starts::Each(squares)
    }
}

/// The place for one answer. One that C lends need not be initialised.
pub trait Slot {
    fn holding(answer: u32) -> Self;
}

impl Slot for u32 {
    #[inline(always)]
    fn holding(answer: u32) -> u32 {
        answer
    }
}

impl Slot for MaybeUninit<u32> {
    #[inline(always)]
    fn holding(answer: u32) -> Self {
        MaybeUninit::new(answer)
    }
}

impl Starts<'_> {
    /// Whether there is a start and a place for the answer for each of `to`, and no more.
    #[inline(always)]
    pub fn match_up(self, to: &[Square], out: &[impl Slot]) -> bool {
        out.len() == to.len() && !matches!(self, Starts::Each(from) if from.len() != to.len())
    }
}

/// The portable back end, which also takes a batch too short for a vector.
#[inline(always)]
pub fn run_singly(ground: Ground<'_>, from: Starts<'_>, to: &[Square], out: &mut [impl Slot]) {
    let ends = to.iter().zip(out);
    match from {
        Starts::One(from) => {
            for (&to, out) in ends {
                *out = Slot::holding(ground.distance(from, to));
            }
        }
        Starts::Each(from) => {
            for (&from, (&to, out)) in from.iter().zip(ends) {
                *out = Slot::holding(ground.distance(from, to));
            }
        }
    }
}

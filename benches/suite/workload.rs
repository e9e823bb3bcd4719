//! The inputs, and the two ways to run a query over them.

use std::fmt;
use std::hint::black_box;

use knight_distance::Square;

/// Too many for a branch predictor to learn.
pub const PAIRS: usize = 1 << 16;

pub type Pair = (Square, Square);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Queries overlap in the processor: this measures throughput.
    Independent,
    /// Each query waits for the last one's answer: this measures latency.
    Chain,
}

pub const MODES: [Mode; 2] = [Mode::Independent, Mode::Chain];

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Mode::Chain { "Chained" } else { "Independent" })
    }
}

/// Seeded, uniformly random pairs on a square board from 0,0.
pub fn random_pairs(side: u32, count: usize) -> Vec<Pair> {
    let (mut rng, side) = (fastrand::Rng::with_seed(side.into()), i32::try_from(side).unwrap());
    let mut square = || Square::new(rng.i32(0..side), rng.i32(0..side));
    (0..count).map(|_| (square(), square())).collect()
}

#[inline(never)]
pub fn independent(pairs: &[Pair], mut query: impl FnMut(Square, Square) -> u32) -> u32 {
    pairs.iter().fold(0, |sum, &(from, to)| sum.wrapping_add(query(from, to)))
}

/// The link costs two cycles, the same for every query.
#[inline(never)]
pub fn chain(pairs: &[Pair], mut query: impl FnMut(Square, Square) -> u32) -> u32 {
    let zero = black_box(0);
    pairs.iter().fold(0, |last, &(from, to)| {
        let link = i32::from_ne_bytes((last & zero).to_ne_bytes());
        query(Square::new(from.x ^ link, from.y ^ link), to)
    })
}

//! The inputs, and the two ways to run a query over them.

use std::fmt;

use knight_distance::{Board, Square, plane_distance};

use super::{on, square_board};

/// Too many for a branch predictor to learn.
pub const PAIRS: usize = 1 << 16;

pub type Pair = (Square, Square);

/// Where a workload's pairs lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// On the plane, with each pair inside some square of this side.
    Plane { side: u64 },
    /// On a board from 0,0.
    Board(Board),
}

impl Ground {
    pub fn plane(side: u32) -> Ground {
        Ground::Plane { side: side.into() }
    }

    pub fn square(side: u32) -> Ground {
        Ground::Board(square_board(side))
    }

    pub fn board(self) -> Board {
        match self {
            Ground::Plane { .. } => Board::MAX,
            Ground::Board(board) => board,
        }
    }

    /// The longer side.
    pub fn side(self) -> u64 {
        match self {
            Ground::Plane { side } => side,
            Ground::Board(board) => board.width().max(board.height()),
        }
    }

    /// Seeded, uniformly random pairs.
    pub fn random_pairs(self) -> Vec<Pair> {
        let height = i32::try_from(self.board().height().min(self.side())).unwrap();
        let lowered = |at: Square| Square::new(at.x, at.y % height);
        let pairs = random_pairs(self.side().try_into().unwrap(), PAIRS).into_iter();
        pairs.map(|(from, to)| (lowered(from), lowered(to))).collect()
    }

    /// The library's answer, which the tests hold to a search.
    pub fn distance(self, from: Square, to: Square) -> u32 {
        match self {
            Ground::Plane { .. } => plane_distance(from, to),
            Ground::Board(board) => on(board)(from, to),
        }
    }
}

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

//! From `blocked`, which answers for one square, to bits.

use super::Task;
use crate::geometry::board::Board;
use crate::geometry::square::Square;

/// [`Free::tile`]. Behind a pointer, it leaves the floods the same for every `blocked`.
pub type FreeTiles<'query> = &'query dyn Fn(u32, u32) -> u64;

/// The free squares of a board.
pub struct Free<Blocked> {
    board: Board,
    blocked: Blocked,
    /// The colour that a flood keeps to, as a camel's does. The other is not asked about.
    only_colour: Option<u32>,
    /// A tile that has been asked about already, and its free squares.
    known: ((u32, u32), u64),
}

impl<Blocked: Fn(Square) -> bool> Free<Blocked> {
    #[inline]
    pub fn new(task: &Task<'_>, blocked: Blocked) -> Self {
        let (short, long) = task.leaper.steps();
        let keeps_to = |&first: &u32| {
            short % 2 == long % 2 && task.goals.iter().all(|&goal| colour(goal) == first)
        };
        let only_colour = task.goals.first().map(|&goal| colour(goal)).filter(keeps_to);
        Free { board: task.board, blocked, only_colour, known: ((u32::MAX / 2, 0), 0) }
    }

    /// Whether a piece with four moves finds long corridors around the first goal: hardly anywhere
    /// can it cross one in two moves. Its rings there are thin, and single squares are quick.
    #[inline]
    pub fn are_corridors(&mut self, task: &Task<'_>) -> bool {
        let ([goal, ..], (right @ 7.., top @ 7..)) = (task.goals, self.board.spans()) else {
            return false;
        };
        let (short, long) = task.leaper.steps();
        if short != 0 && short != long {
            return false;
        }
        // The nearest tile that is whole.
        let (x, y) = self.board.relative(*goal);
        let corner = (x.min(right - 7) & !7, y.min(top - 7) & !7);
        self.known = (corner, self.tile(corner.0, corner.1));
        let (free, short, long) = (self.known.1, u32::from(short), u32::from(long));
        let crossings =
            |leap| (free & free.wrapping_shr(leap) & free.wrapping_shl(leap)).count_ones();
        crossings(8 * short + long).min(crossings((8 * long).wrapping_sub(short))) < 3
    }

    /// `blocked`, which is not asked again about the known tile.
    #[inline]
    pub fn blocks(&self, square: Square) -> bool {
        let (((left, bottom), free), (x, y)) = (self.known, self.board.relative(square));
        let (x, y) = (x.wrapping_sub(left), y.wrapping_sub(bottom));
        if x | y < 8 { free >> (x + 8 * y) & 1 == 0 } else { (self.blocked)(square) }
    }

    /// The free squares of the tile whose lowest square is at `x` and `y` from the board's corner.
    /// A square off the board is not free.
    #[inline]
    pub fn tile(&self, x: u32, y: u32) -> u64 {
        let files = (self.board.width() as u32).saturating_sub(x);
        let ranks = y..y.wrapping_add(8).min(self.board.height() as u32);
        let stacked = |above: u64, rank: u32| above << 8 | u64::from(rank);
        // With a constant count, the loop over a rank is unrolled.
        match self.only_colour {
            _ if (x, y) == self.known.0 => self.known.1,
            _ if files < 8 => ranks.rfold(0, |above, y| stacked(above, self.among(x, y, files, 1))),
            None => ranks.rfold(0, |above, y| stacked(above, self.among(x, y, 8, 1))),
            Some(wanted) => ranks.rfold(0, |above, y| {
                let skip = colour(self.board.absolute(x, y)) ^ wanted;
                stacked(above, self.among(x.wrapping_add(skip), y, 4, 2) << (skip % 2))
            }),
        }
    }

    /// The bits of `count` squares that are `spacing` files apart.
    #[inline(always)]
    fn among(&self, x: u32, y: u32, count: u32, spacing: u32) -> u32 {
        let (mut asked, mut walls) = (0_u32, 0_u32);
        for number in (0..count).rev() {
            let square = self.board.absolute(x.wrapping_add(number.wrapping_mul(spacing)), y);
            asked = asked.wrapping_shl(spacing) | 1;
            walls = walls.wrapping_shl(spacing) | u32::from((self.blocked)(square));
        }
        asked ^ walls
    }
}

#[inline(always)]
fn colour(square: Square) -> u32 {
    u32::from((square.x ^ square.y) & 1 == 1)
}

//! A piece's moves on a *tile*: 8 x 8 squares, as the bits of a `u64` from a1 to h8.

/// The side of a tile.
pub const SIDE: usize = 8;

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// One of a piece's two steps, as shifts of a bitboard. It is shorter than a tile's side.
#[derive(Clone, Copy)]
pub struct Step {
    /// The bits that a square moves by, for a step along its rank and for one along its file.
    pub across: u32,
    pub along: u32,
    /// The squares that a step to the left takes out of their tile, and those for a step to the right.
    pub left_edge: u64,
    pub right_edge: u64,
}

impl Step {
    /// A piece's short step and its long one.
    #[inline]
    pub const fn both((short, long): (u16, u16)) -> [Step; 2] {
        [Step::new(short), Step::new(long)]
    }

    #[inline]
    const fn new(squares: u16) -> Step {
        let across = squares as u32 % 8;
        let left_edge = FILE_A.wrapping_mul(!(u64::MAX << across));
        Step { across, along: 8 * across, left_edge, right_edge: left_edge << (8 - across) }
    }

    /// Where the step leads to either side: in the tile to the left, this one, and the one to the right.
    #[inline(always)]
    pub const fn sideways(self, squares: u64) -> [u64; 3] {
        let Step { across, left_edge, right_edge, .. } = self;
        let back = 8_u32.wrapping_sub(across);
        [
            (squares & left_edge).wrapping_shl(back),
            (squares & !left_edge).wrapping_shr(across)
                | (squares & !right_edge).wrapping_shl(across),
            (squares & right_edge).wrapping_shr(back),
        ]
    }
}

/// The squares of the tile that are one move from any of these.
#[inline(always)]
pub const fn moves([short, long]: [Step; 2], squares: u64) -> u64 {
    let (tall, wide) = (short.sideways(squares)[1], long.sideways(squares)[1]);
    (tall << (long.along % 64) | tall >> (long.along % 64))
        | (wide << (short.along % 64) | wide >> (short.along % 64))
}

/// The fewest moves between two squares of an empty board, from a1 to `last`.
pub const fn distance(
    steps: (u16, u16),
    last: (u8, u8),
    from: (u8, u8),
    to: (u8, u8),
) -> Option<u16> {
    const fn bit((x, y): (u8, u8)) -> u64 {
        1 << (x % 8 + 8 * (y % 8))
    }
    let (steps, first_rank) = (Step::both(steps), u8::MAX >> (7 - last.0 % 8));
    let board = FILE_A.wrapping_mul(first_rank as u64) >> (8 * (7 - last.1 % 8));
    // The floods from the two ends do not wait for each other, so a processor runs both at once.
    let (mut ahead, mut behind, mut made) = (bit(from), bit(to), 0_u16);
    if ahead == behind {
        return Some(0);
    }
    loop {
        let next_ahead = moves(steps, ahead) & board | ahead;
        let next_behind = moves(steps, behind) & board | behind;
        made = made.wrapping_add(2);
        if next_ahead & next_behind != 0 {
            return Some(made.wrapping_sub((next_ahead & behind != 0) as u16));
        }
        if next_ahead == ahead || next_behind == behind {
            return None;
        }
        (ahead, behind) = (next_ahead, next_behind);
    }
}

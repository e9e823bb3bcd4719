//! Distances around obstacles, by flooding a bitboard.

const NOT_A: u64 = !0x0101_0101_0101_0101;
const NOT_AB: u64 = NOT_A & NOT_A << 1;
const NOT_H: u64 = NOT_A >> 1;
const NOT_GH: u64 = NOT_AB >> 2;

/// Every square one move from a square of the set.
#[inline]
const fn attacks(set: u64) -> u64 {
    let one_file = (set & NOT_H) << 1 | (set & NOT_A) >> 1;
    let two_files = (set & NOT_GH) << 2 | (set & NOT_AB) >> 2;
    (one_file << 16 | one_file >> 16) | (two_files << 8 | two_files >> 8)
}

/// The fewest moves from any square of `from` to any square of `to`, never landing on
/// a square of `blocked`, or `None` if there is no route.
///
/// A knight may start on a blocked square, so its own side's pieces can be passed as
/// they are. A square in both sets is 0 moves away, blocked or not.
///
/// ```
/// use knight_distance::chess::distance_avoiding;
///
/// let (a1, c2, b3, d4) = (1 << 0, 1 << 10, 1 << 17, 1 << 27);
/// assert_eq!(distance_avoiding(a1, c2, 0), Some(1));
/// assert_eq!(distance_avoiding(a1, d4, a1 | b3), Some(2));
/// assert_eq!(distance_avoiding(a1, d4, b3 | c2), None);
/// ```
#[inline]
#[must_use]
pub const fn distance_avoiding(from: u64, to: u64, blocked: u64) -> Option<u32> {
    if from & to != 0 {
        return Some(0);
    }
    // The floods from the two ends do not wait for each other, so the processor runs
    // both in the time of one, and either can find itself shut in.
    let (mut ahead, mut behind) = (from, to & !blocked);
    let mut moves = 0_u8;
    loop {
        let next_ahead = attacks(ahead) & !blocked | ahead;
        let next_behind = attacks(behind) & !blocked | behind;
        if next_ahead & next_behind != 0 {
            return Some(moves as u32 + 1 + (next_ahead & behind == 0) as u32);
        }
        if next_ahead == ahead || next_behind == behind {
            return None;
        }
        (ahead, behind) = (next_ahead, next_behind);
        moves = moves.wrapping_add(2);
    }
}

/// The squares whose distance from the nearest square of `from` is exactly `moves`,
/// never landing on a square of `blocked`. Ring 0 is `from` itself.
///
/// ```
/// use knight_distance::chess::ring;
///
/// let (a1, c2, b3, h8) = (1 << 0, 1 << 10, 1 << 17, 1 << 63);
/// assert_eq!(ring(a1, 1, c2), b3);
/// assert_eq!(ring(a1, 6, 0), h8);
/// assert_eq!(ring(a1, u32::MAX, 0), 0);
/// ```
#[inline]
#[must_use]
pub const fn ring(from: u64, moves: u32, blocked: u64) -> u64 {
    let (mut ring, mut open, mut left) = (from, !(from | blocked), moves);
    while left > 0 && ring != 0 {
        ring = attacks(ring) & open;
        open ^= ring;
        left -= 1;
    }
    ring
}

/// The squares on which a shortest route from `from` to `to` may land first, never landing
/// on a square of `blocked`. The routes are those of [`distance_avoiding`], so there is no
/// square if that gives 0 or `None`.
///
/// ```
/// use knight_distance::chess::best_moves;
///
/// let (a1, c2, b3, d4) = (1 << 0, 1 << 10, 1 << 17, 1 << 27);
/// assert_eq!(best_moves(a1, d4, 0), b3 | c2);
/// assert_eq!(best_moves(a1, d4, a1 | c2), b3);
/// assert_eq!(best_moves(a1, d4, b3 | c2), 0);
/// ```
#[inline]
#[must_use]
pub const fn best_moves(from: u64, to: u64, blocked: u64) -> u64 {
    if from & to != 0 {
        return 0;
    }
    // The first ring around the goals that a move from the start can land in.
    let first_moves = attacks(from);
    let (mut ring, mut open) = (to & !blocked, !(to | blocked));
    while ring & first_moves == 0 && ring != 0 {
        ring = attacks(ring) & open;
        open ^= ring;
    }
    ring & first_moves
}

//! One shortest route, by a flood in *ranks*. The Arduino header has the same method.
//!
//! A rank's squares are the bits of a word, with the a-file the lowest. No distance is stored. A
//! square has two *marks* while it is open, and a blocked square has none. The flood closes a square
//! by taking one away: the first at distances 0 and 1, the second at 2 and 3, and so on in turn.
//! A square's neighbours are one move nearer or one farther, so the mark that is left tells which.
#![allow(clippy::cast_possible_truncation, reason = "a board's sides fit a byte")]

use crate::geometry::leap::Turning;
use crate::invariant::surely;

/// The most files that a rank can have.
pub const FILES: usize = u32::BITS as usize;

/// A rank is four words, each with its lowest byte first. The functions here work in words of
/// `BYTES` bytes, and the rank may have room to spare.
pub type Rank<const ROOM: usize> = [u8; ROOM];

/// The first two words hold the marks.
const MARKS: [usize; 2] = [0, 1];
/// The third holds the ring. A pass goes up the board, and writes the next ring over it.
const RING: usize = 2;
/// The fourth keeps what the third held before, for the ranks above to read.
const KEPT: usize = 3;
pub const WORDS: usize = 4;

type Point = (u8, u8);

/// The bytes of a word that holds so many files.
#[inline(always)]
pub const fn word_size(width: usize) -> usize {
    match width {
        ..=8 => 1,
        9..=16 => 2,
        _ => 4,
    }
}

/// Gives both marks to each square that is not `blocked`, and empties the ring. `blocked` has a bit
/// for each square, or is empty.
#[inline(always)]
pub const fn open<const BYTES: usize, const ROOM: usize>(
    ranks: &mut [Rank<ROOM>],
    width: usize,
    blocked: &[u8],
) {
    const fn or_zero(bytes: &[u8], index: usize) -> u16 {
        if index < bytes.len() { bytes[index] as u16 } else { 0 }
    }
    let on_the_board = u32::MAX.wrapping_shr(FILES.wrapping_sub(width) as u32);
    let mut y = 0;
    while y < ranks.len() {
        let (rank, first_square) = (&mut ranks[y], y.wrapping_mul(width));
        // A rank's bits may start in the middle of a byte.
        let (mut walls, mut index) = ([0; BYTES], 0);
        while index < BYTES {
            let at = (first_square / 8).wrapping_add(index);
            let two_bytes = or_zero(blocked, at.wrapping_add(1)) << 8 | or_zero(blocked, at);
            walls[index] = (two_bytes >> (first_square % 8)) as u8;
            index += 1;
        }
        let free = on_the_board & !load::<BYTES>(&walls, 0);
        store::<BYTES>(rank, MARKS[0], free);
        store::<BYTES>(rank, MARKS[1], free);
        store::<BYTES>(rank, RING, 0);
        store::<BYTES>(rank, KEPT, 0);
        y += 1;
    }
}

/// Floods the open squares from `to` until `from` closes, and returns the distance. Both squares
/// are on the board.
#[inline(always)]
pub const fn flood<const BYTES: usize, const ROOM: usize>(
    ranks: &mut [Rank<ROOM>],
    steps: (u8, u8),
    from: Point,
    to: Point,
) -> Option<u16> {
    let (height, from_y, to_y) = (ranks.len(), from.1 as usize, to.1 as usize);
    if from_y >= height || to_y >= height {
        return surely(None);
    }
    // A piece may start on a blocked square.
    let start = bit(from.0);
    ranks[from_y][byte::<BYTES>(MARKS[0], from.0)] |= start;
    ranks[from_y][byte::<BYTES>(MARKS[1], from.0)] |= start;
    let goal = ranks[to_y][byte::<BYTES>(MARKS[0], to.0)] & bit(to.0);
    ranks[to_y][byte::<BYTES>(MARKS[0], to.0)] ^= goal;
    ranks[to_y][byte::<BYTES>(RING, to.0)] = goal;

    // The ranks that hold the ring. The next ring is within a long step of them.
    let (mut lowest, mut highest, mut moves) = (to_y, to_y, 0_u16);
    while ranks[from_y][byte::<BYTES>(RING, from.0)] & start == 0 {
        // On a low board, it is quicker to pass over every rank than to keep track of that.
        let reach = if height <= 8 { usize::MAX } else { steps.1 as usize };
        let (mut y, last) = (lowest.saturating_sub(reach), highest.saturating_add(reach));
        let mut has_closed = false;
        moves = moves.wrapping_add(1);
        while y < height && y <= last {
            if step::<BYTES, ROOM>(ranks, y, steps, moves) {
                (lowest, highest) = (if has_closed { lowest } else { y }, y);
                has_closed = true;
            }
            y += 1;
        }
        if !has_closed {
            return None;
        }
    }
    Some(moves)
}

/// Closes the open squares of rank `y` that are one move from the ring, and says whether there are
/// any. If not, an older ring stays. That does no harm, since no move from it leads to an open square.
#[inline(always)]
const fn step<const BYTES: usize, const ROOM: usize>(
    ranks: &mut [Rank<ROOM>],
    y: usize,
    (short, long): (u8, u8),
    moves: u16,
) -> bool {
    // An 8-bit processor must work in the word's own type, and a `const fn` cannot be generic over that.
    macro_rules! leaps {
        ($word:ty, $across:ident, $along:ident) => {{
            let (below, above) = (y.wrapping_sub($along as usize), y.wrapping_add($along as usize));
            let mut files: $word = 0;
            if above < ranks.len() {
                files = load::<BYTES>(&ranks[above], RING) as $word;
            }
            if below < ranks.len() {
                files |= load::<BYTES>(&ranks[below], KEPT) as $word;
            }
            if ($across as u32) < <$word>::BITS { files << $across | files >> $across } else { 0 }
        }};
    }
    macro_rules! next_ring {
        ($word:ty) => {{
            let reached = leaps!($word, short, long) | leaps!($word, long, short);
            let open = load::<BYTES>(&ranks[y], MARKS[0]) & load::<BYTES>(&ranks[y], MARKS[1]);
            (reached & open as $word) as u32
        }};
    }
    let ring = match BYTES {
        1 => next_ring!(u8),
        2 => next_ring!(u16),
        _ => next_ring!(u32),
    };
    let rank = &mut ranks[y];
    let before = load::<BYTES>(rank, RING);
    store::<BYTES>(rank, KEPT, before);
    if ring == 0 {
        return false;
    }
    let mark = mark_taken_at(moves);
    let marked = load::<BYTES>(rank, mark);
    store::<BYTES>(rank, mark, marked ^ ring);
    store::<BYTES>(rank, RING, ring);
    true
}

/// The first move from a square to one that a flood closed at the distance `nearer`. It reads only the marks.
#[inline(always)]
pub const fn move_nearer<const BYTES: usize, const ROOM: usize>(
    ranks: &[Rank<ROOM>],
    width: usize,
    (short, long): (u8, u8),
    from: Point,
    nearer: u16,
) -> Option<Point> {
    let (mut leaps, mut left, taken) = (Turning::new(short, long), 8_u8, mark_taken_at(nearer));
    while left > 0 {
        // No piece with a route here has a step so long that a byte wraps onto the board.
        let leap = leaps.next();
        let (x, y) =
            (from.0.wrapping_add_signed(leap.x as i8), from.1.wrapping_add_signed(leap.y as i8));
        if (x as usize) < width && (y as usize) < ranks.len() {
            let rank = &ranks[y as usize];
            let files = !rank[byte::<BYTES>(taken, x)] & rank[byte::<BYTES>(taken ^ 1, x)];
            if files >> (x % 8) & 1 == 1 {
                return Some((x, y));
            }
        }
        left -= 1;
    }
    None
}

#[inline(always)]
const fn mark_taken_at(moves: u16) -> usize {
    (moves / 2 % 2) as usize
}

/// Where a rank has the byte of one word that holds file `x`.
#[inline(always)]
const fn byte<const BYTES: usize>(word: usize, x: u8) -> usize {
    word * BYTES + x as usize / 8 % BYTES
}

#[inline(always)]
const fn bit(x: u8) -> u8 {
    1 << (x % 8)
}

/// Each caller of this and the next has that word, as the compiler can see.
#[inline(always)]
const fn load<const BYTES: usize>(rank: &[u8], word: usize) -> u32 {
    let at = word * BYTES;
    match BYTES {
        1 => rank[at] as u32,
        2 => u16::from_le_bytes([rank[at], rank[at + 1]]) as u32,
        _ => u32::from_le_bytes([rank[at], rank[at + 1], rank[at + 2], rank[at + 3]]),
    }
}

#[inline(always)]
const fn store<const BYTES: usize>(rank: &mut [u8], word: usize, files: u32) {
    let (at, [a, b, c, d]) = (word * BYTES, files.to_le_bytes());
    match BYTES {
        1 => rank[at] = a,
        2 => (rank[at], rank[at + 1]) = (a, b),
        _ => (rank[at], rank[at + 1], rank[at + 2], rank[at + 3]) = (a, b, c, d),
    }
}

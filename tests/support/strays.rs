//! Batches of ordinary pairs with one *stray* among them, at each index in turn.
//!
//! A vector kernel decides for all its lanes at once whether to take a shortcut. Only such a batch
//! shows that it looks at every lane. The unit tests and the emulated AVX-512 both mount this file.

use super::{Board, Square};

/// Whole vectors of each width, and what they leave over.
const LENGTHS: [usize; 6] = [4, 8, 16, 24, 32, 48];

type Pair = (Square, Square);

const fn board(min: (i32, i32), max: (i32, i32)) -> Board {
    Board::spanning(Square::new(min.0, min.1), Square::new(max.0, max.1))
}

/// At least one for each kernel. The plane is asked about the pairs of them all.
pub const BOARDS: [Board; 10] = [
    Board::CHESS,
    board((0, 0), (299, 299)),
    board((0, 0), (9_999_999, 9_999_999)),
    board((i32::MIN + 9, i32::MIN + 9), (i32::MAX - 9, i32::MAX - 9)),
    board((-150, -150), (150, 150)),
    board((0, 0), (99_999, 9)),
    board((0, 0), (99_999, 3)),
    board((0, 0), (2, 99_999)),
    board((0, 0), (99_999, 1)),
    board((0, 0), (0, 99_999)),
];

/// Near each other, clear of the edges where there is room, and no diagonal neighbours.
fn ordinary(board: Board, index: i32) -> Pair {
    let inland = |offset: i32, min: i32, max: i32| min + offset.min(max.saturating_sub(min));
    let at = |x, y| {
        Square::new(
            inland(x, board.min().x, board.max().x),
            inland(y, board.min().y, board.max().y),
        )
    };
    (at(1, 1), at(3 + index % 3, 2 + index % 4))
}

/// From each corner: off the board on each axis, to its diagonal neighbour, and far pairs.
fn strays(board: Board) -> impl Iterator<Item = Pair> {
    let (min, max, (near, _)) = (board.min(), board.max(), ordinary(board, 0));
    let corners = [(min.x, 1), (max.x, -1)]
        .into_iter()
        .flat_map(move |x| [(x, (min.y, 1)), (x, (max.y, -1))]);
    let pairs = corners.flat_map(move |((x, inwards), (y, upwards))| {
        [
            (near, Square::new(x - inwards, near.y)),
            (near, Square::new(near.x, y - upwards)),
            (Square::new(x, y), Square::new(x + inwards, y + upwards)),
            (near, Square::new(x + inwards, y + upwards)),
        ]
    });
    pairs.flat_map(|(from, to)| [(from, to), (to, from)])
}

/// Calls `check` with the starts, the goals, and the stray's own start.
pub fn each_batch(board: Board, mut check: impl FnMut(&[Square], &[Square], Square)) {
    let (mut from, mut to) = ([board.min(); 48], [board.min(); 48]);
    for (index, (from, to)) in (0..).zip(from.iter_mut().zip(&mut to)) {
        (*from, *to) = ordinary(board, index);
    }
    for (stray, length) in strays(board).flat_map(|stray| LENGTHS.map(|length| (stray, length))) {
        for index in 0..length {
            let (mut from, mut to) = (from, to);
            (from[index], to[index]) = stray;
            check(&from[..length], &to[..length], stray.0);
        }
    }
}

//! What programs written against a release rely on, beyond right answers.

use knight_distance::{Board, Square};

use crate::support;

fn digest(sum: u64, square: Square) -> u64 {
    [square.x, square.y]
        .iter()
        .fold(sum, |sum, &at| sum.wrapping_mul(0x100_0000_01B3).wrapping_add_signed(at.into()))
}

/// The checksums come from the first release.
#[test]
fn path_gives_the_released_routes() {
    let route = |sum, (board, from, to): (Board, Square, Square)| {
        board.path(from, to).into_iter().flatten().take(60).fold(sum, digest)
    };
    let sides = [(3, 4), (4, 4), (8, 8), (2, 30), (40, 3), (5, 30), (24, 24)];
    let every_pair = sides.into_iter().flat_map(|(width, height)| {
        let (board, _) = support::placed(Square::default(), width, height);
        let squares = support::oracle::squares(width, height).map(Square::from);
        squares.clone().flat_map(move |from| squares.clone().map(move |to| (board, from, to)))
    });
    assert_eq!(every_pair.fold(0, route), 9_576_088_636_403_816_005);

    // Not from the random generator, whose sequence may change with its version.
    let places =
        [i32::MIN, i32::MIN + 1, -1_234_567_891, -40, -1, 0, 17, 333, 987_654_321, i32::MAX];
    let squares = places.into_iter().flat_map(|x| places.map(|y| Square::new(x, y)));
    let far = squares.clone().flat_map(|from| squares.clone().map(move |to| (from, to)));
    let boards = far.flat_map(|(from, to)| {
        [Board::MAX, Board::spanning(from, to)].map(|board| (board, from, to))
    });
    assert_eq!(boards.fold(0, route), 6_290_309_811_218_326_166);
}

/// A second conversion from or to a pair would leave these types unknown.
#[test]
fn a_pair_still_decides_its_own_types() {
    assert_eq!(Square::from(("3".parse().unwrap(), 4_u8.into())), Square::new(3, 4));
    let (x, y) = Square::new(-3, 4).into();
    assert_eq!(x.abs() + y, 7);
}

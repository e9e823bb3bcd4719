//! Where the peers are wrong.

use knight_distance::Board;

use crate::print::{header, row};
use crate::suite::contenders::{self, Contender, Kind};
use crate::suite::workload::Ground;

const BOARDS: [(u32, u32); 7] = [(8, 8), (4, 4), (4, 8), (3, 8), (3, 3), (2, 8), (1, 8)];

/// Counts the ordered pairs on which each peer differs from `Board::distance`,
/// which the tests hold to a search on all these boards.
pub fn report() {
    header("Wrong answers on", BOARDS.map(|(width, height)| format!("{width} x {height}")));
    let is_common = |peer: &&Contender| {
        let grounds = [Ground::plane(8), Ground::square(8)];
        peer.kind != Kind::Ours && grounds.into_iter().any(peer.is_right_on)
    };
    for peer in contenders::all().iter().filter(is_common) {
        let wrong = |(width, height)| {
            let board = Board::new(width, height).unwrap();
            let (ground, squares) = (Ground::Board(board), board.squares());
            let query = (peer.make)(ground);
            let pairs = board.squares().flat_map(|from| squares.clone().map(move |to| (from, to)));
            pairs.filter(|&(from, to)| query.once(from, to) != ground.distance(from, to)).count()
        };
        row(peer.name, BOARDS.map(|board| wrong(board).to_string()));
    }
    row("of all pairs", BOARDS.map(|(width, height)| (width * height).pow(2).to_string()));
}

//! The knight on an empty board, and its peers.

#[path = "../../../../benches/suite/formulas.rs"]
#[expect(dead_code, reason = "shared with the benchmarks")]
mod formulas;
#[path = "../../../../benches/suite/searches.rs"]
#[expect(dead_code, reason = "shared with the benchmarks")]
mod searches;

use knight_distance::{Board, DistanceError, Path, SmallBoard, Square};

use super::{Point, by_hand};

#[unsafe(no_mangle)]
pub fn subject_plane(from: Square, to: Square) -> u32 {
    knight_distance::plane_distance(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_count(board: Board, from: Square, to: Square) -> Option<u64> {
    board.count_paths(from, to).ok()
}

#[unsafe(no_mangle)]
pub fn subject_plane_i64(from: (i64, i64), to: (i64, i64)) -> u64 {
    knight_distance::plane_distance_i64(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_board(board: Board, from: Square, to: Square) -> Result<u32, DistanceError> {
    board.distance(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_step(path: &mut Path) -> Option<Square> {
    path.next()
}

#[unsafe(no_mangle)]
pub fn subject_small_chess(from: Point, to: Point) -> Result<u8, DistanceError> {
    SmallBoard::CHESS.distance(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_small(board: SmallBoard, from: Point, to: Point) -> Result<u8, DistanceError> {
    board.distance(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_small_route(mut at: Point, to: Point, light: fn(Point)) {
    while let Ok(Some(next)) = SmallBoard::CHESS.next_move(at, to) {
        at = next;
        light(at);
    }
}

#[unsafe(no_mangle)]
pub fn subject_chess_path(from: Square, to: Square, light: fn(Square)) {
    if let Ok(path) = Board::CHESS.path(from, to) {
        path.for_each(light);
    }
}

#[unsafe(no_mangle)]
pub fn subject_path(board: Board, from: Square, to: Square, light: fn(Square)) {
    if let Ok(path) = board.path(from, to) {
        path.for_each(light);
    }
}

#[unsafe(no_mangle)]
pub fn subject_peer_chess(from: Point, to: Point) -> Option<u8> {
    by_hand::distance(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_peer_route(from: Point, to: Point, light: fn(Point)) {
    by_hand::route(from, to, light);
}

#[unsafe(no_mangle)]
pub fn subject_peer_max_form(from: Square, to: Square) -> u32 {
    formulas::max_form(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_peer_max_form_32(from: Square, to: Square) -> u32 {
    formulas::max_form_32(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_peer_search(from: Square, to: Square) -> Option<u32> {
    searches::breadth_first((8, 8), from, to, &mut [0; 64], &mut [(0, 0); 64])
}

//! The functions that are measured, each under a symbol of its own.
#![expect(
    clippy::no_mangle_with_rust_abi,
    reason = "only the linker and the tracer use the symbols"
)]
#![expect(clippy::missing_errors_doc, reason = "thin wrappers")]

#[path = "../../../benches/suite/formulas.rs"]
#[expect(dead_code, reason = "shared with the benchmarks")]
mod formulas;
#[path = "../../../benches/suite/searches.rs"]
#[expect(dead_code, reason = "shared with the benchmarks")]
mod searches;

use knight_distance::{Board, DistanceError, Path, Square};

#[unsafe(no_mangle)]
pub fn subject_plane(from: Square, to: Square) -> u32 {
    knight_distance::plane_distance(from, to)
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
pub fn subject_max_form(from: Square, to: Square) -> u32 {
    formulas::max_form(from, to)
}

#[unsafe(no_mangle)]
pub fn subject_max_form_32(from: Square, to: Square) -> u32 {
    formulas::narrow_max_form(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
}

#[unsafe(no_mangle)]
pub fn subject_search(from: Square, to: Square) -> Option<u32> {
    searches::breadth_first(8, from, to, &mut [0; 64], &mut [(0, 0); 64])
}

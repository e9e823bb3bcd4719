//! The C interface, as Rust sees it from outside.

use knight_distance::Square;

pub type Corners = [Square; 2];

/// `knight_small_map`, or `knight_small_path`.
#[repr(C)]
pub struct Map {
    pub cells: *mut u8,
    pub size: usize,
    pub sides: [u8; 2],
    pub steps: [u8; 2],
}

#[rustfmt::skip]
unsafe extern "C" {
    pub safe fn knight_plane_distance_at(from: &Square, to: &Square) -> u32;
    pub safe fn knight_board_distance_at(board: &Corners, from: &Square, to: &Square) -> u32;
    pub fn knight_board_path_at(board: &Corners, from: &Square, to: &Square, out: *mut Square, capacity: usize) -> u32;
    pub safe fn knight_board_count_paths(board: &Corners, from: &Square, to: &Square, count: &mut u64) -> u32;
    pub safe fn knight_leaper_plane_distance(a: u16, b: u16, from: &Square, to: &Square, moves: &mut u64) -> u32;
    pub safe fn knight_leaper_distance(a: u16, b: u16, board: &Corners, from: &Square, to: &Square, moves: &mut u64) -> u32;
    pub fn knight_plane_distances_pairwise(from: *const Square, to: *const Square, out: *mut u32, count: usize) -> u32;
    pub fn knight_plane_distances_from(from: &Square, to: *const Square, out: *mut u32, count: usize) -> u32;
    pub fn knight_board_distances_pairwise(board: &Corners, from: *const Square, to: *const Square, out: *mut u32, count: usize) -> u32;
    pub fn knight_board_distances_from(board: &Corners, from: &Square, to: *const Square, out: *mut u32, count: usize) -> u32;
    pub safe fn knight_board_map_words(board: &Corners) -> usize;
    pub fn knight_board_map(a: u16, b: u16, board: &Corners, goals: *const Square, goal_count: usize, blocked: *const u8, words: *mut u32, word_count: usize) -> u32;
    pub safe fn knight_small_distance(width: u8, height: u8, from_x: u8, from_y: u8, x: u8, y: u8) -> u8;
    pub safe fn knight_small_next_move(width: u8, height: u8, x: &mut u8, y: &mut u8, to_x: u8, to_y: u8) -> u8;
    pub fn knight_small_map_fill(map: &Map, goals: *const [u8; 2], goal_count: usize, blocked: *const u8, blocked_size: usize) -> u8;
    pub fn knight_small_map_distance(map: &Map, x: u8, y: u8) -> u8;
    pub fn knight_small_map_next_move(map: &Map, x: &mut u8, y: &mut u8) -> u8;
    pub fn knight_small_map_count_paths(map: &Map, x: u8, y: u8, scratch: *mut u32, scratch_count: usize, count: &mut u32) -> u8;
    pub fn knight_small_path_fill(path: &Map, from_x: u8, from_y: u8, to_x: u8, to_y: u8, blocked: *const u8, blocked_size: usize) -> u8;
    pub fn knight_small_path_distance(path: &Map, moves: &mut u16) -> u8;
    pub fn knight_small_path_next_move(path: &Map, x: &mut u8, y: &mut u8) -> u8;
}

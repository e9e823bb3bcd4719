//! The C functions on bytes. Each is its own subject.

use super::obstacle_courses;
use crate::c;

pub fn exercise() {
    let (mut cells, mut scratch, mut count) = ([0; 64], [0; 64], 0);
    let map = &c::Map { cells: cells.as_mut_ptr(), size: 64, sides: [8, 8], steps: [1, 2] };
    for ((x, y), to, blocked) in obstacle_courses() {
        call_c!(c::knight_small_distance(8, 8, x, y, to.0, to.1));
        call_c!(c::knight_small_next_move(8, 8, &mut { x }, &mut { y }, to.0, to.1));
        let (goals, blocked) = ([[to.0, to.1]], blocked.to_le_bytes());
        call_c!(c::knight_small_map_fill(map, goals.as_ptr(), 1, blocked.as_ptr(), 8));
        call_c!(c::knight_small_map_distance(map, x, y));
        call_c!(c::knight_small_map_next_move(map, &mut { x }, &mut { y }));
        call_c!(c::knight_small_map_count_paths(map, x, y, scratch.as_mut_ptr(), 64, &mut count));
        call_c!(c::knight_small_path_fill(map, x, y, to.0, to.1, blocked.as_ptr(), 8));
        call_c!(c::knight_small_path_distance(map, &mut 0));
        call_c!(c::knight_small_path_next_move(map, &mut 0, &mut 0));
    }
}

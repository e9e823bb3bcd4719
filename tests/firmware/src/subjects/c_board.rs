//! The C functions on 32-bit squares. Each is its own subject.

use knight_distance::Square;

use crate::c;

pub fn exercise() {
    let diagonal = [0, 1, 2, 3, 4, 5, 6, 7].map(|n| Square::new(n, n));
    let (a1, chess) = (&diagonal[0], &[diagonal[0], diagonal[7]]);
    let (mut route, mut out, mut answer) = ([*a1; 6], [0; 8], 0);
    let (route, out, squares) = (route.as_mut_ptr(), out.as_mut_ptr(), diagonal.as_ptr());
    for to in [&diagonal[1], &diagonal[7]] {
        call_c!(c::knight_plane_distance_at(a1, to));
        call_c!(c::knight_board_distance_at(chess, a1, to));
        call_c!(c::knight_board_path_at(chess, a1, to, route, 6));
        call_c!(c::knight_leaper_plane_distance(2, 3, a1, to, &mut answer));
        let quadrant = &[*a1, Square::new(i32::MAX, i32::MAX)];
        call_c!(c::knight_leaper_distance(2, 3, quadrant, a1, to, &mut answer));
        call_c!(c::knight_board_count_paths(chess, a1, to, &mut answer));
    }
    call_c!(c::knight_plane_distances_pairwise([*a1; 8].as_ptr(), squares, out, 8));
    call_c!(c::knight_plane_distances_from(a1, squares, out, 8));
    call_c!(c::knight_board_distances_pairwise(chess, [*a1; 8].as_ptr(), squares, out, 8));
    call_c!(c::knight_board_distances_from(chess, a1, squares, out, 8));
}

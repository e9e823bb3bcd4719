//! A searched `DistanceMap`, and a route or a count from it.

use knight_distance::{Board, Leaper, Search, Square};

use super::{ignore, is_blocked, wide_obstacle_courses};

#[unsafe(no_mangle)]
fn subject_search_map_path(
    from: Square,
    to: Square,
    blocked: &[u8; 8],
    light: fn(Square),
) -> Option<()> {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).ok()?;
    let goals = [to];
    search.map(&goals, |at| is_blocked(blocked, at)).ok()?.path(from).ok()?.for_each(light);
    Some(())
}

#[unsafe(no_mangle)]
fn subject_search_map_count(from: Square, to: Square, blocked: &[u8; 8]) -> Option<u64> {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).ok()?;
    let goals = [to];
    let mut scratch = [(from, 0); 64];
    search.map(&goals, |at| is_blocked(blocked, at)).ok()?.count_paths(from, &mut scratch).ok()
}

pub fn exercise() {
    for (from, to, blocked) in wide_obstacle_courses() {
        call!(subject_search_map_path(from, to, &blocked, ignore as fn(_)));
        call!(subject_search_map_count(from, to, &blocked));
    }
}

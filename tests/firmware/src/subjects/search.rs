//! Distances around pieces, by `Search`.

use knight_distance::{Board, Leaper, Search, Square};

use super::{ignore, is_blocked, wide_obstacle_courses};

#[unsafe(no_mangle)]
fn subject_search_distance(from: Square, to: Square, blocked: &[u8; 8]) -> Option<u32> {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).ok()?;
    search.distance(from, to, |at| is_blocked(blocked, at)).ok()
}

#[unsafe(no_mangle)]
fn subject_search_distances(
    from: Square,
    blocked: &[u8; 8],
    show: fn((Square, u32)),
) -> Option<()> {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).ok()?;
    search.distances(from, |at| is_blocked(blocked, at)).ok()?.for_each(show);
    Some(())
}

pub fn exercise() {
    for (from, to, blocked) in wide_obstacle_courses() {
        call!(subject_search_distance(from, to, &blocked));
        call!(subject_search_distances(from, &blocked, ignore as fn(_)));
    }
}

//! A whole route around pieces, by `Search`.

use knight_distance::{Board, Leaper, Search, Square};

use super::{ignore, is_blocked, on_every_course, widened};

#[unsafe(no_mangle)]
fn subject_search_path(
    from: Square,
    to: Square,
    blocked: &[u8; 8],
    light: fn(Square),
) -> Option<()> {
    let mut memory = [0; Search::words(Board::CHESS).unwrap()];
    let mut search = Search::new(Board::CHESS, Leaper::KNIGHT, &mut memory).ok()?;
    search.path(from, to, |at| is_blocked(blocked, at)).ok()?.for_each(light);
    Some(())
}

pub fn exercise() {
    on_every_course(|course, _| {
        let (from, to, blocked) = widened(course);
        call!(subject_search_path(from, to, &blocked, ignore as fn(_)));
    });
}

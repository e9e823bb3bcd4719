//! The part of `check` for leapers, obstacles and counts.

use core::hint::black_box;

use knight_distance::{Board, Leaper, Search, Square, UNREACHABLE};

use super::{digest, scattered};

const BOARD: Board = Board::new(16, 16).unwrap();

#[inline(never)]
pub fn leaper(steps: (u16, u16), from: (i32, i32), expected: u32) -> bool {
    let Some(leaper) = black_box(Leaper::new(steps.0, steps.1)) else { return false };
    let moves = |to| leaper.distance(BOARD, from.into(), to).ok()?.try_into().ok();
    BOARD.squares().map(|to| moves(to).unwrap_or(UNREACHABLE)).fold(0, digest) == expected
}

#[inline(never)]
pub fn search(steps: (u16, u16), from: (i32, i32), expected: u32) -> bool {
    let Some(leaper) = black_box(Leaper::new(steps.0, steps.1)) else { return false };
    let mut memory = [u32::MAX; Search::words(BOARD).unwrap()];
    let Ok(mut search) = Search::new(BOARD, leaper, &mut memory) else { return false };
    let (from, blocked) = (from.into(), |square: Square| scattered(square.x, square.y));
    let (mut sum, mut right) = (0, true);
    for to in BOARD.squares() {
        let moves = search.distance(from, to, blocked).ok();
        sum = digest(sum, moves.unwrap_or(UNREACHABLE));
        let route = search.path(from, to, blocked).map(Iterator::count).ok();
        right &= route == moves.map(|moves| moves as usize + 1);
        let flood =
            search.distances(from, blocked).ok().and_then(|mut all| all.find(|at| at.0 == to));
        right &= flood.map(|(_, moves)| moves) == moves;
    }
    let goals = [from];
    let Ok(map) = search.map(&goals, blocked) else { return false };
    let mut scratch = [(from, 0); 64];
    for to in BOARD.squares() {
        let moves = map.distance(to).ok();
        right &= map.path(to).map(|route| route.count() as u64).ok() == moves;
        right &= map.count_paths(to, &mut scratch).map(|routes| routes > 0) == Ok(moves.is_some());
    }
    right && sum == expected
}

#[inline(never)]
pub fn count(to: (i32, i32), expected: u64) -> bool {
    let board = black_box(Board::spanning(Square::new(0, 0), Square::new(99, 49)));
    let Ok(map) = black_box(Leaper::KNIGHT).map(board, to.into()) else { return false };
    board.count_paths(board.min(), to.into()) == Ok(expected)
        && map.count_paths(board.min(), &mut [(board.min(), 0); 200]) == Ok(expected)
}

//! The compiler runs each form of the solver on every entry of every window, and compares it with
//! the generator's search. An entry that is read wrongly fails the build. Offsets beyond the
//! windows are left to the tests and the proof.
#![allow(dead_code, reason = "Rust 1.85 does not count a use in an unnamed constant")]

use super::lookup::{Leg, Legs};
use super::reduce::Offset;
use super::{desktop, small};
use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::small_board::SmallBoard;
use crate::geometry::square::Square;
use crate::solver::table::layout::{NO_ROUTE, REACH, Room};

include!(concat!(env!("OUT_DIR"), "/windows.rs"));

/// Whether all four forms give this entry on a board.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "windows are small"
)]
const fn agrees(x: Leg<u32>, y: Leg<u32>, entry: u8) -> bool {
    const fn in_bytes(Leg { length, room }: Leg<u32>) -> Leg<u8> {
        Leg {
            length: length as u8,
            room: Room { behind: room.behind as u8, ahead: room.ahead as u8 },
        }
    }
    const fn pair(Square { x, y }: Square) -> (u8, u8) {
        (x as u8, y as u8)
    }
    // The smallest board that holds both legs and their rooms.
    let from = Square::new(x.room.behind as i32, y.room.behind as i32);
    let to = Square::new(from.x + x.length as i32, from.y + y.length as i32);
    let last = Square::new(to.x + x.room.ahead as i32, to.y + y.room.ahead as i32);
    let board = Board::spanning(Square::new(0, 0), last);

    let small_board = SmallBoard { last: pair(last) };

    let bytes = match (Legs { shape: board.shape, x: in_bytes(x), y: in_bytes(y) }).distance() {
        Ok(moves) => Ok(moves as u32),
        Err(error) => Err(error),
    };
    is(entry, bytes)
        && is(entry, Legs { shape: board.shape, x, y }.distance())
        && is(entry, small::distance(small_board, pair(from), pair(to)))
        && is(entry, desktop::distance(board, from, to))
}

const fn is(entry: u8, answer: Result<u32, DistanceError>) -> bool {
    match answer {
        Ok(moves) => moves == entry as u32,
        Err(error) => entry == NO_ROUTE && matches!(error, DistanceError::Unreachable),
    }
}

/// Whether each form for the plane gives this entry of the open window.
const fn agrees_on_the_plane(x: u32, y: u32, entry: u8) -> bool {
    let (offset, wide) = (Offset { x, y }, Offset { x: x as u64, y: y as u64 });
    offset.distance() == entry as u32
        && desktop::plane::distance(offset) == entry as u32
        && wide.distance() == entry as u64
        && desktop::plane::distance_u64(wide) == entry as u64
}

const fn solver_restores_window(window: usize) -> bool {
    let (along, across) = (Room::at(window / Room::COUNT), Room::at(window % Room::COUNT));
    let (mut long, mut short, mut index) = (0, 0, 0);
    while long <= REACH as u32 {
        let (x, y) = (Leg { length: long, room: along }, Leg { length: short, room: across });
        let (entry, is_open) = (WINDOWS[window][index], window == WINDOWS.len() - 1);
        if !(agrees(x, y, entry) && agrees(y, x, entry))
            || (is_open && !agrees_on_the_plane(long, short, entry))
        {
            return false;
        }
        (long, short) = if short < long { (long, short + 1) } else { (long + 1, 0) };
        index += 1;
    }
    true
}

const _: () = {
    let mut window = 0;
    while window < WINDOWS.len() {
        assert!(solver_restores_window(window), "the solver disagrees with the search");
        window += 1;
    }
};

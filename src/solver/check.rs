//! The compiler runs the solver on every entry of every window, and compares it with
//! the generator's search. A wrong entry, array or decoder fails the build.
#![allow(dead_code, reason = "Rust 1.85 does not count a use in an unnamed constant")]

use super::desktop;
use super::lookup::{Leg, Legs};
use crate::geometry::board::Board;
use crate::geometry::square::Square;
use crate::solver::table::layout::{NO_ROUTE, REACH, Room};

include!(concat!(env!("OUT_DIR"), "/windows.rs"));

/// Whether the solver gives this entry in words, in bytes and on a desktop.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    reason = "windows are small"
)]
const fn agrees(x: Leg<u32>, y: Leg<u32>, entry: u8) -> bool {
    const fn in_bytes(Leg { length, room }: Leg<u32>) -> Leg<u8> {
        Leg {
            length: length as u8,
            room: Room { behind: room.behind as u8, ahead: room.ahead as u8 },
        }
    }
    // The smallest board that holds both legs and their rooms.
    let from = Square::new(x.room.behind as i32, y.room.behind as i32);
    let to = Square::new(from.x + x.length as i32, from.y + y.length as i32);
    let last = Square::new(to.x + x.room.ahead as i32, to.y + y.room.ahead as i32);
    let board = Board::spanning(Square::new(0, 0), last);

    let words = Legs { shape: board.shape, x, y }.distance();
    let bytes = Legs { shape: board.shape, x: in_bytes(x), y: in_bytes(y) }.distance();
    match (words, bytes, desktop::distance(board, from, to)) {
        (Ok(words), Ok(bytes), Ok(desktop)) => {
            words == entry as u32 && bytes == entry && desktop == entry as u32
        }
        (Err(_), Err(_), Err(_)) => entry == NO_ROUTE,
        _ => false,
    }
}

const fn solver_restores_window(window: usize) -> bool {
    let (along, across) = (Room::at(window / Room::COUNT), Room::at(window % Room::COUNT));
    let (mut long, mut short, mut index) = (0, 0, 0);
    while long <= REACH as u32 {
        let (x, y) = (Leg { length: long, room: along }, Leg { length: short, room: across });
        if !(agrees(x, y, WINDOWS[window][index]) && agrees(y, x, WINDOWS[window][index])) {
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

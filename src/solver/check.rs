//! The compiler runs the solver on every cell of every window, and compares it with
//! the generator's search. A wrong entry, array or decoder fails the build.
#![allow(dead_code, reason = "Rust 1.85 does not count a use in an unnamed constant")]

use super::journey::{Journey, Leg};
use crate::table::layout::{NO_ROUTE, REACH, Room};

include!(concat!(env!("OUT_DIR"), "/windows.rs"));

/// Whether the solver gives this entry in words and in bytes.
#[expect(clippy::cast_possible_truncation, reason = "windows are small")]
const fn agrees(x: Leg<u32>, y: Leg<u32>, entry: u8) -> bool {
    const fn in_bytes(Leg { length, room }: Leg<u32>) -> Leg<u8> {
        Leg {
            length: length as u8,
            room: Room { behind: room.behind as u8, ahead: room.ahead as u8 },
        }
    }
    let words = Journey::of(x, y);
    let bytes = Journey { shape: words.shape, x: in_bytes(x), y: in_bytes(y) };
    match (words.distance(), bytes.distance()) {
        (Ok(words), Ok(bytes)) => words == entry as u32 && bytes == entry,
        (words, bytes) => words.is_err() && bytes.is_err() && entry == NO_ROUTE,
    }
}

const fn solver_restores_window(window: usize) -> bool {
    let (along, across) = (Room::at(window / Room::COUNT), Room::at(window % Room::COUNT));
    let (mut long, mut short, mut cell) = (0, 0, 0);
    while long <= REACH as u32 {
        let (x, y) = (Leg { length: long, room: along }, Leg { length: short, room: across });
        if !(agrees(x, y, WINDOWS[window][cell]) && agrees(y, x, WINDOWS[window][cell])) {
            return false;
        }
        (long, short) = if short < long { (long, short + 1) } else { (long + 1, 0) };
        cell += 1;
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

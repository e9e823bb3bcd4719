//! Lines, strips and narrow boards: whole strides along the board, then one lookup.
//!
//! Across such a board there are few journeys, and each has a row of the table. Along
//! it, a journey shorter than a stride has a column for each room. No edge changes a
//! longer one, and each further stride adds two moves, so those share four columns.

use super::Point;
use crate::geometry::shape::ROOMY_SIDE;
use crate::solver::journey::{Journey, Leg};
use crate::table::layout::{NO_ROUTE, Room, STRIDE};

/// The most lanes that a thin board has.
pub const LANES: u32 = ROOMY_SIDE as u32 - 1;
const SIDE: usize = LANES as usize;

/// A stride of columns for each room, and one for the long journeys.
const COLUMNS: usize = (Room::COUNT + 1) * STRIDE as usize;

/// One for each width and pair of lanes, with mirror images counted once.
const ROWS: usize = SIDE * (SIDE + 1) * (SIDE + 2) / 6;

pub struct Table {
    /// The row, by the last lane, the start's lane and the end's.
    rows: [[[u8; SIDE]; SIDE]; SIDE],
    /// The moves that whole strides leave, or `NO_ROUTE`.
    entries: [[u8; COLUMNS]; ROWS],
}

#[expect(clippy::cast_possible_truncation, reason = "lanes and rows are few")]
pub static TABLE: Table = {
    let mut table = Table { rows: [[[0; SIDE]; SIDE]; SIDE], entries: [[0; COLUMNS]; ROWS] };
    let (mut at, mut row) = (0, 0);
    while at < SIDE * SIDE * SIDE {
        let (last, from, to) = (at / SIDE / SIDE, at / SIDE % SIDE, at % SIDE);
        if from <= to && to <= last {
            let room = Room { behind: from as u32, ahead: (last - to) as u32 };
            table.entries[row] = solve_row(Leg { length: (to - from) as u32, room });
            table.rows[last][from][to] = row as u8;
            table.rows[last][last - from][last - to] = row as u8;
            row += 1;
        }
        at += 1;
    }
    table
};

#[expect(clippy::cast_possible_truncation, reason = "columns and distances are small")]
const fn solve_row(y: Leg<u32>) -> [u8; COLUMNS] {
    let (mut entries, mut column) = ([NO_ROUTE; COLUMNS], 0);
    while column < COLUMNS {
        let (room, rest) = (column / STRIDE as usize, column as u32 % STRIDE as u32);
        let strides = (room / Room::COUNT) as u32;
        let x = Leg { length: rest + strides * STRIDE as u32, room: Room::at(room % Room::COUNT) };
        if let Ok(moves) = Journey::of(x, y).distance() {
            entries[column] = (moves - 2 * strides) as u8;
        }
        column += 1;
    }
    entries
}

/// The distance, or `UNREACHABLE`, on a board that runs along x.
#[inline(always)]
#[expect(clippy::cast_possible_wrap, clippy::cast_sign_loss, reason = "NO_ROUTE is -1")]
pub const fn distance(from: Point, to: Point, last: Point) -> u32 {
    const fn lane(y: u32) -> usize {
        (y % LANES) as usize
    }
    let row = TABLE.rows[lane(last.1)][lane(from.1)][lane(to.1)] as usize;

    let (start, end) = (from.0, to.0);
    let behind = if start <= end { start } else { last.0.wrapping_sub(start) };
    let length = start.abs_diff(end);
    let room = Room { behind, ahead: last.0.wrapping_sub(behind).wrapping_sub(length) }.index();
    let room = if length < STRIDE as u32 { room } else { Room::COUNT };
    let column = room * STRIDE as usize + (length % STRIDE as u32) as usize;

    // Extending the sign turns `NO_ROUTE` into `UNREACHABLE` without a branch.
    let rest = TABLE.entries[if row < ROWS { row } else { 0 }][column] as i8 as i32;
    (length / STRIDE as u32 * 2).wrapping_add(rest as u32) | (rest >> 31) as u32
}

//! The exports, called as C calls them. `tests/c` runs them from C on each processor.
//!
//! Every pointer in these tests is null, or valid for the count that goes with it.
#![expect(clippy::undocumented_unsafe_blocks, reason = "see above")]
#![allow(clippy::borrow_as_ptr, reason = "C passes addresses")]

mod boards;
mod header;
mod maps;
#[path = "../../../tests/support/oracle.rs"]
#[expect(dead_code, reason = "shared with other tests")]
mod oracle;
mod small;

use super::board::Corners;
use crate::Square;

/// What a call must leave in memory that is not its to write.
const UNTOUCHED: u8 = 77;

const A1: Square = Square::new(0, 0);
const H8: Square = Square::new(7, 7);
const CHESS: Corners = Corners { min: A1, max: H8 };

/// Boards with an axis that runs backwards.
const INVALID: [Corners; 2] =
    [Corners { min: Square::new(1, 0), max: A1 }, Corners { min: Square::new(0, 1), max: A1 }];

fn corners(width: i32, height: i32) -> Corners {
    Corners { min: A1, max: Square::new(width - 1, height - 1) }
}

/// Every pair of sides up to 5, so lines and strips too.
fn small_sides() -> impl Iterator<Item = (i32, i32)> {
    oracle::squares(5, 5).map(|(x, y)| (x + 1, y + 1))
}

fn is_a_move(piece: oracle::Point, from: Square, to: Square) -> bool {
    oracle::leaps_of(piece).contains(&(to.x - from.x, to.y - from.y))
}

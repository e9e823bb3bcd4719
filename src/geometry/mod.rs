//! Squares, boards, moves and errors: the types that every other layer uses.

pub mod board;
pub mod error;
pub mod extent;
pub mod leap;
pub mod notation;
pub mod shape;
pub mod small_board;
pub mod square;

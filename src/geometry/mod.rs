//! Squares, boards, moves and errors: the words that every other layer uses.

pub mod board;
pub mod error;
pub mod notation;
pub mod square;

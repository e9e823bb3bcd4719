//! The moves themselves.

pub mod moves;
mod next_move;
pub mod path;

//! The moves themselves.

pub mod count;
pub mod moves;
mod next_move;
pub mod path;

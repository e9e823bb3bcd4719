//! Knight distance.
#![no_std]

mod arithmetic;
mod batch;
mod board;
pub mod chess;
mod distance;
mod error;
mod moves;
mod notation;
mod path;
mod plane;
mod reduce;
mod square;
mod table;
mod window;

pub use batch::{Backend, LengthMismatch};
pub use board::Board;
pub use error::{DistanceError, OFF_BOARD, UNREACHABLE};
pub use moves::Moves;
pub use notation::{Algebraic, ParseSquareError};
pub use path::Path;
pub use plane::{plane_distance, plane_distance_i64};
pub use square::Square;

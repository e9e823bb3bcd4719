//! The fewest moves that a chess knight needs between two squares: exact on every
//! rectangular board and on the plane, in constant time, without `std`, allocation
//! or panics.
//!
//! ```
//! use knight_distance::{Board, DistanceError, Square, plane_distance};
//!
//! let (a1, b2) = (Square::new(0, 0), Square::new(1, 1));
//! assert_eq!(plane_distance(a1, b2), 2);
//! assert_eq!(Board::CHESS.distance(a1, b2), Ok(4)); // the corner is in the way
//! assert_eq!(Board::new(3, 3).unwrap().distance(a1, b2), Err(DistanceError::Unreachable));
//! ```
//!
//! | For | Use |
//! |---|---|
//! | A distance | [`Board::distance`], [`plane_distance`], [`plane_distance_i64`] |
//! | The moves themselves | [`Board::path`], [`Board::next_move`], [`Board::best_moves`] |
//! | The number of routes | [`Board::count_paths`] |
//! | Many distances | [`Board::distances_pairwise`], [`Board::distances_from`] |
//! | The least flash | [`SmallBoard`] |
//! | A chess engine | [`chess`] |
//! | Other pieces | [`Leaper`] |
//! | Obstacles | [`Search`] |
//!
//! The [`guide`] explains the methods, and covers firmware and the `knight` command.
//!
//! # Features
//!
//! None is on by default, and none changes an answer.
//!
//! - `c-api` exports the C interface.
//! - `c-runtime` also supplies what a static library for a C program needs. Rust
//!   programs leave it off: on bare metal it defines the panic handler.
#![no_std]

// The layers, the lowest first. Each imports only from those before it.
mod geometry;

mod table;

mod solver;

mod distance;

mod route;

mod batch;

pub mod chess;

mod leaper;

mod search;

mod map;

#[cfg(feature = "c-api")]
mod ffi;
#[cfg(any(doc, doctest))]
pub mod guide;

pub use batch::{Backend, LengthMismatch, plane_distances_from, plane_distances_pairwise};
pub use distance::plane::{plane_distance, plane_distance_i64};
pub use geometry::board::Board;
pub use geometry::error::{CountError, DistanceError, OFF_BOARD, UNREACHABLE};
pub use geometry::notation::{Algebraic, ParseSquareError};
pub use geometry::small_board::SmallBoard;
pub use geometry::square::Square;
pub use leaper::{Leaper, LeaperError};
pub use map::DistanceMap;
pub use map::small::{FillError, SmallMap};
pub use route::moves::Moves;
pub use route::path::Path;
pub use search::{MemoryTooSmall, Search};

//! The fewest moves that a chess knight needs between two squares: exact on every
//! rectangular board and on the plane, in constant time, without `std`, allocation
//! or panics. Beside it are routes, their number, other pieces and obstacles.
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
//! # Which call
//!
//! | | The knight, on the plane | The knight, on an empty board | Any [`Leaper`], on an empty board | Any leaper, around blocked squares | The same, in the least memory | A chess position |
//! |---|---|---|---|---|---|---|
//! | Start from | | [`Board`], or [`SmallBoard`] in bytes | [`Leaper::map`] | [`Search::map`] | [`SmallMap::fill`] | bitboards |
//! | The distance | [`plane_distance`], [`plane_distance_i64`] | [`Board::distance`] | [`Leaper::distance`], [`Leaper::plane_distance`] | [`Search::distance`], [`DistanceMap::distance`] | [`SmallMap::distance`] | [`chess::distance_avoiding`] |
//! | The next move | on [`Board::MAX`] | [`Board::next_move`] | [`DistanceMap::next_move`] | [`DistanceMap::next_move`] | [`SmallMap::next_move`] | [`chess::best_moves`] |
//! | Every best move | on [`Board::MAX`] | [`Board::best_moves`] | [`DistanceMap::best_moves`] | [`DistanceMap::best_moves`] | | [`chess::best_moves`] |
//! | A route | on [`Board::MAX`] | [`Board::path`] | [`DistanceMap::path`] | [`Search::path`], [`DistanceMap::path`] | `next_move` in a loop | `best_moves` in a loop |
//! | How many routes | on [`Board::MAX`] | [`Board::count_paths`] | [`DistanceMap::count_paths`] | [`DistanceMap::count_paths`] | [`SmallMap::count_paths`] | with a [`SmallMap`] |
//! | Many distances | [`plane_distances_pairwise`], [`plane_distances_from`] | [`Board::distances_pairwise`], [`Board::distances_from`] | [`DistanceMap::distance`] | [`Search::distances`] | [`SmallMap::distance`] | [`chess::ring`], or [`chess::DISTANCE`] if it is empty |
//!
//! A leaper jumps `a` squares one way and `b` the other. On a board too cramped for its formula,
//! as a chessboard is for the giraffe, use a [`Search`] or a [`SmallMap`] with nothing blocked.
//!
//! The [`guide`] explains the methods, and covers firmware, C and the `knight` command.
//!
//! # Features
//!
//! None is on by default, and none changes an answer.
//!
//! - `c-api` exports the C interface.
//! - `c-object` also supplies what an object file for a C program needs, and `c-runtime` what
//!   a static or shared library does. Rust programs leave both off: they may define the panic handler.
#![no_std]

#[cfg(test)]
extern crate std;

// Open `solver` first: it holds the whole method. The folders are listed from the lowest
// layer up, and each imports only from those above it in this list.

// Squares, boards, moves, notation and errors.
mod geometry;

// The knight's distance: the generated tables, the reduction and the lookup.
mod solver;

// The knight's routes on an empty board, and their number.
mod route;

// Many distances at once, on vectors.
mod batch;

// Numbered squares and bitboards, for chess engines.
pub mod chess;

// Pieces other than the knight.
mod leaper;

// Blocked squares: searches, and the maps that they leave.
mod map;

// The C interface, with its header and its CMake target. Beside it, `arduino` holds the
// small calls written in C, and `bin` holds the `knight` command.
#[cfg(any(feature = "c-api", test))]
mod ffi;

// The manual.
#[cfg(any(doc, doctest))]
pub mod guide;

pub use batch::{Backend, LengthMismatch, plane_distances_from, plane_distances_pairwise};
pub use geometry::board::Board;
pub use geometry::error::{CountError, DistanceError, OFF_BOARD, UNREACHABLE};
pub use geometry::notation::{Algebraic, ParseSquareError};
pub use geometry::small_board::SmallBoard;
pub use geometry::square::Square;
pub use leaper::{Leaper, LeaperError};
pub use map::DistanceMap;
pub use map::array::WriteError;
pub use map::search::{MemoryTooSmall, Search};
pub use map::small::{FillError, SmallMap};
pub use route::moves::Moves;
pub use route::path::Path;
pub use solver::distance::plane::{plane_distance, plane_distance_i64};

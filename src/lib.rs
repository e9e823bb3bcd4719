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
//! **How many moves?** Ask [`Board::distance`], or on the plane [`plane_distance`]. On an 8-bit
//! processor, [`SmallBoard`] does the same in bytes. For many pairs at once there are
//! [`Board::distances_pairwise`] and [`plane_distances_pairwise`].
//!
//! **Which moves?** [`Board::path`] gives one shortest route, and [`Board::next_move`] a move at a
//! time. [`Board::best_moves`] gives every good move, and [`Board::count_paths`] the number of
//! routes. For the plane, ask [`Board::MAX`].
//!
//! **What if squares are blocked?** [`Search::path`] finds one route. [`Search::map`] makes a
//! [`DistanceMap`], which answers all the questions above from every square. For firmware, a
//! [`SmallPath`] is one route, and a [`SmallMap`] is a map in a byte a square.
//!
//! **What about another piece?** A [`Leaper`] jumps `a` squares one way and `b` the other. Ask
//! [`Leaper::distance`] or [`Leaper::map`]. If they find a large board too cramped for an unusual
//! piece, use a [`Search`].
//!
//! **And in a chess engine?** [`chess`] has the same answers for numbered squares and bitboards.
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

// The one check for what cannot happen.
mod invariant;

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

// Small boards as bits, and a flood from one square to another.
mod bits;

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
pub use map::small::path::SmallPath;
pub use map::small::{FillError, SmallMap};
pub use route::moves::Moves;
pub use route::path::Path;
pub use solver::distance::plane::{plane_distance, plane_distance_i64};

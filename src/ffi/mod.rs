//! The C interface. `knight_distance.h`, beside this file, documents it.
//!
//! # Safety
//!
//! Every function here has one contract. A pointer must be null, or valid for what the header
//! says is done with it. Arrays may overlap only where the header allows that.
//!
//! No function takes a reference, which would promise more than C does: a result may be written
//! over an argument. `pointer` copies the arguments first.
#![expect(unsafe_code, reason = "exported symbols, and pointers from C")]

mod batch;
mod board;
mod code;
mod leaper;
mod map;
mod pointer;
#[cfg(any(feature = "c-object", feature = "c-runtime"))]
mod runtime;
mod small_board;
mod small_map;
mod small_path;
#[cfg(test)]
mod tests;

//! The C interface. `knight_distance.h`, beside this file, documents it.
#![expect(unsafe_code, reason = "exported symbols, and pointers from C")]

mod array;
mod batch;
mod board;
mod leaper;
#[cfg(any(feature = "c-object", feature = "c-runtime"))]
mod runtime;
mod small_board;
mod small_map;
#[cfg(test)]
mod tests;

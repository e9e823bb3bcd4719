//! The C interface. `knight_distance.h`, beside this file, documents it.
#![expect(unsafe_code, reason = "exported symbols, and pointers from C")]

mod board;
#[cfg(feature = "c-runtime")]
mod runtime;
mod small_board;
#[cfg(test)]
mod tests;

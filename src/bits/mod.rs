//! A small board as bits, so that a shift makes one move from many squares at once.
//!
//! A *flood* is a breadth-first search that goes from ring to ring, where a *ring* is the squares
//! at one distance. `ranks` floods a board from one square until it reaches another. It serves
//! `SmallPath`, and a leaper on a board that is too cramped for a formula. `tile` has a board
//! of up to 8 x 8 in one word, which is quicker where the processor has 64 bits.
#![allow(clippy::inline_always, reason = "constant sides and steps must fold")]

pub mod ranks;
pub mod tile;

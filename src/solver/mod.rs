//! The knight's solver: a greedy reduction, then a lookup.
//!
//! `journey` is the whole method, written once for bytes and for 32-bit words, and
//! firmware runs it as it stands. `desktop` gives the same answers without
//! branching on the squares, from two more of the generator's tables.
#![allow(clippy::inline_always, reason = "a call costs as much as the query")]

pub mod arithmetic;
mod check;
pub mod desktop;
pub mod journey;
mod plane;
pub mod reduce;
#[cfg(test)]
mod tests;

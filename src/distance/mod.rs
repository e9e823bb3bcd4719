//! What users call for a distance.
#![allow(clippy::inline_always, reason = "a call costs as much as the query")]

mod board;
pub mod plane;
mod small_board;
#[cfg(test)]
mod tests;

//! What users call for a distance.

mod board;
pub mod plane;
mod small_board;
#[cfg(test)]
mod tests;

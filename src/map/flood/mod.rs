//! The floods that make a search's map. Each goes from ring to ring, and leaves a mark on each
//! square that it reaches. `squares` moves one square at a time, and a desktop's `bitboards` many.

#[cfg(desktop)]
pub mod bitboards;
mod entries;
pub mod squares;

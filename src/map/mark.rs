//! The *mark* that a flood leaves on a square. Every map starts with these three.

/// Zero, so that memory which was never filled claims no route.
pub const NO_ROUTE: u8 = 0;
/// A flood need not tell this from [`NO_ROUTE`].
pub const BLOCKED: u8 = 1;
/// A goal that no piece may land on.
pub const BLOCKED_GOAL: u8 = 2;

/// In a search's map, a free goal has this mark, and each move farther adds 1. It has the bit of
/// [`BLOCKED_GOAL`], so a flood in bitboards can give every goal that one first.
pub const GOAL: u32 = 0b11;

//! The generator. Only `build.rs` compiles it, so none of it reaches a user's program.
//!
//! Read it in this order: `placement` lists the journeys of every window, and `search` finds
//! their distances. `checks` tests what the solver assumes about them, `factor` drops what
//! repeats, and `emit` writes the rest as Rust.

pub mod checks;
pub mod desktop;
pub mod emit;
pub mod factor;
pub mod placement;
pub mod print;
pub mod search;

// The library's own files, so that the writer and the reader of a table agree on every index.
#[path = "../table/layout/mod.rs"]
pub mod layout;
#[path = "../../geometry/shape.rs"]
pub mod shape;

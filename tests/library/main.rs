//! The library, used as a dependent uses it. One program, so that it is linked once.

mod board;
mod costs;
mod count;
mod floods;
mod journeys;
mod kept_maps;
mod leaper;
mod maps;
mod notation;
mod obstacles;
mod plane;
mod released;
mod routes;
mod small_board;
mod small_map;
mod small_path;
#[path = "../support/mod.rs"]
mod support;

pub mod moves;
pub mod path;

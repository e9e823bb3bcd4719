mod board;
pub mod chess;
pub mod plane;

//! What the marks on the board show without a search: lines, shapes, blocks and ways to win.

pub mod defence;
pub mod finish;
pub mod large_board;
pub mod lines;
pub mod shape;

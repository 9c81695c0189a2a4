//! The commands that ask the coach: `analyze`, `review` and `puzzle`.

pub mod analyze;
mod first_line;
pub mod puzzle;
pub mod review;
pub mod source;

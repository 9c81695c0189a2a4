//! The commands that ask the coach: `analyze`, `review` and `puzzle`.

pub mod analyze;
pub mod puzzle;
pub mod review;
pub mod source;

//! Positions, values and reviews as lines of text.

pub mod grid;
pub mod review;
pub mod spoken;
#[cfg(test)]
mod tests;
pub mod values;

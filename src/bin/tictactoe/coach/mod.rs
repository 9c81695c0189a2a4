//! Turns analysis into advice. The coach claims only what the analysis has proven.

mod review;
#[cfg(test)]
mod tests;
mod tip;

pub use review::{Review, Step, Verdict};
pub use tip::Advice;

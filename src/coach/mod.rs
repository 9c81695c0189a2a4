//! Turns analysis into advice. The coach claims only what the analysis has proven.

pub mod lines;
mod review;
#[cfg(test)]
mod tests;
mod thinking;
mod tip;

pub use review::{JudgedMove, Review, Verdict};
pub use thinking::{Answer, Job, Task, ThinkOptions};
pub use tip::Advice;

//! Turns analysis into advice. The coach claims only what the analysis has proven.

mod chance;
pub mod lines;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod thinking;
mod tip;
mod values;

pub use chance::Chance;
pub use review::{JudgedMove, Review, Verdict};
pub use thinking::{Answer, Job, Task, ThinkOptions};
pub use tip::Advice;

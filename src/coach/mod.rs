//! Turns analysis into advice, reviews and puzzles. A guess is always given as one.

mod chance;
pub mod commentary;
pub mod lines;
mod puzzle;
mod rating;
mod reason;
mod review;
mod share;
#[cfg(test)]
mod tests;
mod thinking;
mod tip;
mod values;

pub use chance::Chance;
pub use puzzle::{Puzzle, Ruling};
pub use review::{Review, Verdict, mover_after, position_after};
pub use share::TimeShare;
pub use thinking::{Answer, Job, Task, ThinkOptions};
pub use tip::{Advice, Tip};
pub use values::{BEST_SHOWN, Values, Worth};

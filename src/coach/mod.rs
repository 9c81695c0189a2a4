//! The coach turns the engine's analysis into tips, values, reviews and puzzles.
//!
//! Everything that the coach says of a result goes through [`Chance`], which keeps proofs and
//! estimates apart.

mod chance;
pub mod commentary;
mod explain;
mod given_up;
pub mod lines;
mod puzzle;
mod puzzle_search;
mod rating;
mod reason;
mod review;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod thinking;
mod time_share;
mod tip;
mod values;

pub use chance::Chance;
pub use puzzle::{Puzzle, Ruling};
pub use review::{JudgedMove, Ratings, Review, Verdict, mover_after, position_after};
pub use thinking::{Answer, Job, Task, ThinkOptions};
pub use time_share::TimeShare;
pub use tip::{Advice, Tip};
pub use values::{BEST_SHOWN, Values, Worth};

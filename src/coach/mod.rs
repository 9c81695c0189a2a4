//! The coach turns the engine's analysis into tips, values, reviews and puzzles.
//!
//! Everything that the coach says of a result goes through [`Chance`], which keeps proofs and
//! estimates apart.

mod chance;
pub mod commentary;
mod defence;
mod explain;
mod finish;
mod given_up;
pub mod lines;
mod puzzle;
mod puzzle_search;
mod rating;
mod reason;
mod review;
mod shape;
mod term;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod thinking;
mod time_share;
mod tip;
mod turning_point;
mod values;

pub use chance::Chance;
pub use finish::Finish;
pub use puzzle::{Puzzle, Ruling};
pub use review::{JudgedMove, Ratings, Review, Verdict, mover_after, position_after};
pub use term::{Glossary, Term};
pub use thinking::{Answer, Job, Task, ThinkOptions};
pub use time_share::TimeShare;
pub use tip::{Advice, Tip};
pub use turning_point::TurningPoint;
pub use values::{BEST_SHOWN, Values, Worth};

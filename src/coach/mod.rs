//! The coach turns the engine's analysis into tips, values, reviews, puzzles and lessons.
//!
//! Everything that the coach says of a result goes through [`Chance`], which keeps proofs and
//! estimates apart.

mod best_lines;
mod chance;
mod exercise;
mod lessons;
mod mistakes;
mod progress;
mod puzzle;
mod review;
mod tactics;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod thinking;
mod time_share;
mod tips;
mod values;

pub use best_lines::{BestLines, Effort};
pub use chance::Chance;
pub use exercise::{Exercise, Feedback, Standing};
pub use lessons::{Course, Lesson};
pub use mistakes::{MistakeKind, Mistakes};
pub use progress::{History, Progress, Suggestion, Topic};
pub use puzzle::daily::Struggle;
pub use puzzle::{Puzzle, Ruling};
pub use review::commentary;
pub use review::turning_point::TurningPoint;
pub use review::weak_move::WeakMove;
pub use review::{Evaluations, JudgedMove, Review, Verdict};
pub use tactics::finish::Finish;
pub use tactics::lines;
pub use thinking::{Answer, Job, MAX_THREADS, Task, ThinkOptions, random_seed};
pub use time_share::TimeShare;
pub use tips::advice::Advice;
pub use tips::hint::Hint;
pub use tips::listener::Listener;
pub use tips::term::{Glossary, Term};
pub use tips::tip::Tip;
pub use values::{BEST_SHOWN, MoveValue, Values};

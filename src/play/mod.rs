//! Players, their games and the score. Nothing here knows of screens or files.

mod seat;
mod series;
mod settings;
mod small_board;
mod stats;
#[cfg(test)]
mod tests;

pub use seat::{Opponent, Score, Seat};
pub use series::{GameRecord, Progress, Proposal, Refusal, Request, Series};
pub use settings::{PlayAs, Setting, Settings};
pub use small_board::SmallBoard;
pub use stats::Stats;

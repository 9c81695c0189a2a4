//! Plain mode is the game as prompts and lines, for screen readers and pipes.

mod dialogue;
pub mod game;
pub mod output;
pub mod puzzle;

pub use output::grid::grid;

use super::failure::Failure;
use crate::play::Refusal;

/// How a position is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The board is drawn in ASCII.
    Grid,
    /// The marks are listed in words, for a screen reader.
    Spoken,
}

/// The table refuses a request that plain mode makes for itself only if something is broken.
impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.to_string())
    }
}

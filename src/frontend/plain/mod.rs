//! Plain mode is the game as prompts and lines, for screen readers and pipes.

mod bot;
mod console;
mod cpu;
mod dialogue;
pub mod game;
mod grid;
mod heartbeat;
mod input;
mod ladder_game;
mod opening;
pub mod puzzle;
pub mod review;
mod spoken;
#[cfg(test)]
mod tests;
mod values;

pub use grid::grid;

use super::failure::Failure;
use crate::play::Refusal;

/// How a position is given to the player.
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

//! Plain mode is the game as prompts and lines, for screen readers and pipes.

mod console;
mod dialogue;
pub mod game;
mod grid;
pub mod puzzle;
pub mod review;
mod spoken;
mod values;

pub use grid::grid;

/// How a position is given to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The board is drawn in ASCII.
    Grid,
    /// The marks are listed in words, for a screen reader.
    Spoken,
}

//! The JSON of `puzzle`.

use serde::Serialize;

use super::names_of;
use crate::coach::Puzzle;

/// The answer of `puzzle`.
#[derive(Serialize)]
pub struct PuzzleReport {
    board: String,
    moves: Vec<String>,
    wins_in: u16,
    solutions: Vec<String>,
}

impl PuzzleReport {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle.game.rules().to_string(),
            moves: names_of(puzzle.game.moves()),
            wins_in: puzzle.wins_in,
            solutions: names_of(&puzzle.solutions),
        }
    }
}

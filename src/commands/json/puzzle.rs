//! The JSON of `puzzle`.

use chrono::NaiveDate;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

impl PuzzleReport {
    /// `day` is given for a day's puzzle.
    pub fn new(puzzle: &Puzzle, day: Option<NaiveDate>) -> Self {
        Self {
            board: puzzle.game.rules().to_string(),
            moves: names_of(puzzle.game.moves()),
            wins_in: puzzle.wins_in,
            solutions: names_of(&puzzle.solutions),
            date: day.map(|day| day.to_string()),
        }
    }
}

//! The first step of help in a puzzle or a lesson, which does not give the move away.

use tictactoe::{Game, Square};

use super::tip::Tip;
use crate::text::words::Wording;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    /// What to look for, or where. It is a sentence that names no square.
    pub idea: Wording,
    /// The squares to highlight, if the idea is about a part of the board.
    pub region: Vec<Square>,
}

impl Hint {
    /// Returns a hint that leads to the move of a tip.
    pub fn towards(tip: &Tip, game: &Game) -> Self {
        let row = tip.square.row();
        let region = game.rules().squares().filter(|square| square.row() == row).collect();
        Self { idea: Wording::same(format!("Look at row {}", row + 1)), region }
    }
}

//! The games that Continue brings back.

use tictactoe::Rules;

use crate::play::{GameId, SavedGame};

#[derive(Debug)]
pub struct UnfinishedGames {
    /// The latest comes first.
    pub games: Vec<SavedGame>,
}

impl UnfinishedGames {
    /// Returns a board's games in which a person has played, the latest first. There is more than
    /// one only if they were begun side by side, in two running instances of the program.
    pub fn on(&self, rules: Rules) -> Vec<&SavedGame> {
        let is_on_board = |saved: &&SavedGame| saved.record.game.rules() == rules;
        self.games.iter().filter(is_on_board).filter(|saved| saved.record.is_begun()).collect()
    }

    /// Whether a new game on this board would resign a ladder game.
    pub fn have_a_rung_at_stake_on(&self, rules: Rules) -> bool {
        self.games.iter().any(|saved| saved.has_a_rung_at_stake_on(rules))
    }

    /// Returns whether there was such a game.
    pub fn remove(&mut self, id: GameId) -> bool {
        self.games.extract_if(.., |saved| saved.id == id).count() > 0
    }
}

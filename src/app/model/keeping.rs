//! What becomes of a game: a finished one is counted, and an unfinished one is kept for Continue.

use tictactoe::Rules;

use crate::app::{Effect, Model};
use crate::play::{Climb, GameId, GameRecord, SavedGame};

impl Model {
    /// Returns a board's unfinished games in which a person has played, the latest first. There is
    /// more than one only if they were begun side by side, in two running copies.
    pub fn unfinished_on(&self, rules: Rules) -> Vec<&SavedGame> {
        let is_on_board = |kept: &&SavedGame| kept.record.game.rules() == rules;
        self.unfinished.iter().filter(is_on_board).filter(|kept| kept.record.is_begun()).collect()
    }

    /// Lets Continue offer a game that no person has played in yet, unless it has a better one.
    pub fn offer_untouched_game(&mut self) {
        let has_a_begun_game = self.unfinished.iter().any(|kept| kept.record.is_begun());
        if !has_a_begun_game && !self.is_watching() && !self.series.record.is_over() {
            self.unfinished = vec![self.game_on_table()];
        }
    }

    pub fn game_on_table(&self) -> SavedGame {
        SavedGame { id: self.game_id, record: self.series.record.clone() }
    }

    pub fn add_to_record(&mut self) {
        if self.is_watching() {
            return;
        }
        let record = self.series.record.as_seen_by(self.person());
        self.climb = self.count(SavedGame { id: self.game_id, record });
        // If the ending is undone, what follows is saved as another game, which has not counted.
        self.game_id = GameId::random();
    }

    /// Counts a finished game, and returns what it has done to the player's rung.
    pub fn count(&mut self, SavedGame { id, record }: SavedGame) -> Option<Climb> {
        self.stats.count(&record);
        let climb = self.ladder.count(&record);
        let was_saved = self.remove_unfinished(id);
        self.effects.push(Effect::Record(record, was_saved.then_some(id)));
        climb
    }

    /// Keeps the game on the table for Continue or, if it is over, forgets it. A game's first mark
    /// makes it replace its board's earlier ones.
    pub fn save_game(&mut self, before: &GameRecord) {
        let game = self.game_on_table();
        // A new game that is resigned untouched must not cost its board the game that is kept.
        let is_resigned_untouched = game.record.decision.is_some() && !before.is_begun();
        if self.is_watching() || !game.record.is_begun() || is_resigned_untouched {
            return;
        }

        let rules = game.record.game.rules();
        let mut replaced = Vec::new();
        if !before.is_begun() {
            replaced.extend(self.unfinished_on(rules).into_iter().cloned());
        }
        self.unfinished.retain(|kept| kept.record.is_begun());
        for earlier in replaced {
            self.give_up(earlier);
        }

        if game.record.is_over() {
            self.forget_game(game.id);
        } else {
            self.keep(game);
        }
    }

    pub fn keep(&mut self, game: SavedGame) {
        self.remove_unfinished(game.id);
        self.unfinished.insert(0, game.clone());
        self.effects.push(Effect::SaveGame(game));
    }

    pub fn forget_game(&mut self, id: GameId) {
        if self.remove_unfinished(id) {
            self.effects.push(Effect::ForgetGame(id));
        }
    }

    /// Returns whether there was such a game.
    pub fn remove_unfinished(&mut self, id: GameId) -> bool {
        self.unfinished.extract_if(.., |kept| kept.id == id).count() > 0
    }
}

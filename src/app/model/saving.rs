//! Records a finished game, and saves an unfinished one for Continue.

use crate::app::{Effect, Model};
use crate::play::{Cause, Climb, Decision, GameId, GameKind, GameRecord, SavedGame};
use crate::text::words::about_climb;

impl Model {
    /// Lets Continue offer a game in which only the CPU has moved, unless it has a better one. A
    /// game with no mark is not worth continuing.
    pub fn offer_untouched_game(&mut self) {
        let has_a_begun_game = self.unfinished.games.iter().any(|saved| saved.record.is_begun());
        if has_a_begun_game || self.table.is_watching() || self.table.series.record.is_over() {
            return;
        }
        self.unfinished.games.clear();
        if !self.table.series.game().moves().is_empty() {
            self.unfinished.games.push(self.table.game_to_save());
        }
    }

    pub fn add_to_record(&mut self, record: GameRecord) {
        self.table.climb = self.record_finished_game(SavedGame { id: self.table.game_id, record });
        // If the ending is undone, what follows is saved as another game, which has not counted.
        self.table.game_id = GameId::random();
    }

    /// Records a finished game, and returns what it has done to the player's rung.
    pub fn record_finished_game(&mut self, SavedGame { id, record }: SavedGame) -> Option<Climb> {
        self.progress.stats.count(&record);
        let climb = self.progress.ladder.count(&record);
        let was_saved = self.unfinished.remove(id);
        self.effects.push(Effect::Record(record, was_saved.then_some(id)));
        climb
    }

    /// Saves the game on the table for Continue or, if it is over, deletes its saved copy. A game's
    /// first mark makes it replace its board's earlier ones.
    pub fn save_game(&mut self, before: &GameRecord) {
        let game = self.table.game_to_save();
        // Resigning a new game before any move must not delete the board's saved game.
        let is_resigned_untouched = game.record.decision.is_some() && !before.is_begun();
        if self.table.is_watching() || !game.record.is_begun() || is_resigned_untouched {
            return;
        }

        let rules = game.record.game.rules();
        let mut replaced = Vec::new();
        if !before.is_begun() {
            replaced.extend(self.unfinished.on(rules).into_iter().cloned());
        }
        self.unfinished.games.retain(|saved| saved.record.is_begun());
        for earlier in replaced {
            self.give_up(earlier);
        }

        if game.record.is_over() {
            self.forget_game(game.id);
        } else {
            self.save_unfinished_game(game);
        }
    }

    /// Deletes a saved game that is being replaced. A ladder game is recorded as a loss, and the
    /// player is told so.
    pub fn give_up(&mut self, SavedGame { id, mut record }: SavedGame) {
        if !record.has_a_rung_at_stake() {
            return self.forget_game(id);
        }
        record.decision = Some(Decision::lost_by(record.first_mark, Cause::Resignation));
        record.kind = GameKind::Settled;
        if let Some(climb) = self.record_finished_game(SavedGame { id, record: record.clone() }) {
            let climb = about_climb(climb, &record).long;
            self.notices.push_back(format!("{climb}: you resigned the last game"));
        }
    }

    pub fn save_unfinished_game(&mut self, game: SavedGame) {
        self.unfinished.remove(game.id);
        self.unfinished.games.insert(0, game.clone());
        self.effects.push(Effect::SaveGame(game));
    }

    pub fn forget_game(&mut self, id: GameId) {
        if self.unfinished.remove(id) {
            self.effects.push(Effect::ForgetGame(id));
        }
    }
}

//! What becomes of a game: a finished one is counted, and an unfinished one is kept for Continue.

use tictactoe::Rules;

use super::{Effect, Model};
use crate::play::{Climb, GameRecord};

impl Model {
    /// Returns a board's unfinished game, if a person has played in it.
    pub(super) fn unfinished_on(&self, rules: Rules) -> Option<&GameRecord> {
        self.unfinished.iter().find(|kept| kept.is_begun() && kept.game.rules() == rules)
    }

    /// Lets Continue offer a game that no person has played in yet, unless it has a better one.
    pub(super) fn offer_untouched_game(&mut self) {
        let has_a_begun_game = self.unfinished.iter().any(GameRecord::is_begun);
        if !has_a_begun_game && !self.is_watching() && !self.series.record.is_over() {
            self.unfinished = vec![self.series.record.clone()];
        }
    }

    pub(super) fn add_to_record(&mut self) {
        if self.is_watching() {
            return;
        }
        let record = self.series.record.as_seen_by(self.person());
        self.climb = self.count(record);
    }

    /// Counts a finished game, and returns what it has done to the player's rung.
    pub(super) fn count(&mut self, record: GameRecord) -> Option<Climb> {
        self.stats.count(&record);
        let climb = self.ladder.count(&record);
        self.effects.push(Effect::Record(record));
        climb
    }

    /// Makes the game on the table its board's unfinished game or, if it is over, clears that.
    pub(super) fn save_game(&mut self, before: &GameRecord) {
        let record = &self.series.record;
        // A new game that is resigned untouched must not cost its board the game that is kept.
        let is_resigned_untouched = record.decision.is_some() && !before.is_begun();
        if self.is_watching() || !record.is_begun() || is_resigned_untouched {
            return;
        }
        if !before.is_begun()
            && let Some(replaced) = self.unfinished_on(record.game.rules())
            && replaced.has_a_rung_at_stake()
        {
            self.resign_on_the_ladder(replaced.clone());
        }

        let record = &self.series.record;
        self.unfinished.retain(GameRecord::is_begun);
        if record.is_over() {
            self.forget_game();
        } else {
            record.put_first_in(&mut self.unfinished);
            self.effects.push(Effect::SaveGame(record.clone()));
        }
    }

    pub(super) fn forget_game(&mut self) {
        let rules = self.series.game().rules();
        self.unfinished.retain(|kept| kept.game.rules() != rules);
        self.effects.push(Effect::ForgetGame(rules));
    }
}

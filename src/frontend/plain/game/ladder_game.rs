//! Keeps a ladder game from one run of plain mode to the next, so that a losing game cannot be
//! escaped by closing the terminal.

use crate::play::{GameId, GameRecord, PlayAs, SavedGame, Series};
use crate::store::Store;
use crate::text::endings::about_game_elsewhere;

/// Tracks the saved copy of the game on the table. Only a game with a rung at stake is saved.
#[derive(Default)]
pub struct LadderGame {
    id: Option<GameId>,
}

impl LadderGame {
    /// Puts the board's unfinished ladder game on the table, in place of a new ladder game. Returns
    /// whether there was one.
    pub fn resume(&mut self, series: &mut Series, play_as: PlayAs, store: &mut Store) -> bool {
        if !series.record.is_on_the_ladder() {
            return false;
        }
        let rules = series.game().rules();
        let is_to_resume = |game: &SavedGame| game.has_a_rung_at_stake_on(rules);
        let Some(game) = store.saved_games().into_iter().find(is_to_resume) else {
            return false;
        };
        self.id = Some(game.id);
        *series = series.resumed(game.record, play_as);
        true
    }

    /// Returns why the game cannot go on here, if another running copy has resumed it.
    pub fn check_is_still_here(&self, store: &mut Store) -> Result<(), &'static str> {
        let changes = store.changes_elsewhere();
        let own_change = changes.iter().find(|(id, _)| Some(*id) == self.id);
        match own_change.and_then(|(_, change)| about_game_elsewhere(change)) {
            Some(cause) => Err(cause),
            None => Ok(()),
        }
    }

    /// Saves a game that has a rung at stake, or deletes its saved copy if it no longer has.
    pub fn save(&mut self, record: &GameRecord, store: &mut Store) {
        if record.has_a_rung_at_stake() {
            let id = *self.id.get_or_insert_with(GameId::random);
            store.save_game(SavedGame { id, record: record.clone() });
        } else if let Some(id) = self.id.take() {
            store.forget_game(id);
        }
    }

    /// Records a game that has ended, and deletes its saved copy, if any.
    pub fn finish(&mut self, record: &GameRecord, store: &mut Store) {
        store.add_to_record(record, self.id.take());
    }
}

//! Saves and forgets unfinished games, in a file that several running instances may share.
//!
//! Each game names the instance that saved it last. An instance changes a game only if it is that
//! one, or if the game is unchanged since it last saw it. So an instance that was left open, as
//! behind a frozen SSH link, never undoes what has been played since.

use crate::play::{Elsewhere, GameId, SavedGame};
use crate::store::files::games::{StoredGame, UnfinishedGames};
use crate::store::syntax::document::{Document, current_bytes};
use crate::store::{Format, RecordFile, Store, try_read};

impl Store {
    /// Loads the unfinished games, the latest first.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let UnfinishedGames(stored_games) = self.load_document().unwrap_or_default();
        self.known.games = stored_games.clone();

        let mut games = Vec::new();
        let recorded = if stored_games.is_empty() { Vec::new() } else { self.recorded_ids() };
        for StoredGame { game, saved_by } in stored_games {
            // A kill or a full disk can come between recording a game and forgetting it.
            if saved_by.is_some() && recorded.contains(&game.id) {
                self.forget_game(game.id);
            } else {
                games.push(game);
            }
        }
        games
    }

    /// Saves a game, which from now on is this instance's to play.
    pub fn save_game(&mut self, game: SavedGame) {
        let id = game.id;
        let is_earlier_version = self.known.take(id);
        let latest = StoredGame { game, saved_by: Some(self.known.instance) };
        self.known.games.push(latest.clone());
        self.known.compared_bytes = None;

        self.change_document(move |UnfinishedGames(games)| {
            games.retain(|stored| !is_earlier_version(stored));
            let has_gone_on_elsewhere = games.iter().any(|stored| stored.game.id == id);
            if !has_gone_on_elsewhere {
                games.insert(0, latest.clone());
            }
        });
    }

    /// Removes a game, unless another instance has continued it.
    pub fn forget_game(&mut self, id: GameId) {
        let is_the_game = self.known.take(id);
        self.change_document(move |UnfinishedGames(games)| {
            games.retain(|stored| !is_the_game(stored))
        });
    }

    /// Returns what other instances have done, since the last call, to the games that this one
    /// knows. A front end calls this before it saves or counts any game.
    pub fn changes_elsewhere(&mut self) -> Vec<(GameId, Elsewhere)> {
        let Some(stored_games) = self.stored_games_if_changed() else {
            return Vec::new();
        };
        let mut changes = Vec::new();
        for known in std::mem::take(&mut self.known.games) {
            let id = known.game.id;
            let Some(stored) = stored_games.iter().find(|stored| stored.game.id == id) else {
                let has_ended = self.recorded_ids().contains(&id);
                changes.push((id, if has_ended { Elsewhere::Ended } else { Elsewhere::Discarded }));
                continue;
            };
            if stored.saved_by != Some(self.known.instance) && *stored != known {
                changes.push((id, Elsewhere::Continued(Box::new(stored.game.record.clone()))));
            }
            self.known.games.push(stored.clone());
        }
        changes
    }

    /// Returns `None` if there is nothing to compare. An error is left for the next save to report.
    fn stored_games_if_changed(&mut self) -> Option<Vec<StoredGame>> {
        let is_behind = self.queued_writes.contains_key(&Format::GAME.file_name());
        if self.known.games.is_empty() || is_behind {
            return None;
        }
        let bytes = current_bytes(self.folder()?, Format::GAME).ok()?;
        if self.known.compared_bytes.as_ref() == Some(&bytes) {
            return None;
        }
        let bytes = self.known.compared_bytes.insert(bytes);
        let UnfinishedGames(games) = Document::parse(bytes).ok()?.content;
        Some(games)
    }

    /// Returns the ids of the latest games in the record.
    fn recorded_ids(&self) -> Vec<GameId> {
        let open = |folder| try_read(folder, &Format::RECORD.file_name(), RecordFile::open).ok()?;
        let record_file = self.folder().and_then(open);
        record_file.and_then(|record_file| record_file.latest_ids().ok()).unwrap_or_default()
    }
}

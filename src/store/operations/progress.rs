//! Loads and updates the player's progress on the ladder and with puzzles.

use tictactoe::Rules;

use super::history::GameHistory;
use crate::play::{Fingerprint, GameRecord, Ladder, Practice, PracticeScope};
use crate::store::files::puzzles::PuzzleBoards;
use crate::store::syntax::document::Document;
use crate::store::{Folder, Format, Store, StoreError, try_read};

/// Reads the ladder, and changes nothing even if its file is damaged.
pub fn read_ladder(folder: &Folder) -> Result<Ladder, StoreError> {
    if let Some(document) = Document::unsynced(folder) {
        return Ok(document.content);
    }
    let document = try_read(folder, &Format::LADDER.file_name(), Document::<Ladder>::read)?;
    Ok(document.unwrap_or_default().content)
}

impl Store {
    pub fn ladder(&mut self) -> Ladder {
        self.load_document().unwrap_or_default()
    }

    /// Moves the player on the stored ladder, if this finished game was played on it.
    pub fn climb(&mut self, record: &GameRecord) {
        if record.is_on_the_ladder() {
            let record = record.clone();
            self.change_document(move |ladder: &mut Ladder| {
                ladder.count(&record);
            });
        }
    }

    /// Returns a function that gathers the player's practice on a board. The function reads the
    /// record, which may be long, so it can be called on another thread.
    pub fn practice(
        &mut self,
        rules: Rules,
        practice_scope: PracticeScope,
    ) -> impl FnOnce() -> Practice + use<> {
        let this_run = self.puzzles_this_run.progress_on(rules);
        let progress = match practice_scope {
            PracticeScope::Everything => match self.load_document::<PuzzleBoards>() {
                Some(stored) => stored.progress_on(rules),
                None => this_run,
            },
            PracticeScope::ThisRun => {
                let mut progress = Practice::typical(rules).progress;
                progress.solved += this_run.solved;
                progress
            }
        };
        let past_games = match practice_scope {
            PracticeScope::Everything => self.past_games(),
            PracticeScope::ThisRun => GameHistory::InMemory(Vec::new()),
        };
        move || Practice { rules, progress, games: past_games.latest_on(rules, Practice::GAMES) }
    }

    /// Counts a solved puzzle. `missed` is its position, if it came from the player's own game.
    pub fn count_puzzle(&mut self, rules: Rules, missed: Option<Fingerprint>) {
        self.puzzles_this_run.count(rules, missed);
        self.change_document(move |stored: &mut PuzzleBoards| stored.count(rules, missed));
    }
}

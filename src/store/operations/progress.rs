//! Loads and updates the player's progress on the ladder and with puzzles.

use std::io;

use tictactoe::Rules;

use super::history::GameHistory;
use crate::coach::{Course, History};
use crate::play::{Achievement, GameRecord, Ladder, Practice, PracticeScope, PuzzleProgress};
use crate::store::files::puzzles::PuzzleBoards;
use crate::store::syntax::document::{Content, Document};
use crate::store::{Backend, Folder, Store, StoreError, try_read};
use crate::text::time::today;

/// Reads the ladder, and changes nothing even if its file is damaged.
pub fn read_ladder(folder: &Folder) -> Result<Ladder, StoreError> {
    read_content(folder)
}

/// Reads the progress with puzzles and lessons in the same way.
pub fn read_puzzles(folder: &Folder) -> Result<PuzzleBoards, StoreError> {
    read_content(folder)
}

fn read_content<T: Content>(folder: &Folder) -> Result<T, StoreError> {
    if let Some(document) = Document::unsynced(folder) {
        return Ok(document.content);
    }
    let document = try_read(folder, &T::FORMAT.file_name(), Document::<T>::read)?;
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
        let progress = match practice_scope {
            PracticeScope::Everything => self.puzzle_progress(rules),
            PracticeScope::ThisRun => {
                let mut progress = Practice::typical(rules).progress;
                progress.solved += self.puzzles_this_run.progress_on(rules).solved;
                progress
            }
        };
        let past_games = match practice_scope {
            PracticeScope::Everything => self.past_games(),
            PracticeScope::ThisRun => GameHistory::InMemory(Vec::new()),
        };
        move || {
            // If the record cannot be read, there are still new puzzles to set.
            let games = past_games.latest_on(rules, Practice::GAMES).unwrap_or_default();
            Practice { rules, progress, games }
        }
    }

    /// Returns a function that gathers the player's history on a board. It too reads the record.
    pub fn history(&mut self, rules: Rules) -> impl FnOnce() -> io::Result<History> + use<> {
        let puzzles = self.puzzle_progress(rules);
        let lessons = self.puzzle_progress(Course::for_board(rules).rules);
        let past_games = self.past_games();
        move || {
            let games = past_games.latest_on(rules, History::GAMES)?;
            Ok(History { rules, games, puzzles, lessons, today: today() })
        }
    }

    pub fn puzzle_progress(&mut self, rules: Rules) -> PuzzleProgress {
        match self.load_document::<PuzzleBoards>() {
            Some(stored) => stored.progress_on(rules),
            None => self.puzzles_this_run.progress_on(rules),
        }
    }

    pub fn achieve(&mut self, rules: Rules, achievement: Achievement) {
        self.puzzles_this_run.count(rules, achievement);
        self.change_document(move |stored: &mut PuzzleBoards| stored.count(rules, achievement));
    }

    /// Returns whether to offer the lessons of a board, which is so only once. Where nothing is
    /// saved, they would be offered in every run, and so never are.
    pub fn take_offer_of_lessons(&mut self, rules: Rules) -> bool {
        if matches!(self.backend, Backend::Off | Backend::NoHomeFolder) {
            return false;
        }
        let progress = self.puzzle_progress(rules);
        if progress.was_offered_lessons || !progress.lessons.is_empty() {
            return false;
        }
        // Only the latest page is read, because a long record would delay the game.
        let latest_games = self.past_games().page(None).unwrap_or_default().games;
        if latest_games.iter().any(|record| record.game.rules() == rules) {
            return false;
        }
        self.achieve(rules, Achievement::FirstGame);
        true
    }
}

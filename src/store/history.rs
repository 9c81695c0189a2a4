//! The player's finished games. They go into the record on disk or, where there is none, are
//! remembered for as long as the [`Store`] lasts.

use std::io;

use tictactoe::Rules;

use super::{Format, Journal, Store, StoredFile, journal};
use crate::play::{Bookmark, GameRecord, Page};
use crate::text::time::now;

const MOST_GAMES_IN_MEMORY: usize = 50;

/// The finished games as they were at one moment. They can be read later, and on any thread.
pub enum PastGames {
    OnDisk(Journal),
    /// The newest game comes first.
    InMemory(Vec<GameRecord>),
}

impl PastGames {
    /// Returns the games just before a bookmark or, given none, the latest games.
    pub fn page(&self, end: Option<Bookmark>) -> io::Result<Page> {
        match self {
            Self::OnDisk(journal) => journal.page(end),
            Self::InMemory(games) => Ok(Page { games: games.clone(), ..Page::default() }),
        }
    }

    /// Returns the latest games on one board. If the record cannot be read, there are fewer.
    pub(super) fn latest_on(&self, rules: Rules, most: usize) -> Vec<GameRecord> {
        let mut games = Vec::new();
        let mut end = None;
        while let Ok(page) = self.page(end) {
            games.extend(page.games.into_iter().filter(|record| record.game.rules() == rules));
            end = page.older;
            if end.is_none() || games.len() >= most {
                break;
            }
        }
        games.truncate(most);
        games
    }
}

impl Store {
    /// Opens the record, if there is one that can be used.
    pub fn journal(&mut self) -> Option<Journal> {
        self.load(&record_file())
    }

    pub fn past_games(&mut self) -> PastGames {
        match self.journal() {
            Some(journal) => PastGames::OnDisk(journal),
            None => PastGames::InMemory(self.games_this_run.clone()),
        }
    }

    /// Adds a game that has just ended, and moves the player on the ladder if it was played there.
    pub fn add_to_record(&mut self, record: &GameRecord) {
        let record = GameRecord { time: Some(now()), ..record.clone() };
        let file = record_file();
        self.write(&file.name, |store, locked| {
            let existing = store.read_or_set_aside(locked, &file)?;
            journal::append(locked, existing, &record)
        });
        self.climb(&record);
        self.games_this_run.insert(0, record);
        self.games_this_run.truncate(MOST_GAMES_IN_MEMORY);
    }
}

fn record_file() -> StoredFile<Journal> {
    StoredFile::new(Format::RECORD.file_name(), Journal::open)
}

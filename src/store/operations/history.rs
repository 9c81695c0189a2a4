//! The player's finished games. They go into the record on disk or into a club's database. Where
//! there is neither, they are remembered for as long as the [`Store`] lasts.

use std::io;
use std::sync::Arc;

use tictactoe::Rules;

use crate::club::MemberId;
use crate::play::{GameId, GameRecord, Page, PageCursor, Stats};
use crate::store::disk::unsynced::SyncJob;
use crate::store::files::record;
use crate::store::files::record::line;
use crate::store::member_store::MemberStore;
use crate::store::{Archive, Backend, Format, RecordFile, Store, StoredFile};
use crate::text::time::now;
use crate::text::words::capitalized;

const MOST_GAMES_IN_MEMORY: usize = 50;

/// The finished games as they were at one moment. They can be read later, and on any thread.
pub enum GameHistory {
    OnDisk(RecordFile),
    AtClub(Arc<dyn Archive>, MemberId),
    /// The newest game comes first.
    InMemory(Vec<GameRecord>),
}

impl GameHistory {
    /// Returns the games just before the cursor `end` or, given none, the latest games.
    pub fn page(&self, end: Option<PageCursor>) -> io::Result<Page> {
        match self {
            Self::OnDisk(record_file) => record_file.page(end),
            Self::AtClub(archive, member) => archive.games_of(*member, end),
            Self::InMemory(games) => Ok(Page { games: games.clone(), ..Page::default() }),
        }
    }

    /// Counts every game. A notice is returned too, if the record holds something that is no game.
    pub fn count_games(self) -> io::Result<(Stats, Option<String>)> {
        if let Self::OnDisk(record_file) = self {
            let (stats, skipped) = record_file.count_games()?;
            let notice = capitalized(skipped.report(Format::RECORD.file_name()));
            return Ok((stats, skipped.has_foreign_data.then_some(notice)));
        }
        let mut stats = Stats::default();
        let mut end = None;
        loop {
            let page = self.page(end)?;
            let mut earlier = Stats::default();
            for record in page.games.iter().rev() {
                earlier.count(record);
            }
            stats.add_earlier(earlier);
            end = page.older;
            if end.is_none() {
                return Ok((stats, None));
            }
        }
    }

    /// Returns up to `most` of the latest games on one board, the newest first.
    pub fn latest_on(&self, rules: Rules, most: usize) -> io::Result<Vec<GameRecord>> {
        match self {
            Self::OnDisk(record_file) => record_file.latest_on(rules, most),
            Self::AtClub(archive, member) => archive.latest_on(*member, rules, most),
            Self::InMemory(games) => {
                let on_board = games.iter().filter(|record| record.game.rules() == rules);
                Ok(on_board.take(most).cloned().collect())
            }
        }
    }
}

impl Store {
    /// Opens the record, if there is one that can be used.
    pub fn record_file(&mut self) -> Option<RecordFile> {
        self.load(&record_file())
    }

    pub fn past_games(&mut self) -> GameHistory {
        self.stored_games().unwrap_or_else(|| GameHistory::InMemory(self.games_this_run.clone()))
    }

    /// Returns the games that outlast this run, if any do.
    pub fn stored_games(&mut self) -> Option<GameHistory> {
        if let Backend::Club(MemberStore { archive, member: Some(member), .. }) = &self.backend {
            return Some(GameHistory::AtClub(archive.clone(), *member));
        }
        self.record_file().map(GameHistory::OnDisk)
    }

    /// Adds a game that has just ended, and moves the player on the ladder if it was played there.
    /// If the game was saved, it is forgotten, and its `id` tells other instances that it has
    /// counted.
    pub fn add_to_record(&mut self, record: &GameRecord, id: Option<GameId>) {
        let record = GameRecord { time: Some(now()), ..record.clone() };
        let line = line::write(&record, id);
        self.write(Format::RECORD.file_name(), move |store, locked| {
            let existing = store.read_or_set_aside(locked, &record_file())?;
            record::append(locked, existing, &line)?;
            store.sync_in_background(SyncJob::Record);
            Ok(())
        });
        if let Backend::Club(member_store) = &self.backend {
            member_store.add_game(&record);
        }
        self.climb(&record);
        if let Some(id) = id {
            self.forget_game(id);
        }
        self.games_this_run.insert(0, record);
        self.games_this_run.truncate(MOST_GAMES_IN_MEMORY);
    }
}

fn record_file() -> StoredFile<RecordFile> {
    StoredFile::new(Format::RECORD.file_name(), RecordFile::open)
}

//! What is kept on disk. No error in a player's files stops a game: each becomes a notice, which is
//! shown once.
//!
//! This file has the [`Store`] itself: how it reads a file, and what it does with a damaged one.
//! Its other methods are in [`operations`]. Below those, [`files`] has each file's format,
//! [`syntax`] what the formats share, and [`disk`] the locking and syncing. A server keeps its club
//! in `database` instead.

#[cfg(feature = "ssh")]
mod database;
mod disk;
mod files;
mod known_games;
mod member_store;
mod operations;
mod syntax;
#[cfg(test)]
mod tests;
mod write_queue;

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::{io, mem};

#[cfg(feature = "ssh")]
pub use database::{
    BackupError, DATABASE_FILE, Database, ListedMember, MemberChange, MemberError, OrderNumber,
    SERVER_LOCK,
};
pub use disk::folder::Folder;
pub use files::keys::{KEYS_FILE, read_keys_file};
pub use files::puzzles::PuzzleBoards;
pub use files::record::RecordFile;
pub use files::tables::read_old_tables;
pub use member_store::Archive;
pub use operations::progress::{read_ladder, read_puzzles};
pub use syntax::format::{Format, StoreError};

use crate::play::{GameId, GameRecord};
use disk::folder::LockedFolder;
use disk::unsynced::{SyncJob, Syncer};
use files::analysis::AnalysisBoards;
use known_games::KnownGames;
use member_store::MemberStore;
use write_queue::Write;

/// A function that reads one kind of file.
type Reader<T> = fn(File) -> Result<T, StoreError>;

/// A file in the state folder, and how to read it.
struct StoredFile<T> {
    name: String,
    read: Reader<T>,
    /// Returns the text of whatever is still valid in a damaged file.
    salvage: fn(File) -> Option<String>,
}

impl<T> StoredFile<T> {
    /// Describes a file of which nothing can be salvaged.
    fn new(name: String, read: Reader<T>) -> Self {
        Self { name, read, salvage: |_| None }
    }
}

/// Loads and saves one player's settings, games and progress. Several running instances of the
/// program may share one state folder.
#[derive(Default)]
pub struct Store {
    backend: Backend,
    known: KnownGames,
    /// The games finished in this run, the newest first. They stand in for an unusable record.
    games_this_run: Vec<GameRecord>,
    /// The puzzles solved in this run.
    puzzles_this_run: PuzzleBoards,
    /// The analysis boards saved in this run. They stand in for a file that cannot be written.
    studies_this_run: AnalysisBoards,
    /// The writes that have failed or that wait behind one, by their file's name, the oldest first.
    queued_writes: BTreeMap<String, VecDeque<Write>>,
    /// The thread is started by the first save.
    syncer: Option<Syncer>,
    notices: Vec<String>,
    /// The failure to read that the player has been told of.
    reported_read: Option<ReportedError>,
    has_reported_write: bool,
    /// The analysis board that the player has been told is too large to save.
    reported_study: Option<GameId>,
}

/// Where a [`Store`] saves.
#[derive(Default)]
enum Backend {
    /// Nothing is saved, as with `--no-save`.
    #[default]
    Off,
    /// Saving is wanted, but the user has no home folder. The first save reports that.
    NoHomeFolder,
    Folder(Folder),
    /// The player is visiting a club, which saves for its members.
    Club(MemberStore),
}

/// A failure to use a file, kept so that the same one is not reported twice.
#[derive(PartialEq, Eq)]
struct ReportedError {
    name: String,
    cause: String,
}

impl Store {
    /// Returns a store that saves in `folder`, or that reports at its first save that it has none.
    pub fn new(folder: Option<Folder>) -> Self {
        Self::with_backend(folder.map_or(Backend::NoHomeFolder, Backend::Folder))
    }

    /// Returns a store that reads and writes nothing.
    pub fn off() -> Self {
        Self::default()
    }

    fn with_backend(backend: Backend) -> Self {
        let mut store = Self::default();
        store.backend = backend;
        store
    }

    pub fn folder(&self) -> Option<&Folder> {
        match &self.backend {
            Backend::Folder(folder) => Some(folder),
            Backend::Off | Backend::NoHomeFolder | Backend::Club(_) => None,
        }
    }

    /// Adds a notice that is to wait behind any about the player's files.
    pub fn add_notice(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// Returns what the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.notices)
    }

    /// Reads a file. Returns `None` if there is none that can be used.
    fn load<T>(&mut self, file: &StoredFile<T>) -> Option<T> {
        let folder = self.folder()?.clone();
        let loaded = match try_read(&folder, &file.name, file.read) {
            Ok(content) => Ok(content),
            Err(StoreError::Io(error)) => Err(error),
            // The file is read again under the lock, as another instance may be setting it aside.
            Err(_) => folder.lock().and_then(|locked| self.read_or_set_aside(&locked, file)),
        };
        match loaded {
            Ok(content) => content,
            Err(error) => {
                self.report_failed_read(&file.name, &error);
                None
            }
        }
    }

    /// If no thread can be started, the job is left to the next save or the next launch.
    fn sync_in_background(&mut self, job: SyncJob) {
        if self.syncer.is_none() {
            self.syncer = self.folder().cloned().and_then(|folder| Syncer::start(folder).ok());
        }
        if let Some(syncer) = &self.syncer {
            syncer.add(job);
        }
    }

    /// Reads a file. One that is damaged, or is from a newer version, is renamed so that the next
    /// save does not destroy it, and whatever is still valid in it takes its place.
    fn read_or_set_aside<T>(
        &mut self,
        locked: &LockedFolder,
        file: &StoredFile<T>,
    ) -> io::Result<Option<T>> {
        let name = &file.name;
        let error = match try_read(locked.folder, name, file.read) {
            Ok(content) => return Ok(content),
            Err(StoreError::Io(error)) => return Err(error),
            Err(error) => error,
        };

        let aside = locked.set_aside(name)?;
        self.notices.push(match error {
            StoreError::Damaged(cause) => format!("{name} is damaged: kept as {aside} ({cause})"),
            _ => format!("{name} {error}: kept as {aside}"),
        });

        let Some(sound_part) = locked.folder.open(&aside)?.and_then(file.salvage) else {
            return Ok(None);
        };
        locked.folder.replace_durably(name, &sound_part)?;
        Ok(try_read(locked.folder, name, file.read).unwrap_or(None))
    }

    fn report_member_store_error(&mut self, notice: String) {
        if !self.has_reported_write {
            self.has_reported_write = true;
            self.notices.push(notice);
        }
    }

    fn report_failed_read(&mut self, name: &str, error: &io::Error) {
        if self.reported_read.is_none() {
            self.reported_read =
                Some(ReportedError { name: name.into(), cause: error.to_string() });
            self.notices.push(format!("Cannot use {name}: {error}"));
        }
    }

    fn report_failed_write(&mut self, name: &str, error: &io::Error) {
        let failure = ReportedError { name: name.into(), cause: error.to_string() };
        if !self.has_reported_write && self.reported_read != Some(failure) {
            self.has_reported_write = true;
            self.notices.push(format!("Cannot save: {error}"));
        }
    }
}

/// Reads a file, if there is one, and changes nothing.
pub fn try_read<T>(folder: &Folder, name: &str, read: Reader<T>) -> Result<Option<T>, StoreError> {
    folder.open(name)?.map(read).transpose()
}

//! What is kept on disk. No fault here stops a game: each becomes a notice, given once.

mod config;
mod documents;
mod folder;
mod format;
mod journal;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::time::SystemTime;
use std::{io, mem};

pub use config::{KEYS_FILE, read_keys_file};
pub use folder::Folder;
pub use format::{Fault, Format};
pub use journal::Journal;

use crate::play::{GameRecord, Setting, Settings};
use documents::{game_text, read_game, read_settings, settings_text};
use folder::Locked;

type Reader<T> = fn(File) -> Result<T, Fault>;

#[derive(Default)]
pub struct Store {
    folder: Option<Folder>,
    /// Having no folder is then a fault, and not what was asked for.
    is_wanted: bool,
    /// The game as this copy last read or wrote it.
    own_game: Option<GameRecord>,
    notices: Vec<String>,
    has_failed_to_read: bool,
    has_failed_to_write: bool,
}

impl Store {
    pub fn new(folder: Option<Folder>) -> Self {
        Self { folder, is_wanted: true, ..Self::off() }
    }

    /// Reads and writes nothing.
    pub fn off() -> Self {
        Self::default()
    }

    pub fn folder(&self) -> Option<&Folder> {
        self.folder.as_ref()
    }

    pub fn settings(&mut self) -> Settings {
        self.load(Format::SETTINGS, read_settings).unwrap_or_default()
    }

    pub fn unfinished(&mut self) -> Option<GameRecord> {
        self.own_game = self.load(Format::GAME, read_game);
        self.own_game.clone()
    }

    pub fn journal(&mut self) -> Option<Journal> {
        self.load(Format::RECORD, Journal::open)
    }

    // Each file is read before it is written, because another copy, of any version, may have
    // changed it since launch.

    pub fn save_setting(&mut self, setting: Setting) {
        self.write(Format::SETTINGS, |store, locked, name| {
            let stored = store.read_or_set_aside(locked, name, read_settings)?;
            locked.replace(name, &settings_text(stored.unwrap_or_default().with([setting])))
        });
    }

    /// Keeps the game to continue, or that there is none.
    pub fn save_game(&mut self, record: Option<GameRecord>) {
        self.write(Format::GAME, |store, locked, name| {
            let stored = store.read_or_set_aside(locked, name, read_game)?;
            match &record {
                Some(record) => locked.replace(name, &game_text(record))?,
                None if stored.is_some() && stored == store.own_game => locked.remove(name)?,
                None => {}
            }
            store.own_game = record;
            Ok(())
        });
    }

    pub fn add_to_record(&mut self, record: &GameRecord) {
        self.write(Format::RECORD, |store, locked, name| {
            store.read_or_set_aside(locked, name, Journal::open)?;
            journal::append(locked.open_to_append(name)?, record, SystemTime::now())
        });
    }

    /// Reads a file, having first written `text` to it if there was none fit to use. `None` if
    /// nothing can be stored.
    pub fn read_or_create<T>(&mut self, name: &str, read: Reader<T>, text: &str) -> Option<T> {
        let folder = self.folder()?.clone();
        try_read(&folder, name, read).ok().flatten().or_else(|| {
            let locked = folder.lock().ok()?;
            self.read_or_set_aside(&locked, name, read).ok()?.or_else(|| {
                locked.replace(name, text).ok()?;
                try_read(&folder, name, read).ok()?
            })
        })
    }

    /// What the player should be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.notices)
    }

    fn load<T>(&mut self, format: Format, read: Reader<T>) -> Option<T> {
        let folder = self.folder()?.clone();
        let name = format.file_name();
        let loaded = try_read(&folder, &name, read).or_else(|fault| match fault {
            Fault::Io(error) => Err(error),
            _ => self.read_or_set_aside(&folder.lock()?, &name, read),
        });
        loaded.unwrap_or_else(|error| {
            if !mem::replace(&mut self.has_failed_to_read, true) {
                self.notices.push(format!("Cannot use {name}: {error}"));
            }
            None
        })
    }

    fn write(
        &mut self,
        format: Format,
        change: impl FnOnce(&mut Self, &Locked, &str) -> io::Result<()>,
    ) {
        let folder = self.folder.clone().ok_or(io::Error::other("there is no home folder"));
        let outcome = folder.and_then(|folder| change(self, &folder.lock()?, &format.file_name()));
        if let Err(error) = outcome
            && self.is_wanted
            && !mem::replace(&mut self.has_failed_to_write, true)
        {
            self.notices.push(format!("Cannot save: {error}"));
        }
    }

    fn read_or_set_aside<T>(
        &mut self,
        locked: &Locked,
        name: &str,
        read: Reader<T>,
    ) -> io::Result<Option<T>> {
        match try_read(locked.folder, name, read) {
            Ok(content) => Ok(content),
            Err(Fault::Io(error)) => Err(error),
            Err(fault) => {
                let aside = locked.set_aside(name)?;
                self.notices.push(format!("{name} {fault}: kept as {aside}"));
                Ok(None)
            }
        }
    }
}

/// Reads a file, if there is one, and changes nothing.
pub fn try_read<T>(folder: &Folder, name: &str, read: Reader<T>) -> Result<Option<T>, Fault> {
    folder.open(name)?.map(read).transpose()
}

//! What is kept on disk. No fault here stops a game: each becomes a notice, given once.

mod config;
mod documents;
mod fields;
mod folder;
mod format;
mod history;
mod journal;
mod tables;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::{io, mem};

pub use config::{KEYS_FILE, read_keys_file};
pub use folder::Folder;
pub use format::{Fault, Format};
pub use journal::Journal;

use tictactoe::Rules;

use crate::play::{GameRecord, Setting, Settings};
use documents::{games_text, read_games, read_settings, salvage_games, settings_text};
use folder::Locked;

const HOST_KEY: &str = "host_key";

type Reader<T> = fn(File) -> Result<T, Fault>;

struct OwnGame {
    record: GameRecord,
    /// It has been played here, and not only opened.
    is_changed: bool,
}

#[derive(Default)]
pub struct Store {
    folder: Option<Folder>,
    /// Having no folder is then a fault, and not what was asked for.
    is_wanted: bool,
    /// The unfinished games that have been on this copy's table, the latest last.
    own_games: Vec<OwnGame>,
    unstored: history::Unstored,
    notices: Vec<String>,
    /// The file and the error that were told.
    read_error: Option<(String, String)>,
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
        self.load(Format::SETTINGS, read_settings).unwrap_or_default().content
    }

    /// The latest first.
    pub fn unfinished(&mut self) -> Vec<GameRecord> {
        self.load(Format::GAME, read_games).unwrap_or_default().content
    }

    // Each file is read before it is written, because another copy, of any version, may have
    // changed it since launch.

    pub fn save_setting(&mut self, setting: Setting) {
        self.write(Format::SETTINGS, |store, locked, name| {
            let mut settings =
                store.read_or_set_aside(locked, name, read_settings)?.unwrap_or_default();
            settings.content = settings.content.with([setting]);
            locked.replace(name, &settings_text(&settings))
        });
    }

    /// Keeps a game in place of the one on its board.
    pub fn save_game(&mut self, record: GameRecord) {
        self.change_games(|games| record.put_first_in(games));
        self.own(record, true);
    }

    /// Notes that a kept game is being played here.
    pub fn resume_game(&mut self, record: GameRecord) {
        let is_changed = self.own_games.iter().any(|own| own.record == record && own.is_changed);
        self.own(record, is_changed);
    }

    /// Removes this copy's game on a board, and leaves one that another copy has saved since.
    pub fn forget_game(&mut self, rules: Rules) {
        let own =
            Vec::from_iter(self.own_games.extract_if(.., |own| own.record.game.rules() == rules));
        self.change_games(|games| games.retain(|game| own.iter().all(|own| own.record != *game)));
    }

    /// Called on leaving, as another copy may have replaced or removed this one's games.
    pub fn save_games_again(&mut self) {
        for OwnGame { record, is_changed } in mem::take(&mut self.own_games) {
            self.change_games(|games| {
                let kept = games.iter().find(|game| game.game.rules() == record.game.rules());
                if kept.is_none_or(|kept| is_changed && *kept != record) {
                    record.put_first_in(games);
                }
            });
        }
    }

    fn own(&mut self, record: GameRecord, is_changed: bool) {
        self.own_games.retain(|own| own.record.game.rules() != record.game.rules());
        self.own_games.push(OwnGame { record, is_changed });
    }

    fn change_games(&mut self, change: impl FnOnce(&mut Vec<GameRecord>)) {
        self.write(Format::GAME, |store, locked, name| {
            let mut games = store.read_or_set_aside(locked, name, read_games)?.unwrap_or_default();
            let before = games.content.clone();
            change(&mut games.content);
            match games.content.is_empty() && games.comments.is_empty() {
                _ if games.content == before => Ok(()),
                true if !locked.folder.path_of(name).is_symlink() => locked.remove(name),
                _ => locked.replace(name, &games_text(&games)),
            }
        });
    }

    /// Reads the host key, having first written `text` if there was none fit to use. `None` if
    /// nothing can be stored.
    pub fn host_key<T>(&mut self, read: Reader<T>, text: &str) -> Option<T> {
        let (folder, name) = (self.folder()?.clone(), HOST_KEY);
        if folder::make_private(&folder.path_of(name)) {
            self.notices.push(format!("{name} was open to other users, and is now private"));
        }
        try_read(&folder, name, read).ok().flatten().or_else(|| {
            let locked = folder.lock().ok()?;
            self.read_or_set_aside(&locked, name, read).ok()?.or_else(|| {
                locked.replace(name, text).ok()?;
                try_read(&folder, name, read).ok()?
            })
        })
    }

    /// Mends the folder's mode, and sweeps up after copies that were killed.
    pub fn tidy(&self) {
        let names = [Format::SETTINGS, Format::GAME, Format::PUZZLES, Format::TABLES]
            .map(Format::file_name);
        let names = [&names[..], &[HOST_KEY.into()]].concat();
        self.folder.iter().for_each(|folder| folder.tidy(&names));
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
            if self.read_error.is_none() {
                self.read_error = Some((name.clone(), error.to_string()));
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
            && self.read_error != Some((format.file_name(), error.to_string()))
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
                self.notices.push(match fault {
                    Fault::Damaged(cause) => {
                        format!("{name} is damaged: kept as {aside} ({cause})")
                    }
                    _ => format!("{name} {fault}: kept as {aside}"),
                });
                // One board's damage must not cost the other boards their games.
                let damaged =
                    locked.folder.open(&aside)?.filter(|_| name == Format::GAME.file_name());
                let Some(sound) = damaged.and_then(salvage_games) else { return Ok(None) };
                locked.replace(name, &sound)?;
                Ok(try_read(locked.folder, name, read).ok().flatten())
            }
        }
    }
}

/// Reads a file, if there is one, and changes nothing.
pub fn try_read<T>(folder: &Folder, name: &str, read: Reader<T>) -> Result<Option<T>, Fault> {
    folder.open(name)?.map(read).transpose()
}

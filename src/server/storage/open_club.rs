//! Opens a server's club from its state folder, and imports what an earlier release left there.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::thread;

use super::writer::{ClubWriter, waker_for_this_thread};
use crate::club::{Club, ClubLimits};

use crate::frontend::failure::Failure;
use crate::server::failure::{cannot_serve, cannot_use_database};
use crate::server::log::Log;
use crate::store::{
    Archive, DATABASE_FILE, Database, Folder, Format, SERVER_LOCK, Store, StoreError,
    read_old_tables,
};
use crate::text::words::{counted, printable};

const FOLDER_IN_USE: &str =
    "another server keeps its tables in this state folder; give this one its own, or --no-save";

/// A club, with its database's reader and writer and the lock on its folder.
pub struct StoredClub {
    pub club: Club,
    pub archive: Arc<dyn Archive>,
    pub writer: ClubWriter,
    /// The lock file, which keeps other servers out of the folder while it is open. Without it,
    /// nothing is stored.
    pub lock_file: Option<File>,
}

impl StoredClub {
    /// Opens the club. Its changes wake the calling thread, which has to run the [`ClubWriter`].
    pub fn open(store: &Store, limits: ClubLimits, log: &Log) -> Result<Self, Failure> {
        let Some((folder, lock_file)) = lock_folder(store, log)? else {
            let in_memory =
                Database::in_memory().and_then(|new| Self::load(new, None, limits, log));
            return in_memory.map_err(|error| cannot_serve(format!("the club {error}")));
        };
        let opened = Database::open_to_serve(folder)
            .and_then(|kept| Self::load(kept, Some(folder), limits, log));
        let mut stored = opened.map_err(|error| cannot_use_database(folder, &error))?;
        stored.lock_file = Some(lock_file);
        stored.import_old_tables(folder, log).map_err(cannot_serve)?;
        Ok(stored)
    }

    /// Loads the club from `database`. `folder` is `None` if the database is in memory.
    fn load(
        mut database: Database,
        folder: Option<&Folder>,
        limits: ClubLimits,
        log: &Log,
    ) -> Result<Self, StoreError> {
        let club = Club::new(limits, database.load()?, waker_for_this_thread());
        let archive = Arc::new(database.game_reader()?);
        if database.is_large()? {
            check_in_background(database.connect_again()?, log.clone())?;
        }
        let write_ahead_log = folder.map(Database::open_write_ahead_log).transpose()?;
        let sync = move || write_ahead_log.as_ref().map_or(Ok(()), File::sync_data);
        let writer = ClubWriter::new(database, sync, club.clone(), log.clone())?;
        Ok(Self { club, archive, writer, lock_file: None })
    }

    /// Moves the tables of `tables.txt` into the database. The file is set aside only once they are
    /// stored there.
    fn import_old_tables(&mut self, folder: &Folder, log: &Log) -> Result<(), String> {
        let name = Format::TABLES.file_name();
        let tables = match read_old_tables(folder) {
            Ok(None) => return Ok(()),
            Ok(Some(tables)) => tables,
            Err(StoreError::Io(error)) => return Err(format!("cannot read {name}: {error}")),
            Err(error) => vec![Err(error)],
        };

        let mut moved = 0;
        for table in tables {
            match table {
                Ok(table) => {
                    self.club.import_table(table);
                    moved += 1;
                }
                Err(error) => {
                    log.write_line(printable(&format!("{name} {error}; that part is left out")))
                }
            }
        }
        self.writer.try_to_save()?;
        let set_aside = folder.lock().and_then(|locked| locked.set_aside(&name));
        let aside = set_aside.map_err(|error| format!("cannot set {name} aside: {error}"))?;
        // Until the file was set aside, a second import had to be able to recognise each table.
        self.club.make_imported_games_slow();
        log.write_line(format!(
            "{} moved from {name}, which is kept as {aside}",
            counted(moved, "table")
        ));
        Ok(())
    }
}

/// Reads the whole database on another thread, and tells the operator what it finds.
fn check_in_background(database: Database, log: Log) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let verdict = match database.check_for_damage() {
            Ok(()) => "has been checked, and is sound".to_owned(),
            Err(error @ StoreError::Damaged(_)) => {
                format!("{error}; stop the server, and restore a backup")
            }
            Err(error) => error.to_string(),
        };
        log.write_line(printable(&format!("{DATABASE_FILE} {verdict}")));
    })?;
    Ok(())
}

/// Locks the state folder. Returns `None` if nothing can be stored, which does not keep the server
/// from running.
fn lock_folder<'a>(store: &'a Store, log: &Log) -> Result<Option<(&'a Folder, File)>, Failure> {
    let Some(folder) = store.folder() else {
        return Ok(None);
    };
    match folder.claim(SERVER_LOCK) {
        Ok(lock_file) => Ok(Some((folder, lock_file))),
        Err(error) if error.kind() == ErrorKind::WouldBlock => Err(cannot_serve(FOLDER_IN_USE)),
        // Serving without a club that exists would give its members' names to whoever asked.
        Err(error) if folder.path_of(DATABASE_FILE).exists() => {
            Err(cannot_serve(format!("cannot use the state folder: {error}")))
        }
        Err(error) => {
            log.write_line(format!("cannot use the state folder: {error}"));
            Ok(None)
        }
    }
}

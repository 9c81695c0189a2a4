//! `club.db`: all that a server keeps, in SQLite. The local game never opens it.
//!
//! This file opens the database, and refuses one that cannot be used. The others each read and
//! write some of its tables.

mod challenges;
mod columns;
mod games;
mod logins;
mod members;
mod migrations;
mod moderation;
mod operator;
mod orders;
mod slow_games;
mod tables;
#[cfg(test)]
mod tests;
mod tournament;

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rusqlite::{Connection, Error, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::disk::folder::make_private;
use super::{Folder, StoreError};
use crate::club::{Changes, Club, Order, SavedClub};
use migrations::MIGRATIONS;
use slow_games::UnreadableGame;

pub use moderation::{ListedMember, MemberChange, MemberError};
pub use operator::BackupError;
pub use orders::OrderNumber;

pub const DATABASE_FILE: &str = "club.db";

/// Every release's server locks this file, so no two of them share a folder.
pub const SERVER_LOCK: &str = "tables.lock";
const EARLIER_SERVER: &str = "a server of an earlier release is using it; restart the server first";

/// SQLite keeps this number in the file's header, to say which program it belongs to.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"ttt3");
/// A database of up to this many pages, of 4 KiB each, is checked for corruption when a server
/// starts. A larger one would hold up the start, and so is checked in the background.
const MOST_PAGES_TO_CHECK: u32 = 4096;
/// SQLite's busy timeout: how long one connection waits for another to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Database {
    connection: Connection,
    /// The file, or the URI of a database in memory.
    location: PathBuf,
    /// Whether the write-ahead log may still hold text that has been deleted, such as a name.
    has_deleted_text: bool,
    /// The latest order that the club has carried out. A failed save leaves it in the queue.
    last_order: OrderNumber,
    /// What the reader of the slow games reports, once a club has been loaded.
    unreadable_games: Option<Receiver<UnreadableGame>>,
}

impl Database {
    /// Opens a server's database, which is made if there is none.
    pub fn open_to_serve(folder: &Folder) -> Result<Self, StoreError> {
        // SQLite would make a file that others can read, and its side files copy this one's mode.
        folder.lock()?.open_to_append(DATABASE_FILE)?;
        make_private(&folder.path_of(DATABASE_FILE));

        let mut database = Self::connect(folder.path_of(DATABASE_FILE))?;
        let version = database.version()?;
        if !database.is_large()? {
            database.check_for_damage()?;
        }
        // With a write-ahead log, a commit survives a kill without waiting for the disk, and
        // readers do not block the writer.
        database
            .connection
            .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        database.migrate_from(version)?;
        Ok(database)
    }

    /// Opens the database for an operator's command. Returns `None` if no server has made one.
    pub fn open_existing(folder: &Folder) -> Result<Option<Self>, StoreError> {
        if folder.open(DATABASE_FILE)?.is_none() {
            return Ok(None);
        }
        let mut database = Self::connect(folder.path_of(DATABASE_FILE))?;
        let version = database.version()?;
        if version == 0 {
            return Ok(None);
        }
        // An earlier release's server can save nothing to a file that has been migrated under it.
        if version < MIGRATIONS.len() && has_a_server(folder) {
            return Err(StoreError::Io(io::Error::other(EARLIER_SERVER)));
        }
        database.migrate_from(version)?;
        Ok(Some(database))
    }

    /// Returns a new database that lasts only as long as the process has it open.
    pub fn in_memory() -> Result<Self, StoreError> {
        static MADE: AtomicU64 = AtomicU64::new(0);

        // A name that begins with a slash lets a second connection reach the same memory.
        let uri = format!("file:/club-{}?vfs=memdb", MADE.fetch_add(1, Ordering::Relaxed));
        let mut database = Self::set_up(Connection::open(&uri)?, uri.into())?;
        database.migrate_from(0)?;
        Ok(database)
    }

    fn connect(location: PathBuf) -> Result<Self, StoreError> {
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
        Self::set_up(Connection::open_with_flags(&location, flags)?, location)
    }

    fn set_up(connection: Connection, location: PathBuf) -> Result<Self, StoreError> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // Deleted text is overwritten, so that a removed member's name does not linger in the file.
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
        // An operator's command may have removed a member, and been unable to empty the log.
        Ok(Self {
            connection,
            location,
            has_deleted_text: true,
            last_order: OrderNumber::default(),
            unreadable_games: None,
        })
    }

    /// Returns the version of the schema, which is 0 for a new file.
    fn version(&self) -> Result<usize, StoreError> {
        if self.pragma::<i32>("application_id")? != APPLICATION_ID {
            let has_content = self.connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
            if has_content {
                return Err(StoreError::Damaged("it is another program's database".into()));
            }
            return Ok(0);
        }
        let version = self.pragma::<u32>("user_version")? as usize;
        if version > MIGRATIONS.len() { Err(StoreError::Newer) } else { Ok(version) }
    }

    fn migrate_from(&mut self, version: usize) -> Result<(), StoreError> {
        if version == MIGRATIONS.len() {
            return Ok(());
        }
        let transaction = self.begin()?;
        // Another process may have migrated the file while this one waited for the lock.
        let version: u32 =
            transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
        for migrate in MIGRATIONS.iter().skip(version as usize) {
            migrate(&transaction)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        Ok(transaction.commit()?)
    }

    /// Whether the database is too large for [`open_to_serve`](Self::open_to_serve) to check.
    pub fn is_large(&self) -> Result<bool, StoreError> {
        Ok(self.pragma::<u32>("page_count")? > MOST_PAGES_TO_CHECK)
    }

    /// Opens another connection to the same database, for use on another thread.
    pub fn connect_again(&self) -> Result<Self, StoreError> {
        Self::connect(self.location.clone())
    }

    /// Opens the write-ahead log. Syncing that file makes every commit so far survive a power cut.
    ///
    /// SQLite holds no lock on the log, so closing this handle cannot release one of its POSIX
    /// locks.
    pub fn open_write_ahead_log(folder: &Folder) -> io::Result<File> {
        File::options().append(true).open(folder.path_of(&format!("{DATABASE_FILE}-wal")))
    }

    /// Whether any connection, such as a server's, has the folder's database open. SQLite deletes
    /// the write-ahead log when the last one closes.
    pub fn is_in_use(folder: &Folder) -> bool {
        folder.path_of(&format!("{DATABASE_FILE}-wal")).exists()
    }

    /// Runs SQLite's `quick_check`, which reads the whole database.
    pub fn check_for_damage(&self) -> Result<(), StoreError> {
        let verdict: String = self.pragma("quick_check")?;
        match verdict.lines().last() {
            Some("ok") | None => Ok(()),
            Some(damage) => Err(StoreError::Damaged(damage.to_owned())),
        }
    }

    fn pragma<T: rusqlite::types::FromSql>(&self, name: &str) -> rusqlite::Result<T> {
        self.connection.pragma_query_value(None, name, |row| row.get(0))
    }

    /// Begins a transaction that takes the write lock at once.
    fn begin(&mut self) -> rusqlite::Result<Transaction<'_>> {
        self.connection.transaction_with_behavior(TransactionBehavior::Immediate)
    }

    /// Reads all that a club holds in memory.
    pub fn load(&mut self) -> Result<SavedClub, StoreError> {
        // A database in memory has no write-ahead log, so its reader could deadlock with the
        // writer.
        let has_log = self.pragma::<String>("journal_mode")? == "wal";
        let reader = has_log.then(|| self.slow_game_reader()).transpose()?;
        let snapshot = self.connection.transaction()?;
        Ok(SavedClub {
            members: members::read_members(&snapshot)?,
            tables: tables::read_all(&snapshot)?,
            challenges: challenges::read_all(&snapshot)?,
            slow_games: slow_games::read_saved(&snapshot, reader)?,
            recent_games: games::read_recent(&snapshot)?,
            arena: tournament::read_latest(&snapshot)?,
            last_game: games::read_last_number(&snapshot)?,
        })
    }

    /// Stores a club's changes in one transaction, and returns the count up to which they are now
    /// stored. After a failure they are put back in the club.
    pub fn save(&mut self, club: &Club) -> rusqlite::Result<u64> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // The orders come first, so that the club hands over nothing that would undo them.
        for (number, order) in orders::take(&transaction)? {
            if number > self.last_order {
                let finds_guest =
                    matches!(&order, Order::RemoveGuest(name) if club.has_guest_called(name));
                club.carry_out(order);
                self.last_order = number;
                if finds_guest {
                    orders::note_guest_found(&transaction, number)?;
                }
            }
            self.has_deleted_text = true;
        }
        let (changes, count) = club.take_changes();
        if let Err(error) = write(transaction, &changes) {
            club.put_back(changes);
            return Err(error);
        }
        club.unload_slow_games();
        Ok(count)
    }

    /// Empties the write-ahead log if it may hold deleted text, and returns whether it is now
    /// clean.
    ///
    /// That cannot be done while another connection is reading. The call does not wait for one,
    /// because it would keep the server from writing meanwhile.
    pub fn erase_deleted_text(&mut self) -> rusqlite::Result<bool> {
        if self.has_deleted_text {
            self.connection.busy_timeout(Duration::ZERO)?;
            let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
            let was_busy = self.connection.query_row(checkpoint, [], |row| row.get(0));
            self.connection.busy_timeout(BUSY_TIMEOUT)?;
            self.has_deleted_text = was_busy?;
        }
        Ok(!self.has_deleted_text)
    }
}

fn has_a_server(folder: &Folder) -> bool {
    folder.claim(SERVER_LOCK).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
}

fn write(transaction: Transaction, changes: &Changes) -> rusqlite::Result<()> {
    members::write(&transaction, changes)?;
    challenges::write(&transaction, changes)?;
    for (&id, table) in &changes.tables {
        tables::write(&transaction, id, table.as_ref())?;
    }
    slow_games::write(&transaction, changes)?;
    for game in &changes.games {
        games::write(&transaction, game)?;
    }
    for &(seat, member) in &changes.claimed_seats {
        games::claim_seat(&transaction, seat, member)?;
    }
    tournament::write(&transaction, changes)?;
    transaction.commit()
}

impl From<Error> for StoreError {
    /// Corruption, a failed query and a value that does not parse count as damage. SQLite's other
    /// errors count as I/O errors.
    fn from(error: Error) -> Self {
        let is_damage = match error.sqlite_error_code() {
            Some(code) => matches!(
                code,
                ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown
            ),
            None => true,
        };
        if is_damage { Self::Damaged(error.to_string()) } else { Self::Io(io::Error::other(error)) }
    }
}

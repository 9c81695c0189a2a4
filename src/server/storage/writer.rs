//! The [`ClubWriter`] commits a club's changes, on the main thread, while the visitors play on
//! another.

use std::io;
use std::sync::Arc;
use std::task::{Wake, Waker};
use std::thread::{self, Thread};

use tokio::sync::watch;

use super::progress::{StorageProgress, StoredCount};
use super::syncer::Syncer;
use crate::club::Club;
use crate::server::log::Log;
use crate::store::{DATABASE_FILE, Database};
use crate::text::words::printable;

/// Returns a waker that ends this thread's [`thread::park_timeout`].
pub fn waker_for_this_thread() -> Waker {
    struct Unparker(Thread);

    impl Wake for Unparker {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }

    Arc::new(Unparker(thread::current())).into()
}

pub struct ClubWriter {
    database: Database,
    log: Log,
    committed: watch::Sender<StoredCount>,
    pub progress: StorageProgress,
}

impl ClubWriter {
    /// `sync` makes the database's commits survive a power cut, and is called on another thread.
    pub fn new(
        database: Database,
        sync: impl Fn() -> io::Result<()> + Send + 'static,
        club: Club,
        log: Log,
    ) -> io::Result<Self> {
        let (commit_sender, committed) = watch::channel(StoredCount::default());
        let (sync_sender, synced) = watch::channel(StoredCount::default());
        let syncer = Syncer {
            sync: Box::new(sync),
            club: club.clone(),
            log: log.clone(),
            committed: committed.clone(),
            synced: sync_sender,
        };
        let progress = StorageProgress { club, committed, synced, syncer: syncer.start()? };
        Ok(Self { database, log, committed: commit_sender, progress })
    }

    /// Commits the unsaved changes. The log says when that begins to fail, and when it works again.
    /// It also names any slow game that has been found unreadable.
    pub fn save(&mut self) {
        for game in self.database.take_unreadable_games() {
            self.log.write_line(printable(&format!("{DATABASE_FILE}: {game}")));
        }
        let was_failing = self.progress.is_failing();
        match self.try_to_save() {
            Ok(()) if was_failing => {
                self.log.write_line("saving works again; nothing was lost".into())
            }
            Err(cause) if !was_failing => {
                self.log
                    .write_line(format!("{cause}; play goes on, and saving is tried every second"));
            }
            Ok(()) | Err(_) => {}
        }
    }

    /// Erases the names of removed members from the write-ahead log. After a failure, the next call
    /// tries again.
    pub fn erase_deleted_text(&mut self) {
        let _ = self.database.erase_deleted_text();
    }

    /// Commits the unsaved changes. An error is a message for the operator.
    pub fn try_to_save(&mut self) -> Result<(), String> {
        let club = &self.progress.club;
        let before = *self.committed.borrow();
        let saved = self.database.save(club);
        if saved.is_err() != before.is_failing {
            club.set_storage_failing(saved.is_err());
        }
        match saved {
            Ok(count) => {
                self.committed.send_replace(StoredCount { count, is_failing: false });
                Ok(())
            }
            Err(error) => {
                self.committed.send_replace(StoredCount { is_failing: true, ..before });
                Err(format!("cannot save to {DATABASE_FILE}: {error}"))
            }
        }
    }
}

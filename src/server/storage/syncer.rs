//! The thread that syncs the club's commits to the disk, so that they survive a power cut.
//!
//! SQLite could sync each commit itself, but then every move would wait for the disk. This thread
//! syncs twice a second, and at once when a frame is waiting.

use std::io;
use std::thread::{self, Thread};
use std::time::Duration;

use tokio::sync::watch;

use super::progress::StoredCount;
use crate::club::Club;
use crate::server::log::Log;

const INTERVAL: Duration = Duration::from_millis(500);

pub struct Syncer {
    /// Syncs the write-ahead log.
    pub sync: Box<dyn Fn() -> io::Result<()> + Send>,
    pub club: Club,
    pub log: Log,
    pub committed: watch::Receiver<StoredCount>,
    pub synced: watch::Sender<StoredCount>,
}

impl Syncer {
    /// Starts the thread, which ends when the club's writer is dropped. Unparking it makes it sync
    /// at once.
    pub fn start(self) -> io::Result<Thread> {
        let handle = thread::Builder::new().spawn(move || {
            while self.committed.has_changed().is_ok() {
                self.sync_commits();
                thread::park_timeout(INTERVAL);
            }
        })?;
        Ok(handle.thread().clone())
    }

    fn sync_commits(&self) {
        let count = self.committed.borrow().count;
        let before = *self.synced.borrow();
        if count == before.count {
            return;
        }
        match (self.sync)() {
            Ok(()) => {
                self.club.set_synced_count(count);
                self.synced.send_replace(StoredCount { count, is_failing: false });
            }
            Err(error) if !before.is_failing => {
                self.log.write_line(format!("cannot sync the club to the disk: {error}"));
                self.synced.send_replace(StoredCount { is_failing: true, ..before });
            }
            Err(_) => {}
        }
    }
}

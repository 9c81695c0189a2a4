//! The clerk stores a club's changes, on the main thread, while the visitors play on another.
//!
//! A frame is held back until the changes that it may show have been stored. Whatever a player has
//! seen therefore outlasts a kill. While nothing can be stored, frames are not held back.

use std::sync::Arc;
use std::task::{Wake, Waker};
use std::thread::{self, Thread};

use tokio::sync::watch;

use super::log::Log;
use crate::play::club::Club;
use crate::store::{DATABASE_FILE, Database};

/// As the count of stored changes, this lets every frame through.
pub const HOLD_NOTHING: u64 = u64::MAX;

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

pub struct Clerk {
    database: Database,
    club: Club,
    log: Log,
    /// How many of the club's changes have been stored.
    stored: watch::Sender<u64>,
}

impl Clerk {
    pub fn new(database: Database, club: Club, log: Log) -> Self {
        Self { database, club, log, stored: watch::Sender::new(0) }
    }

    pub fn stored_count(&self) -> watch::Receiver<u64> {
        self.stored.subscribe()
    }

    pub fn is_failing(&self) -> bool {
        *self.stored.borrow() == HOLD_NOTHING
    }

    /// Stores the changes that wait. The log says when that begins to fail, and when it works again.
    pub fn save(&mut self) {
        let was_failing = self.is_failing();
        match self.try_to_save() {
            Ok(()) if was_failing => self.log.say("saving works again; nothing was lost".into()),
            Err(cause) if !was_failing => {
                self.log.say(format!("{cause}; play goes on, and saving is tried every second"));
            }
            Ok(()) | Err(_) => {}
        }
    }

    /// Erases the names of removed members from the write-ahead log. A failure is left to the next
    /// call.
    pub fn erase_deleted_text(&mut self) {
        let _ = self.database.erase_deleted_text();
    }

    /// Stores the changes that wait. An error is a message for the operator.
    pub fn try_to_save(&mut self) -> Result<(), String> {
        match self.database.save(&self.club) {
            Ok(count) => {
                self.stored.send_replace(count);
                Ok(())
            }
            Err(error) => {
                self.stored.send_replace(HOLD_NOTHING);
                Err(format!("cannot save to {DATABASE_FILE}: {error}"))
            }
        }
    }
}

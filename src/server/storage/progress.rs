//! Holds a frame back until the changes that it may show have been stored.
//!
//! Every frame waits for the commit, so whatever a player has seen survives a kill. A frame that
//! may show a result, a new member or a code also waits for the sync, so those survive a power cut
//! too. While nothing can be stored, frames are not held back.

use std::thread::Thread;

use tokio::sync::watch;

use crate::club::Club;

/// How many of the club's changes have been committed, or synced.
#[derive(Debug, Clone, Copy, Default)]
pub struct StoredCount {
    pub count: u64,
    /// Whether the latest attempt to store more has failed.
    pub is_failing: bool,
}

/// How durable the changes that a frame shows have to be. A commit survives a kill, and a sync also
/// survives a power cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    Committed,
    Synced,
}

/// A handle through which visitors wait for changes to be committed and synced.
#[derive(Clone)]
pub struct StorageProgress {
    pub(super) club: Club,
    pub(super) committed: watch::Receiver<StoredCount>,
    pub(super) synced: watch::Receiver<StoredCount>,
    pub(super) syncer: Thread,
}

impl StorageProgress {
    /// Waits until every change to the club so far has been stored, or storing has failed.
    pub async fn wait(&self, durability: Durability) {
        let count = self.club.change_count();
        let is_settled = |stored: &StoredCount| stored.count >= count || stored.is_failing;
        // A wait fails only if the writer has been dropped, and then there is nothing left to wait
        // for.
        let _ = self.committed.clone().wait_for(is_settled).await;

        let has_unsynced_news = self.club.count_to_sync() > self.synced.borrow().count;
        if durability == Durability::Synced && has_unsynced_news && !self.is_failing() {
            self.syncer.unpark();
            let _ = self.synced.clone().wait_for(is_settled).await;
        }
    }

    pub fn is_failing(&self) -> bool {
        self.committed.borrow().is_failing
    }
}

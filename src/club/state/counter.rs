//! Counts a club's changes. A server uses the count to hold back a frame until all that it shows
//! has been stored.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Waker;

/// A handle to the count. Its clones share the count, and may be used on any thread.
#[derive(Clone)]
pub struct ChangeCounter {
    count: Arc<AtomicU64>,
    /// The count at the latest change that must be synced to the disk before anyone sees it.
    count_to_sync: Arc<AtomicU64>,
    /// Wakes the thread that stores the changes.
    writer: Waker,
}

impl ChangeCounter {
    pub fn new(writer: Waker) -> Self {
        Self { count: Arc::default(), count_to_sync: Arc::default(), writer }
    }

    pub fn count(&self) -> u64 {
        self.count.load(Ordering::SeqCst)
    }

    pub fn count_to_sync(&self) -> u64 {
        self.count_to_sync.load(Ordering::SeqCst)
    }

    /// Notes that the latest change must be synced before it is shown.
    pub fn require_sync(&self) {
        self.count_to_sync.fetch_max(self.count(), Ordering::SeqCst);
    }

    pub fn add_one(&self) {
        self.count.fetch_add(1, Ordering::SeqCst);
        self.writer.wake_by_ref();
    }
}

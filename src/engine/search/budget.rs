//! What a caller allows a search to spend: time, nodes, memory and threads. A *node* is one
//! position that a search visits.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const DEFAULT_MEMORY: usize = 96 * 1024 * 1024;
/// Each thread but the first takes up to this many bytes for its own position and its stack.
const MEMORY_PER_THREAD: usize = 1024 * 1024;

/// How long each search may take, and a way to stop one early. The default is one second.
///
/// Clones share one cancellation flag, so a clone kept on another thread can
/// [`cancel`](Self::cancel).
#[derive(Debug, Clone)]
pub struct Budget {
    time: Duration,
    pub(super) nodes: u64,
    memory: usize,
    threads: NonZeroUsize,
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// Returns a budget of `time`, counted from the start of each search that is given it.
    pub fn new(time: Duration) -> Self {
        Self {
            time,
            nodes: u64::MAX,
            memory: DEFAULT_MEMORY,
            threads: NonZeroUsize::MIN,
            deadline: None,
            cancelled: Arc::default(),
        }
    }

    /// Returns a budget with another time limit, which shares this one's cancellation flag.
    #[must_use]
    pub fn with_time(&self, time: Duration) -> Self {
        Self { time, ..self.clone() }
    }

    /// Returns the same budget, limited also to about this many positions. Unlike a limit of time,
    /// that gives the same answer on every machine, and so the search keeps to one thread.
    #[must_use]
    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { nodes, ..self.clone() }
    }

    /// Returns the same budget, with at most this many bytes for a search's tables, on all its
    /// threads together. The default is 96 MiB.
    #[must_use]
    pub fn with_memory(&self, bytes: usize) -> Self {
        Self { memory: bytes, ..self.clone() }
    }

    /// Returns the same budget, for a search on up to this many threads. The default is one.
    ///
    /// More threads see deeper in the same time. What is proven stays true, but an estimate may
    /// then differ from run to run. A [`Rung`](crate::Rung) always keeps to one thread.
    #[must_use]
    pub fn with_threads(&self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self.clone() }
    }

    /// Returns the same budget with a hard deadline, from which on it acts as if it had been
    /// [cancelled](Self::cancel). There is none by default.
    ///
    /// The time limit starts afresh with each search, and a [`Rung`](crate::Rung) ignores it. A
    /// deadline stops every search, and has no effect on one that ends before it.
    #[must_use]
    pub fn with_deadline(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// Returns the time that a search may take.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Returns how many threads a search uses. That is fewer than were
    /// [asked for](Self::with_threads) if nodes are limited, or if they would take half the memory.
    pub fn threads(&self) -> usize {
        if self.nodes != u64::MAX {
            return 1;
        }
        self.threads.get().min(1 + self.memory / 2 / MEMORY_PER_THREAD)
    }

    /// Makes running and later searches return at once, with the best that they have.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Returns a budget whose only limit is `nodes`, so that its search is the same on every
    /// machine. It keeps this budget's deadline and cancellation flag.
    pub(crate) fn with_only_nodes(&self, nodes: u64) -> Self {
        self.with_time(Duration::MAX).with_nodes(nodes).with_memory(DEFAULT_MEMORY)
    }

    /// Returns the bytes that the threads leave for the tables.
    pub(super) fn table_memory(&self) -> usize {
        self.memory - (self.threads() - 1) * MEMORY_PER_THREAD
    }

    /// Returns whether a search may start at all.
    pub(crate) fn allows_search(&self) -> bool {
        !self.time.is_zero() && self.nodes > 0 && !self.is_stopped()
    }

    /// Whether the budget has been cancelled, or its deadline has passed.
    pub(super) fn is_stopped(&self) -> bool {
        let is_overdue = self.deadline.is_some_and(|deadline| deadline <= Instant::now());
        is_overdue || self.cancelled.load(Ordering::Relaxed)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Duration::from_secs(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_threads_and_the_tables_share_the_memory() {
        let many = Budget::default().with_threads(NonZeroUsize::new(32).unwrap());
        assert_eq!((many.threads(), many.table_memory()), (32, 65 << 20));
        let small = many.with_memory(4 << 20);
        assert_eq!((small.threads(), small.table_memory()), (3, 2 << 20));
        assert_eq!(many.with_memory(0).threads(), 1);
    }
}

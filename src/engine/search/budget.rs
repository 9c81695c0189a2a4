//! When a search has to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long each search may take, and a way to stop one early. The default is one second.
///
/// Clones share one switch, so a clone kept on another thread can [`cancel`](Self::cancel).
#[derive(Debug, Clone)]
pub struct Budget {
    time: Duration,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// A budget of `time`, counted from the start of each search that is given it.
    pub fn new(time: Duration) -> Self {
        Self { time, cancelled: Arc::default() }
    }

    /// A budget of another length that is cancelled together with this one.
    #[must_use]
    pub fn with_time(&self, time: Duration) -> Self {
        Self { time, cancelled: Arc::clone(&self.cancelled) }
    }

    /// The time that a search may take.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Makes running and later searches return at once, with the best that they have.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Duration::from_secs(1))
    }
}

/// Unwinds a search whose time is up.
#[derive(Debug)]
pub(crate) struct Stopped;

/// A budget that has started to run.
pub(crate) struct Clock {
    budget: Budget,
    started: Instant,
    nodes: u32,
}

impl Clock {
    /// Reading the time costs as much as a node, so it is read once in this many.
    const NODES_PER_READING: u32 = 128;

    pub fn start(budget: &Budget) -> Self {
        Self { budget: budget.clone(), started: Instant::now(), nodes: 0 }
    }

    /// A clock for the next step of a search: one part in `parts` of the time that is left.
    pub fn share(&self, parts: u32) -> Self {
        Self::start(&self.budget.with_time(self.left() / parts))
    }

    pub fn left(&self) -> Duration {
        if self.budget.cancelled.load(Ordering::Relaxed) {
            return Duration::ZERO;
        }
        self.budget.time.saturating_sub(self.started.elapsed())
    }

    /// Counts a node.
    pub fn tick(&mut self) -> Result<(), Stopped> {
        if self.nodes.is_multiple_of(Self::NODES_PER_READING) && self.left().is_zero() {
            return Err(Stopped);
        }
        self.nodes = self.nodes.wrapping_add(1);
        Ok(())
    }
}

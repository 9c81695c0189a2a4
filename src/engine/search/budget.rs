//! When a search has to stop.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const DEFAULT_MEMORY: usize = 96 << 20;

/// How long each search may take, and a way to stop one early. The default is one second.
///
/// Clones share one switch, so a clone kept on another thread can [`cancel`](Self::cancel).
#[derive(Debug, Clone)]
pub struct Budget {
    time: Duration,
    nodes: u64,
    memory: usize,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// A budget of `time`, counted from the start of each search that is given it.
    pub fn new(time: Duration) -> Self {
        Self { time, nodes: u64::MAX, memory: DEFAULT_MEMORY, cancelled: Arc::default() }
    }

    /// A budget of another length that is cancelled together with this one.
    #[must_use]
    pub fn with_time(&self, time: Duration) -> Self {
        Self { time, ..self.clone() }
    }

    /// The same, but also stopping after about this many positions. Unlike time, that gives the
    /// same answer on every machine.
    #[must_use]
    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { nodes, ..self.clone() }
    }

    /// The same, with at most this many bytes for a search's tables. The default is 96 MiB.
    #[must_use]
    pub fn with_memory(&self, bytes: usize) -> Self {
        Self { memory: bytes, ..self.clone() }
    }

    /// The time that a search may take.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Makes running and later searches return at once, with the best that they have.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Returns whether a search may start at all.
    pub(crate) fn allows_search(&self) -> bool {
        !self.time.is_zero() && self.nodes > 0 && !self.cancelled.load(Ordering::Relaxed)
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
    /// Counted together with the clocks that it is shared with.
    nodes: Rc<Cell<u64>>,
    last_node: u64,
    until_reading: u32,
}

impl Clock {
    /// Reading the time costs as much as a node, so it is read once in this many.
    const NODES_PER_READING: u32 = 128;
    /// More than any search here manages.
    const NODES_PER_MILLISECOND: u128 = 8192;

    pub fn start(budget: &Budget) -> Self {
        let (started, last_node) = (Instant::now(), budget.nodes);
        Self { budget: budget.clone(), started, nodes: Rc::default(), last_node, until_reading: 0 }
    }

    /// A clock for the next step of a search, with this many eighths of what is left.
    pub fn eighths(&self, eighths: u32) -> Self {
        let last_node = self.nodes.get() + self.nodes_left() / 8 * u64::from(eighths);
        let budget = self.budget.with_time(self.time_left() / 8 * eighths);
        Self { nodes: self.nodes.clone(), last_node, ..Self::start(&budget) }
    }

    /// Returns a clock that counts only nodes, and that nothing can cancel.
    pub fn of_nodes(nodes: u64) -> Self {
        Self::start(&Budget::new(Duration::MAX).with_nodes(nodes))
    }

    /// Returns a new start with the whole budget, for reading out what has been proven. A tiny
    /// budget is raised, so that its proofs are not lost for want of a few more nodes.
    pub fn for_reading_out(&self) -> Self {
        let time = self.budget.time.max(Duration::from_millis(50));
        let nodes = self.budget.nodes.max(100_000);
        Self::start(&self.budget.with_time(time).with_nodes(nodes))
    }

    pub fn is_spent(&self) -> bool {
        self.time_left().is_zero() || self.nodes_left() == 0
    }

    /// The most positions that what is left could reach.
    pub fn reach(&self) -> u64 {
        let by_time = self.time_left().as_micros() * Self::NODES_PER_MILLISECOND / 1000;
        by_time.min(self.nodes_left().into()) as u64
    }

    pub fn memory(&self) -> usize {
        self.budget.memory
    }

    /// Counts a node.
    pub fn tick(&mut self) -> Result<(), Stopped> {
        if self.until_reading == 0 {
            if self.is_spent() {
                return Err(Stopped);
            }
            self.until_reading = Self::NODES_PER_READING;
            self.nodes.set(self.nodes.get() + u64::from(Self::NODES_PER_READING));
        }
        self.until_reading -= 1;
        Ok(())
    }

    /// Returns the exact number of nodes counted, provided that no other clock shares the count.
    #[cfg(test)]
    pub fn nodes_searched(&self) -> u64 {
        self.nodes.get() - u64::from(self.until_reading)
    }

    fn time_left(&self) -> Duration {
        if self.budget.cancelled.load(Ordering::Relaxed) {
            return Duration::ZERO;
        }
        self.budget.time.saturating_sub(self.started.elapsed())
    }

    fn nodes_left(&self) -> u64 {
        self.last_node.saturating_sub(self.nodes.get())
    }
}

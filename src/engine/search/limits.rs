//! Search limits: a [`Budget`] that has started to run. A search counts each *node*, a position
//! that it visits, and is told when it has to stop.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::Budget;

/// Reading the clock costs as much as a node does, so the limits are checked once for each batch of
/// this many nodes.
const NODES_PER_BATCH: u32 = 128;

/// An upper bound on the speed of every search, for converting time to nodes.
const MAX_NODES_PER_MILLISECOND: u128 = 8192;

/// The minimum budget for extracting the principal variation of a proof.
const MIN_PV_EXTRACTION_TIME: Duration = Duration::from_millis(50);
const MIN_PV_EXTRACTION_NODES: u64 = 100_000;

/// The error that unwinds a search which has reached its limits.
#[derive(Debug)]
pub(crate) struct Stopped;

/// The time and the nodes that a search, or one step of a search, may still use.
pub(crate) struct SearchLimits {
    budget: Budget,
    started: Instant,
    /// The nodes of all the batches begun so far. The count is shared with all limits that are
    /// derived from these.
    nodes_counted: Rc<Cell<u64>>,
    /// The node count at which these limits are exhausted.
    last_node: u64,
    left_in_batch: u32,
}

impl SearchLimits {
    pub fn start(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            started: Instant::now(),
            nodes_counted: Rc::default(),
            last_node: budget.nodes,
            left_in_batch: 0,
        }
    }

    /// Returns limits that count only nodes, and that nothing can cancel.
    pub fn of_nodes(nodes: u64) -> Self {
        Self::start(&Budget::new(Duration::MAX).with_nodes(nodes))
    }

    /// Returns limits that never stop a search.
    pub fn unlimited() -> Self {
        Self::of_nodes(u64::MAX)
    }

    /// Returns the limits for one step of a search, which may use this many eighths of what is
    /// left. Whatever the step uses is charged to `self` too.
    pub fn eighths(&self, eighths: u32) -> Self {
        let nodes = self.nodes_left() / 8 * u64::from(eighths);
        let time = self.time_left() / 8 * eighths;
        Self {
            budget: self.budget.with_time(time),
            started: Instant::now(),
            nodes_counted: Rc::clone(&self.nodes_counted),
            last_node: self.nodes_counted.get() + nodes,
            left_in_batch: 0,
        }
    }

    /// Returns the limits for a step that may use all the time that is left, but at most `nodes`
    /// nodes. Like every limit of nodes, this allows only one thread.
    pub fn at_most(&self, nodes: u64) -> Self {
        let last_node = self.nodes_counted.get() + nodes.min(self.nodes_left());
        Self { last_node, ..self.on_one_thread() }
    }

    /// Returns the limits for a step that may use all that is left.
    pub fn remaining(&self) -> Self {
        self.eighths(8)
    }

    /// Returns fresh limits with the whole budget, for extracting the principal variation of a
    /// proof. A tiny budget is raised to a minimum, so that a proof is not discarded for lack of a
    /// few nodes.
    pub fn for_pv_extraction(&self) -> Self {
        let time = self.budget.time().max(MIN_PV_EXTRACTION_TIME);
        let nodes = self.budget.nodes.max(MIN_PV_EXTRACTION_NODES);
        Self::start(&self.budget.with_time(time).with_nodes(nodes))
    }

    /// Returns the limits for a step that may use all that is left, but no other thread.
    pub fn on_one_thread(&self) -> Self {
        let mut limits = self.remaining();
        limits.budget = limits.budget.with_threads(NonZeroUsize::MIN);
        limits
    }

    /// Returns a budget of the time that is left. It can be cancelled apart from these limits.
    pub fn budget_for_helpers(&self) -> Budget {
        Budget::new(self.time_left())
    }

    pub fn threads(&self) -> usize {
        self.budget.threads()
    }

    pub fn is_exhausted(&self) -> bool {
        self.time_left().is_zero() || self.nodes_left() == 0
    }

    /// Returns the most nodes that a search could still visit.
    pub fn reachable_nodes(&self) -> u64 {
        let by_time = self.time_left().as_micros() * MAX_NODES_PER_MILLISECOND / 1000;
        let on_all_threads = by_time * self.threads() as u128;
        on_all_threads.min(self.nodes_left().into()) as u64
    }

    /// Returns the bytes that a search's tables may take.
    pub fn memory(&self) -> usize {
        self.budget.table_memory()
    }

    /// Counts a node, or fails if the search has to stop.
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        if self.left_in_batch == 0 {
            if self.is_exhausted() {
                return Err(Stopped);
            }
            self.left_in_batch = NODES_PER_BATCH;
            self.nodes_counted.set(self.nodes_counted.get() + u64::from(NODES_PER_BATCH));
        }
        self.left_in_batch -= 1;
        Ok(())
    }

    /// Returns the exact number of nodes counted, provided that no other limits share the count.
    #[cfg(test)]
    pub fn nodes_searched(&self) -> u64 {
        self.nodes_counted.get() - u64::from(self.left_in_batch)
    }

    /// A deadline that is still ahead does not count here. The time left sizes the tables and the
    /// steps of a search, so it would change a rung's move even if the rung finished in time.
    fn time_left(&self) -> Duration {
        if self.budget.is_stopped() {
            return Duration::ZERO;
        }
        self.budget.time().saturating_sub(self.started.elapsed())
    }

    fn nodes_left(&self) -> u64 {
        self.last_node.saturating_sub(self.nodes_counted.get())
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::{Budget, SearchLimits};

    #[test]
    fn a_deadline_that_has_passed_stops_even_a_search_that_counts_only_nodes() {
        let budget = Budget::default().with_deadline(Instant::now());
        let mut limits = SearchLimits::start(&budget.with_only_nodes(u64::MAX));
        assert!(limits.count_node().is_err());
        assert!(limits.for_pv_extraction().is_exhausted());
        assert!(!budget.allows_search());
    }

    #[test]
    fn a_deadline_that_is_ahead_leaves_the_limits_as_they_are() {
        let budget = Budget::default().with_deadline(Instant::now() + Duration::from_secs(3_600));
        let limits = SearchLimits::start(&budget.with_only_nodes(u64::MAX));
        assert_eq!(limits.reachable_nodes(), u64::MAX);
    }
}

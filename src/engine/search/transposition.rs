//! The transposition table. The same position is often reached by moves in a different order, so
//! each search's result is stored under the position's hash key. A new entry replaces whatever was
//! in its slot.

use super::eval::INFINITY;
use super::window::SearchWindow;
use super::{Eval, MoveIndex, SearchLimits};

const MIN_ENTRIES: u64 = 16;
/// Many nodes are leaves or repeats, so a table needs only one entry for this many.
const NODES_PER_ENTRY: u64 = 4;
/// The solver, the prover and the timed search share the memory limit, so one table takes at most
/// the limit divided by this.
const MEMORY_PARTS: usize = 3;

/// The outcome of searching one position.
#[derive(Debug, Clone, Copy)]
pub(super) struct BestMove {
    pub mv: MoveIndex,
    pub eval: Eval,
}

impl BestMove {
    /// The starting value of a search, which any move beats.
    pub const NONE_YET: Self = Self { mv: 0, eval: -INFINITY };
}

/// What is known about one position.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct TranspositionEntry {
    key: u64,
    lower_bound: Eval,
    upper_bound: Eval,
    /// How deep the search was, in that search's own unit.
    pub depth: u16,
    pub best_move: MoveIndex,
}

impl TranspositionEntry {
    /// Returns the stored eval if it is exact, or if it is a bound that causes a cutoff in this
    /// window.
    pub fn cutoff(&self, window: SearchWindow) -> Option<Eval> {
        let is_exact = self.lower_bound == self.upper_bound;
        if is_exact || self.lower_bound >= window.beta {
            Some(self.lower_bound)
        } else if self.upper_bound <= window.alpha {
            Some(self.upper_bound)
        } else {
            None
        }
    }
}

/// The default table has no entries, and must be [prepared](Self::prepare) before it is used.
#[derive(Default)]
pub(crate) struct TranspositionTable {
    /// The length is a power of two, so that the low bits of a key are its slot.
    entries: Vec<TranspositionEntry>,
}

impl TranspositionTable {
    /// Returns an empty table sized for a position with `free_squares`.
    pub fn new(free_squares: u16, limits: &SearchLimits) -> Self {
        Self { entries: vec![TranspositionEntry::default(); entries_needed(free_squares, limits)] }
    }

    /// Returns whether the table is large enough for a search, and within its memory.
    pub fn fits(&self, free_squares: u16, limits: &SearchLimits) -> bool {
        let bytes = self.entries.len() * size_of::<TranspositionEntry>();
        self.entries.len() >= entries_needed(free_squares, limits)
            && bytes <= limits.memory() / MEMORY_PARTS
    }

    /// Replaces the table with an empty one, unless it already [fits](Self::fits).
    pub fn prepare(&mut self, free_squares: u16, limits: &SearchLimits) {
        if !self.fits(free_squares, limits) {
            // The old entries are freed first, so that the two tables never take memory together.
            self.entries = Vec::new();
            *self = Self::new(free_squares, limits);
        }
    }

    pub(super) fn probe(&self, key: u64) -> Option<TranspositionEntry> {
        let entry = self.entries[self.slot(key)];
        (entry.key == key).then_some(entry)
    }

    /// Stores what a search with `window` returned.
    pub(super) fn store(&mut self, key: u64, depth: u16, window: SearchWindow, best: BestMove) {
        let lower_bound = if best.eval > window.alpha { best.eval } else { -INFINITY };
        let upper_bound = if best.eval < window.beta { best.eval } else { INFINITY };
        let slot = self.slot(key);
        self.entries[slot] =
            TranspositionEntry { key, lower_bound, upper_bound, depth, best_move: best.mv };
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

/// Returns the number of entries for a search. Clearing a table takes time, so the size is no more
/// than the position and the limits can fill.
fn entries_needed(free_squares: u16, limits: &SearchLimits) -> usize {
    let by_nodes = limits.reachable_nodes() / NODES_PER_ENTRY;
    // Each free square roughly doubles the positions that are searched. The cap avoids an overflow.
    let by_position = 4 << free_squares.min(32);
    let wanted = by_nodes.min(by_position).next_power_of_two();
    let allowed = limits.memory() / MEMORY_PARTS / size_of::<TranspositionEntry>();
    let entries = wanted.min(allowed as u64).max(MIN_ENTRIES);
    1 << entries.ilog2()
}

//! The transposition table. The same position is often reached by moves in a different order, so
//! each search's result is stored under the position's hash key. A new entry replaces whatever was
//! in its slot. Several threads may use one table at once, without a lock.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::eval::INFINITY;
use super::weights::MAX_NET_ESTIMATE;
use super::window::SearchWindow;
use super::{Eval, MoveIndex, SearchLimits};
use crate::Game;

const MIN_SLOTS: u64 = 16;
/// Many nodes are leaves or repeats, so a table needs only one slot for this many.
const NODES_PER_SLOT: u64 = 4;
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
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct TranspositionEntry {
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

    /// Returns the estimate that is nearest to `static_eval` within the stored bounds. The result
    /// is never a win or a loss, even if a bound is.
    pub fn refine(&self, static_eval: Eval) -> Eval {
        const LIMIT: Eval = MAX_NET_ESTIMATE as Eval;
        static_eval.max(self.lower_bound.min(LIMIT)).min(self.upper_bound.max(-LIMIT))
    }

    fn to_bits(self) -> u64 {
        u64::from(self.lower_bound.cast_unsigned())
            | u64::from(self.upper_bound.cast_unsigned()) << 16
            | u64::from(self.depth) << 32
            | u64::from(self.best_move) << 48
    }

    fn from_bits(bits: u64) -> Self {
        Self {
            lower_bound: bits as Eval,
            upper_bound: (bits >> 16) as Eval,
            depth: (bits >> 32) as u16,
            best_move: (bits >> 48) as MoveIndex,
        }
    }
}

/// The place of one entry. Two threads that store at once may leave one word each. The key is
/// therefore stored XORed with the entry, so that a mixed pair of words matches no key.
#[derive(Default)]
struct Slot {
    entry: AtomicU64,
    key_xor_entry: AtomicU64,
}

pub(crate) struct TranspositionTable {
    length: usize,
    /// The slots are allocated by the first store, so a table that is never used costs nothing.
    slots: OnceLock<Vec<Slot>>,
}

impl Default for TranspositionTable {
    /// Returns the smallest table.
    fn default() -> Self {
        Self { length: MIN_SLOTS as usize, slots: OnceLock::new() }
    }
}

impl TranspositionTable {
    /// Returns an empty table sized for a position with `free_squares`.
    pub fn new(free_squares: u16, limits: &SearchLimits) -> Self {
        Self { length: slots_needed(free_squares, limits), slots: OnceLock::new() }
    }

    /// Returns an empty table sized for the position that `game` has reached.
    pub fn for_game(game: &Game, limits: &SearchLimits) -> Self {
        Self::new((game.rules().area() - game.mark_count()) as u16, limits)
    }

    /// Replaces the table with an empty one, unless it is large enough for a search of `game` and
    /// within that search's memory.
    pub fn prepare(&mut self, game: &Game, limits: &SearchLimits) {
        let fitting = Self::for_game(game, limits);
        if self.length < fitting.length || self.length > slots_allowed(limits) {
            *self = fitting;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.slots.get().is_none()
    }

    pub(super) fn probe(&self, key: u64) -> Option<TranspositionEntry> {
        let slot = &self.slots.get()?[self.index_of(key)];
        let entry = slot.entry.load(Ordering::Relaxed);
        let stored_key = slot.key_xor_entry.load(Ordering::Relaxed) ^ entry;
        (stored_key == key).then(|| TranspositionEntry::from_bits(entry))
    }

    /// Stores what a search with `window` returned.
    pub(super) fn store(&self, key: u64, depth: u16, window: SearchWindow, best: BestMove) {
        let lower_bound = if best.eval > window.alpha { best.eval } else { -INFINITY };
        let upper_bound = if best.eval < window.beta { best.eval } else { INFINITY };
        let entry = TranspositionEntry { lower_bound, upper_bound, depth, best_move: best.mv };

        let slots = self.slots.get_or_init(|| (0..self.length).map(|_| Slot::default()).collect());
        let slot = &slots[self.index_of(key)];
        slot.entry.store(entry.to_bits(), Ordering::Relaxed);
        slot.key_xor_entry.store(key ^ entry.to_bits(), Ordering::Relaxed);
    }

    /// Scales a key down to an index, which is quicker than taking a remainder.
    fn index_of(&self, key: u64) -> usize {
        ((u128::from(key) * self.length as u128) >> u64::BITS) as usize
    }
}

/// Returns the number of slots for a search. Clearing a table takes time, so the size is no more
/// than the position and the limits can fill.
fn slots_needed(free_squares: u16, limits: &SearchLimits) -> usize {
    let by_nodes = limits.reachable_nodes() / NODES_PER_SLOT;
    // Each free square roughly doubles the positions that are searched. The cap avoids an overflow.
    let by_position = 4 << free_squares.min(32);
    // Rounding up lets a table be kept while the time for a move varies a little.
    let wanted = by_nodes.min(by_position).next_power_of_two().max(MIN_SLOTS);
    wanted.min(slots_allowed(limits) as u64) as usize
}

fn slots_allowed(limits: &SearchLimits) -> usize {
    let slots = limits.memory() / MEMORY_PARTS / size_of::<Slot>();
    slots.max(MIN_SLOTS as usize)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::engine::search::splitmix64;

    /// With so few slots, the threads keep storing to the same ones.
    #[test]
    fn threads_that_share_a_table_never_read_another_positions_entry() {
        let table = TranspositionTable::new(0, &SearchLimits::unlimited());
        let store_and_probe = || {
            let mut hits = 0;
            for number in (0..64).cycle().take(500_000) {
                let best = BestMove { mv: number, eval: -(number as Eval) };
                table.store(splitmix64(number.into()), number, SearchWindow::FULL, best);
                let other = number / 2;
                if let Some(entry) = table.probe(splitmix64(other.into())) {
                    hits += 1;
                    assert_eq!((entry.best_move, entry.depth), (other, other));
                    assert_eq!(entry.cutoff(SearchWindow::FULL), Some(-(other as Eval)));
                }
            }
            assert!(hits > 0);
        };
        thread::scope(|scope| {
            scope.spawn(store_and_probe);
            store_and_probe();
        });
    }
}

//! Searching on several threads, by the method that chess engines call *Lazy SMP*.
//!
//! Each *helper* thread runs the same timed search as the main thread, and its result is thrown
//! away. The threads share the transposition table and soon drift apart, so the main thread finds
//! much of its work done. No proof reads that table, so helpers cannot make a proof wrong.

use std::thread;

use super::{CombinedSearch, SearchResult};
use crate::engine::random::rng_for_move;
use crate::engine::search::{
    Deepening, Position, SearchLimits, SearchSettings, SearchTask, TimedSearch, TranspositionTable,
    with_position,
};
use crate::{Budget, Game, Square};

/// The search of one helper thread.
struct HelperSearch<'a> {
    game: &'a Game,
    allowed: &'a [Square],
    lines: usize,
    table: &'a TranspositionTable,
    budget: &'a Budget,
    seed: u64,
}

impl SearchTask for HelperSearch<'_> {
    type Output = ();
    const USES_NET: bool = true;

    fn run(self, mut position: impl Position) {
        let moves = position.legal_moves_among(self.allowed);
        let limits = SearchLimits::start(self.budget);
        let mut search = TimedSearch::new(&mut position, SearchSettings::FULL, self.table, limits);
        search.set_root_moves(&moves, self.lines, &mut rng_for_move(self.game, self.seed));
        while let Ok(Deepening::CanGoOn) = search.deepen(self.lines) {}
    }
}

/// Stops the helpers when the main thread is done, even if that is by a panic.
struct CancelOnDrop<'a>(&'a Budget);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Runs `search` on this thread, with as many helpers as its limits allow.
pub(super) fn run_with_helpers(search: CombinedSearch) -> SearchResult {
    let CombinedSearch { game, allowed, mode, table, limits, seed, .. } = search;
    let budget = &limits.budget_for_helpers();
    thread::scope(|scope| {
        let _cancel = CancelOnDrop(budget);
        for number in 1..limits.threads() {
            let seed = seed.wrapping_add(number as u64);
            let helper = HelperSearch { game, allowed, lines: mode.lines(), table, budget, seed };
            // If the system refuses a thread, the search goes on without it.
            let _ = thread::Builder::new().spawn_scoped(scope, || with_position(game, helper));
        }
        with_position(game, search)
    })
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::time::Duration;

    use super::super::SearchMode;
    use super::*;
    use crate::Rules;

    /// With no limit of time, the search returns only if cancelling it stops the helpers too.
    #[test]
    fn the_helpers_fill_the_table_and_stop_with_the_main_thread() {
        let game = &Game::new(Rules::ULTIMATE);
        let allowed: Vec<Square> = game.legal_moves().collect();
        let budget = Budget::new(Duration::MAX).with_threads(NonZeroUsize::new(3).unwrap());
        let limits = &SearchLimits::start(&budget);
        let table = &TranspositionTable::new(16, limits);
        // The main thread's first iteration stores nothing, and it goes no further than that.
        let report = &mut |_: &SearchResult| {
            while table.is_empty() {
                thread::yield_now();
            }
            budget.cancel();
        };
        let mode = SearchMode::MultiPv(2);
        let search =
            CombinedSearch { game, allowed: &allowed, mode, table, limits, seed: 1, report };
        assert_eq!(search.search().estimates.len(), 2);
    }
}

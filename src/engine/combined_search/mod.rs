//! Hard's view of a position that the solver has not settled. An [`SearchResult`] holds a win from the
//! prover, estimates from the timed search, or both. An [`CombinedSearch`] makes one.

mod driver;

use super::search::{Eval, Position, SearchLimits, SearchTask, TranspositionTable, with_position};
use crate::{Game, Mark, Square};
use driver::SearchDriver;

#[derive(Debug, Clone, Default)]
pub(super) struct SearchResult {
    /// The best move, and the moves that are expected after it.
    pub line: Vec<Square>,
    /// The best moves that are not proven to win, the best first, with what each is worth.
    pub estimates: Vec<(Square, Eval)>,
    /// The plies that the timed search has finished.
    pub depth: u16,
    /// The win that `line` leads to, if that is proven.
    pub win: Option<ProvenWin>,
    /// The moves after which the opponent has a proven win.
    pub refuted: Vec<Square>,
    /// Whether the timed search ran out of things to find before it ran out of budget.
    pub is_finished: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct ProvenWin {
    pub winner: Mark,
    /// The most plies that the win takes.
    pub within: u16,
}

/// What an outlook is needed for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchMode {
    /// Only a move to play is wanted.
    BestMove,
    /// This many of the best moves, and at least one, are to be proven or estimated.
    MultiPv(usize),
}

/// Everything that goes into an outlook.
pub(super) struct CombinedSearch<'a> {
    pub game: &'a Game,
    /// The moves that the timed search may choose from.
    pub allowed: &'a [Square],
    pub mode: SearchMode,
    pub table: &'a mut TranspositionTable,
    pub limits: &'a SearchLimits,
    /// The seed decides between moves that look equally good.
    pub seed: u64,
    /// If lines are wanted, this is called each time that the timed search has gone a ply deeper.
    pub report: &'a mut dyn FnMut(&SearchResult),
}

impl CombinedSearch<'_> {
    pub fn search(self) -> SearchResult {
        with_position(self.game, self)
    }
}

impl SearchTask for CombinedSearch<'_> {
    type Output = SearchResult;
    const USES_NET: bool = true;

    fn run(self, mut position: impl Position) -> SearchResult {
        let mut driver = SearchDriver::new(position.to_move(), self.mode, self.limits, self.report);
        driver.try_quick_proofs(&mut position);
        if !driver.is_settled() {
            let mut rng = super::random::rng_for_move(self.game, self.seed);
            driver.search(&mut position, self.allowed, self.table, &mut rng);
        }
        driver.result
    }
}

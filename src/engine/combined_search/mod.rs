//! The search for a position that the solver has not solved. A [`CombinedSearch`] runs the prover
//! and the timed search. Its [`SearchResult`] holds a proven win, estimates, or both.

mod driver;
mod helpers;

use std::collections::BTreeMap;

use super::search::{Eval, Position, SearchLimits, SearchTask, TranspositionTable};
use crate::{Game, Mark, Square};
use driver::SearchDriver;

#[derive(Debug, Clone, Default)]
pub(super) struct SearchResult {
    /// The principal variation: the best move, and the moves that are expected after it.
    pub line: Vec<Square>,
    /// The best moves that are not proven to win, the best first, each with its eval.
    pub estimates: Vec<(Square, Eval)>,
    /// The latest principal variation of each move that has been among the estimates.
    pub estimated_lines: BTreeMap<Square, Vec<Square>>,
    /// The depth, in plies, of the timed search's last completed iteration.
    pub depth: u16,
    /// The win that `line` leads to, if that is proven.
    pub win: Option<ProvenWin>,
    /// The moves after which the opponent has a proven win.
    pub refuted: Vec<Square>,
    /// Whether the timed search ended by itself, and was not stopped by its limits.
    pub is_finished: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct ProvenWin {
    pub winner: Mark,
    /// The most plies that the win takes.
    pub within: u16,
}

/// How much the caller needs from the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchMode {
    /// Only a move to play is wanted.
    BestMove,
    /// Multi-PV analysis: this many of the best moves, and at least one, are to be proven or
    /// estimated.
    MultiPv(usize),
}

impl SearchMode {
    /// Returns how many of the best moves matter.
    fn lines(self) -> usize {
        match self {
            Self::BestMove => 1,
            Self::MultiPv(lines) => lines,
        }
    }
}

/// The inputs of one search by the prover and the timed search together.
pub(super) struct CombinedSearch<'a> {
    pub game: &'a Game,
    /// The moves that the timed search may choose from.
    pub allowed: &'a [Square],
    pub mode: SearchMode,
    pub table: &'a TranspositionTable,
    pub limits: &'a SearchLimits,
    /// The seed decides between moves that look equally good.
    pub seed: u64,
    /// The progress callback. In multi-PV mode it is called after each iteration of the timed
    /// search.
    pub report: &'a mut dyn FnMut(&SearchResult),
}

impl CombinedSearch<'_> {
    pub fn search(self) -> SearchResult {
        helpers::run_with_helpers(self)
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

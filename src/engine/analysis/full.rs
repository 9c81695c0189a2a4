//! A full analysis, which shares one budget between the exact solver and the [`CombinedSearch`].

use super::Analysis;
use crate::engine::combined_search::{CombinedSearch, SearchMode, SearchResult};
use crate::engine::search::{
    DRAW, Position, Proofs, SearchLimits, SearchTask, Solver, Stopped, TranspositionTable, Until,
    limits_for_solver,
};
use crate::{Game, Square};

/// The node limit of the fallback search, which runs after the budget is exhausted. It takes well
/// under a millisecond.
const FALLBACK_NODES: u64 = 1_024;

/// The seed is fixed, so that an analysis always breaks ties between moves in the same way.
const SEED: u64 = 0;

/// One analysis of a game that is not over.
pub(super) struct FullAnalysis<'a> {
    pub game: &'a Game,
    /// How many of the best moves are to get a chance and a line; at least one.
    pub lines: usize,
    pub table: &'a TranspositionTable,
    pub limits: SearchLimits,
    /// The callback that gets the analysis so far, after each iteration of the timed search.
    pub report: &'a mut dyn FnMut(&Analysis),
}

impl SearchTask for FullAnalysis<'_> {
    type Output = Analysis;
    // The solver needs no net. The combined search builds its own position, with one.
    const USES_NET: bool = false;

    /// Runs the solver, then the prover and the timed search on what is unproven, and then the
    /// solver again with whatever budget is left.
    fn run(mut self, mut position: impl Position) -> Analysis {
        let mover = position.to_move();
        let solver_limits = limits_for_solver(&position, &self.limits);
        let mut solver = Solver::new(&mut position, solver_limits);
        let mut proofs = solver.prove(Until::EveryMoveIsKnown);
        let mut analysis = self
            .analysis_of(&mut solver, &proofs)
            .unwrap_or_else(|Stopped| Analysis::unproven(self.game));

        if !proofs.is_complete() && !self.limits.is_exhausted() {
            let result = self.search_unproven_moves(solver.position, &proofs, &analysis);
            solver.limits = self.limits.remaining();
            proofs = solver.resume(proofs, Until::EveryMoveIsKnown);
            if let Ok(deeper) = self.analysis_of(&mut solver, &proofs) {
                analysis = deeper;
            }
            analysis.add_search_result(&result, mover);
        }

        if analysis.chance.is_none() {
            let mut allowed = position.squares(&proofs.candidates());
            allowed.retain(|&square| !analysis.loses(square));
            analysis.add_search_result(&self.fallback_search(&allowed), mover);
        }
        analysis.keep_best_lines(self.lines);
        analysis
    }
}

impl FullAnalysis<'_> {
    /// Returns what the solver has proven, with the lines of its best moves.
    fn analysis_of(
        &self,
        solver: &mut Solver<impl Position>,
        proofs: &Proofs,
    ) -> Result<Analysis, Stopped> {
        let mut analysis = Analysis::of_proofs(solver, proofs, &self.limits)?;
        if self.lines > 1 {
            analysis.offer_proven_lines(solver, proofs, self.lines);
        }
        Ok(analysis)
    }

    /// Searches the moves that are not proven to win or lose, unless there are already as many
    /// proven wins as lines were asked for.
    fn search_unproven_moves(
        &mut self,
        position: &impl Position,
        proofs: &Proofs,
        proven: &Analysis,
    ) -> SearchResult {
        let mut wins = 0;
        let mut undecided = Vec::new();
        for proof in &proofs.moves {
            match proof.eval {
                Some(DRAW) | None => undecided.push(position.square(proof.mv)),
                Some(eval) if eval > DRAW => wins += 1,
                Some(_loss) => {}
            }
        }
        if wins >= self.lines {
            return SearchResult::default();
        }

        let mut report = |result: &SearchResult| {
            let mut so_far = proven.clone();
            so_far.add_search_result(result, position.to_move());
            so_far.keep_best_lines(self.lines);
            (self.report)(&so_far);
        };
        let task = CombinedSearch {
            game: self.game,
            allowed: &undecided,
            mode: SearchMode::MultiPv(self.lines - wins),
            table: self.table,
            limits: &self.limits,
            seed: SEED,
            report: &mut report,
        };
        task.search()
    }

    /// Estimates the best of `allowed` outside the budget. The budget can run out before any move
    /// has an estimate, or the solver can go on to prove that the estimated moves all lose.
    fn fallback_search(&self, allowed: &[Square]) -> SearchResult {
        let limits = &SearchLimits::of_nodes(FALLBACK_NODES);
        let task = CombinedSearch {
            game: self.game,
            allowed,
            mode: SearchMode::MultiPv(1),
            table: &TranspositionTable::for_game(self.game, limits),
            limits,
            seed: SEED,
            report: &mut |_| {},
        };
        let mut result = task.search();
        // A search this small covers too few lines for its depth to mean anything.
        result.depth = 0;
        if result.estimates.is_empty()
            && let Some(&first) = result.line.first()
        {
            result.estimates.push((first, DRAW));
        }
        result
    }
}

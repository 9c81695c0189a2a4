//! A full analysis, which shares one budget between the exact solver and the searches that make an
//! [`Outlook`]: the prover and the timed search.

use super::Analysis;
use crate::engine::combined_search::{Outlook, OutlookTask, Wanted};
use crate::engine::search::{
    DRAW, Position, Proofs, SearchLimits, SearchTask, Solver, Stopped, TranspositionTable, Until,
    limits_for_solver,
};
use crate::{Game, Square};

/// The nodes for an estimate that has to be made after the budget has run out. They take well under
/// a millisecond.
const QUICK_LOOK_NODES: u64 = 1_024;

/// An analysis always breaks ties between moves in the same way.
const SEED: u64 = 0;

/// One analysis of a game that is not over.
pub(super) struct FullAnalysis<'a> {
    pub game: &'a Game,
    /// How many of the best moves are to get a chance; at least one.
    pub lines: usize,
    pub table: &'a mut TranspositionTable,
    pub limits: SearchLimits,
    /// This is called with the analysis so far, each time that the timed search has gone a ply
    /// deeper.
    pub report: &'a mut dyn FnMut(&Analysis),
}

impl SearchTask for FullAnalysis<'_> {
    type Output = Analysis;
    // This position is the solver's. The outlook makes another, with the net.
    const USES_NET: bool = false;

    /// Runs the solver, then the prover and the timed search on what is unproven, and then the
    /// solver again with whatever budget is left.
    fn run(mut self, mut position: impl Position) -> Analysis {
        let mover = position.to_move();
        let solver_limits = limits_for_solver(&position, &self.limits);
        let mut solver = Solver::new(&mut position, solver_limits);
        let mut proofs = solver.prove(Until::EveryMoveIsKnown);
        let mut analysis = Analysis::of_proofs(&mut solver, &proofs, &self.limits)
            .unwrap_or_else(|Stopped| Analysis::unproven(self.game));

        if !proofs.is_complete() && !self.limits.is_spent() {
            let outlook = self.look_beyond_proofs(solver.position, &proofs, &analysis);
            solver.limits = self.limits.rest();
            proofs = solver.resume(proofs, Until::EveryMoveIsKnown);
            if let Ok(deeper) = Analysis::of_proofs(&mut solver, &proofs, &self.limits) {
                analysis = deeper;
            }
            analysis.add_outlook(&outlook, mover);
        }

        if analysis.chance.is_none() {
            let mut allowed = position.squares(&proofs.candidates());
            allowed.retain(|&square| !analysis.loses(square));
            analysis.add_outlook(&self.quick_look(&allowed), mover);
        }
        analysis
    }
}

impl FullAnalysis<'_> {
    /// Rates the moves that are not proven to win or lose, unless the wins are enough for the lines
    /// that were asked for.
    fn look_beyond_proofs(
        &mut self,
        position: &impl Position,
        proofs: &Proofs,
        proven: &Analysis,
    ) -> Outlook {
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
            return Outlook::default();
        }

        let mut report = |outlook: &Outlook| {
            let mut so_far = proven.clone();
            so_far.add_outlook(outlook, position.to_move());
            (self.report)(&so_far);
        };
        let task = OutlookTask {
            game: self.game,
            allowed: &undecided,
            wanted: Wanted::Lines(self.lines - wins),
            table: self.table,
            limits: &self.limits,
            seed: SEED,
            report: &mut report,
        };
        task.look()
    }

    /// Estimates the best of `allowed` outside the budget. The budget can run out before any move
    /// has an estimate, or the solver can go on to prove that the estimated moves all lose.
    fn quick_look(&self, allowed: &[Square]) -> Outlook {
        let task = OutlookTask {
            game: self.game,
            allowed,
            wanted: Wanted::Lines(1),
            table: &mut TranspositionTable::default(),
            limits: &SearchLimits::of_nodes(QUICK_LOOK_NODES),
            seed: SEED,
            report: &mut |_| {},
        };
        let mut outlook = task.look();
        // So few nodes reach a little way down a few lines, which is no depth to report.
        outlook.depth = 0;
        if outlook.estimates.is_empty()
            && let Some(&first) = outlook.line.first()
        {
            outlook.estimates.push((first, DRAW));
        }
        outlook
    }
}

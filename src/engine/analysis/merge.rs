//! Merging the searches' results into one consistent [`Analysis`].
//!
//! The solver's proofs take priority. The prover's wins and the timed search's estimates, which
//! arrive together as a [`SearchResult`], fill in only what the solver left open.

use std::cmp::{Ordering, Reverse};

use super::chance::ScaledChance;
use super::{Analysis, Forced, Value};
use crate::engine::combined_search::{ProvenWin, SearchResult};
use crate::engine::search::{
    DRAW, Eval, MoveIndex, Position, Proofs, SearchLimits, Solver, Stopped, decided_at,
};
use crate::{Game, Mark, Outcome, Square};

impl Analysis {
    /// Returns the analysis of a game that is over.
    pub(super) fn of_ending(outcome: Outcome) -> Self {
        Self { value: Some(Value { outcome, plies: 0 }), ..Self::default() }
    }

    /// Returns an analysis that lists the legal moves and claims nothing.
    pub(super) fn unproven(game: &Game) -> Self {
        let moves = game.legal_moves().map(|square| (square, None)).collect();
        Self { moves, ..Self::default() }
    }

    /// Returns everything that the solver has proven. The line is empty unless the position's
    /// result is known.
    ///
    /// Extracting the principal variation takes a little more search, which restarts the budget
    /// behind `limits`. The proofs are still in the transposition table, so it uses little of that
    /// budget. If it is stopped even so, this returns an error, so that no result is reported
    /// without its line.
    pub(super) fn of_proofs(
        solver: &mut Solver<impl Position>,
        proofs: &Proofs,
        limits: &SearchLimits,
    ) -> Result<Self, Stopped> {
        solver.limits = limits.for_pv_extraction();
        let mover = solver.position.to_move();
        let depth = proofs.searched_to - solver.position.marks();
        let mut analysis = Self { depth, ..Self::default() };
        for proof in &proofs.moves {
            let square = solver.position.square(proof.mv);
            let Some(eval) = proof.eval else {
                analysis.moves.insert(square, None);
                continue;
            };
            let value = value_of_move(solver, proof.mv, eval)?;
            analysis.moves.insert(square, Some(value));
            analysis.chances.insert(square, ScaledChance::proven(value.outcome, mover));
        }

        let Some(eval) = proofs.assured_eval() else {
            return Ok(analysis);
        };
        let best_moves = proofs.candidates();
        let line = solver.line(eval, &best_moves)?;
        let outcome = outcome_of(eval, mover);
        let plies = line.len() as u16;
        analysis.set_line(solver.position.squares(&line));
        analysis.chance = Some(ScaledChance::proven(outcome, mover));
        if let Outcome::Win(winner) = outcome {
            analysis.forced = Some(Forced { winner, within: plies });
        }
        if proofs.exact_eval().is_some() {
            analysis.value = Some(Value { outcome, plies });
        }
        if analysis.is_exact() {
            analysis.best = solver.position.squares(&best_moves);
            analysis.best.sort_unstable();
        }
        Ok(analysis)
    }

    /// Adds the proven win and the estimates from `result`, wherever the solver proved nothing. The
    /// position still has no chance afterwards if `result` has no estimate, or only estimates of
    /// moves that are proven to lose.
    pub(super) fn add_search_result(&mut self, result: &SearchResult, mover: Mark) {
        self.depth = self.depth.max(result.depth);
        if let Some(ProvenWin { winner, within }) = result.win {
            self.add_forced_win(Forced { winner, within }, &result.line, mover);
        }
        self.add_refuted_moves(&result.refuted);
        self.offer_estimated_lines(result);
        for &(square, eval) in &result.estimates {
            self.chances.entry(square).or_insert(ScaledChance::estimated(eval));
        }
        if self.chance.is_none() {
            self.choose_by_estimate(result);
        }
    }

    /// Sets the line, and makes its first move the one best move.
    pub(super) fn set_line(&mut self, line: Vec<Square>) {
        self.best = line.iter().copied().take(1).collect();
        self.line = line;
    }

    /// Returns whether a move is proven to lose.
    pub(super) fn loses(&self, square: Square) -> bool {
        self.chances.get(&square) == Some(&ScaledChance::LOSS)
    }

    fn add_forced_win(&mut self, forced: Forced, line: &[Square], mover: Mark) {
        let chance = ScaledChance::proven(Outcome::Win(forced.winner), mover);
        if forced.winner == mover {
            if let Some(&first) = line.first() {
                self.chances.insert(first, chance);
                self.offer_line(line.to_vec());
            }
        } else {
            self.chances = self.moves.keys().map(|&square| (square, chance)).collect();
        }
        // The solver's line, if there is one, is the shorter way to the same result.
        if self.chance.is_none() {
            self.chance = Some(chance);
            self.forced = Some(forced);
            self.set_line(line.to_vec());
        }
    }

    /// Records the moves after which the prover found a win for the opponent.
    fn add_refuted_moves(&mut self, refuted: &[Square]) {
        let may_survive = |square: &Square| !self.loses(*square) && !refuted.contains(square);
        // If every move were reported as lost, the position would be lost too, but there is no line
        // to prove that. The refuted moves then get the lowest estimate instead.
        let chance = if self.moves.keys().any(may_survive) {
            ScaledChance::LOSS
        } else {
            ScaledChance::ALMOST_LOST
        };
        for &square in refuted {
            self.chances.entry(square).or_insert(chance);
        }
    }

    /// Takes the move with the highest chance as the best, in a position whose result is unproven.
    fn choose_by_estimate(&mut self, result: &SearchResult) {
        let estimated = result.estimates.iter().map(|&(square, _)| square);
        let mut choices: Vec<Square> = estimated.filter(|&square| !self.loses(square)).collect();
        if choices.is_empty() {
            return;
        }
        choices.extend(self.chances.keys());
        // The sort is stable, so the search's own order decides between equal chances.
        choices.sort_by_key(|square| Reverse(self.chances[square]));
        let best = choices[0];

        // A move that is proven to draw does not prove the position drawn: another move may win.
        self.chance = match self.chances[&best] {
            ScaledChance::DRAW => Some(ScaledChance::DRAW_OR_BETTER),
            estimate => Some(estimate),
        };
        if result.line.first() == Some(&best) {
            self.set_line(result.line.clone());
        } else {
            self.set_line(self.offered_line(best).cloned().unwrap_or_else(|| vec![best]));
        }
    }
}

/// Returns the value of a move whose eval is proven.
fn value_of_move<P: Position>(
    solver: &mut Solver<P>,
    mv: MoveIndex,
    eval: Eval,
) -> Result<Value, Stopped> {
    let outcome = outcome_of(eval, solver.position.to_move());
    let plies = if let Some(final_marks) = decided_at(eval) {
        final_marks - solver.position.marks()
    } else if P::DRAWS_FILL_THE_BOARD {
        solver.position.free_squares()
    } else {
        solver.line(eval, &[mv])?.len() as u16
    };
    Ok(Value { outcome, plies })
}

fn outcome_of(eval: Eval, mover: Mark) -> Outcome {
    match eval.cmp(&DRAW) {
        Ordering::Greater => Outcome::Win(mover),
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Win(mover.opponent()),
    }
}

//! Putting what the searches found into one [`Analysis`] whose parts agree with each other.
//!
//! The solver's proofs come first. The prover's wins and the timed search's estimates, which arrive
//! together as an [`Outlook`], fill in only what the solver left open.

use super::chance::Chance;
use super::{Analysis, Forced, Value};
use crate::engine::outlook::{Outlook, squares};
use crate::engine::search::{Move, Position, Proofs, Score, Solver, Stopped, decided_at};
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
    /// Finding the line takes a little more search. If that is stopped, nothing is returned, so that
    /// a result is never claimed without the line that bears it out.
    pub(super) fn of_proofs(
        solver: &mut Solver<impl Position>,
        proofs: &Proofs,
    ) -> Result<Self, Stopped> {
        let mover = solver.position.to_move();
        let depth = proofs.searched_to - solver.position.marks();
        let mut analysis = Self { depth, ..Self::default() };
        for &(mv, score) in &proofs.moves {
            let square = solver.position.square(mv);
            let value = score.map(|score| value_of_move(solver, mv, score)).transpose()?;
            analysis.moves.insert(square, value);
            if let Some(value) = value {
                analysis.chances.insert(square, Chance::proven(value.outcome, mover));
            }
        }

        let Some(score) = proofs.assured() else {
            return Ok(analysis);
        };
        let best_moves = proofs.candidates();
        let line = solver.line(score, Some(&best_moves))?;
        let outcome = outcome_of(score, mover);
        let plies = line.len() as u16;
        analysis.set_line(squares(solver.position, &line));
        analysis.chance = Some(Chance::proven(outcome, mover));
        if let Outcome::Win(winner) = outcome {
            analysis.forced = Some(Forced { winner, within: plies });
        }
        if proofs.score().is_some() {
            analysis.value = Some(Value { outcome, plies });
        }
        if analysis.is_exact() {
            analysis.best = squares(solver.position, &best_moves);
            analysis.best.sort_unstable();
        }
        Ok(analysis)
    }

    /// Fills in what the solver left open. The position is still without a chance afterwards if the
    /// outlook has no estimate, or only estimates of moves that are proven to lose.
    pub(super) fn add_outlook(&mut self, outlook: &Outlook, mover: Mark) {
        self.depth = self.depth.max(outlook.depth);
        if let Some((winner, within)) = outlook.forced {
            self.add_forced_win(Forced { winner, within }, &outlook.line, mover);
        }
        self.add_refuted_moves(&outlook.refuted);
        for &(square, score) in &outlook.estimates {
            self.chances.entry(square).or_insert(Chance::estimated(score));
        }
        if self.chance.is_none() {
            self.choose_by_estimate(outlook);
        }
    }

    /// Sets the line, and makes its first move the one best move.
    pub(super) fn set_line(&mut self, line: Vec<Square>) {
        self.best = line.iter().copied().take(1).collect();
        self.line = line;
    }

    /// Returns whether a move is proven to lose.
    pub(super) fn loses(&self, square: Square) -> bool {
        self.chances.get(&square) == Some(&Chance::LOSS)
    }

    fn add_forced_win(&mut self, forced: Forced, line: &[Square], mover: Mark) {
        let chance = Chance::proven(Outcome::Win(forced.winner), mover);
        if forced.winner == mover {
            if let Some(&first) = line.first() {
                self.chances.insert(first, chance);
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
        // Were every move shown as lost, the position would be too, with no line to prove it.
        let chance =
            if self.moves.keys().any(may_survive) { Chance::LOSS } else { Chance::ALMOST_LOST };
        for &square in refuted {
            self.chances.entry(square).or_insert(chance);
        }
    }

    /// Takes the move with the highest chance as the best, in a position whose result is unproven.
    fn choose_by_estimate(&mut self, outlook: &Outlook) {
        let estimated = outlook.estimates.iter().map(|&(square, _)| square);
        let mut choices: Vec<Square> = estimated.filter(|&square| !self.loses(square)).collect();
        if choices.is_empty() {
            return;
        }
        choices.extend(self.chances.keys());
        // The sort is stable, so the search's own order decides between equal chances.
        choices.sort_by_key(|square| std::cmp::Reverse(self.chances[square]));
        let best = choices[0];

        // A move that is proven to draw does not prove the position drawn: another move may win.
        self.chance = match self.chances[&best] {
            Chance::DRAW => Some(Chance::DRAW_OR_BETTER),
            estimate => Some(estimate),
        };
        if outlook.line.first() == Some(&best) {
            self.set_line(outlook.line.clone());
        } else {
            self.set_line(vec![best]);
        }
    }
}

/// Returns the value of a move whose score is proven.
fn value_of_move(
    solver: &mut Solver<impl Position>,
    mv: Move,
    score: Score,
) -> Result<Value, Stopped> {
    let position = &*solver.position;
    let outcome = outcome_of(score, position.to_move());
    let plies = if let Some(final_marks) = decided_at(score) {
        final_marks - position.marks()
    } else if position.draws_fill_the_board() {
        position.free()
    } else {
        solver.line(score, Some(&[mv]))?.len() as u16
    };
    Ok(Value { outcome, plies })
}

fn outcome_of(score: Score, mover: Mark) -> Outcome {
    match score {
        1.. => Outcome::Win(mover),
        0 => Outcome::Draw,
        ..0 => Outcome::Win(mover.opponent()),
    }
}

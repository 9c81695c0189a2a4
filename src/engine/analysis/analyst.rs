//! Running an analysis: sharing one budget between the solver and the other searches.

use super::Analysis;
use crate::engine::cpu::{clock_for_solver, generator};
use crate::engine::outlook::{Outlook, Question, look, squares};
use crate::engine::search::{
    Clock, Move, Position, Proofs, Score, Solver, Stopped, Table, Until, natural_order,
};
use crate::{Budget, Game, Square};

/// The nodes for an estimate that has to be made after the budget has run out. They take well under
/// a millisecond.
const QUICK_LOOK_NODES: u64 = 1_024;

/// The score of a position in which neither side is ahead.
const LEVEL: Score = 0;

/// One analysis of a game that is not over.
pub(super) struct Analyst<'a> {
    pub game: &'a Game,
    /// How many of the best moves are to get a chance; at least one.
    pub lines: usize,
    pub table: &'a mut Table,
    pub clock: Clock,
    /// Called with the analysis so far, each time that the timed search has gone a ply deeper.
    pub report: &'a mut dyn FnMut(&Analysis),
}

impl Analyst<'_> {
    /// Runs the solver, then the prover and the timed search on what is unproven, and then the
    /// solver again with whatever budget is left.
    pub fn analyze(mut self, mut position: impl Position) -> Analysis {
        let mover = position.to_move();
        let solver_clock = clock_for_solver(&position, &self.clock);
        let mut solver = Solver::new(&mut position, solver_clock);
        let mut proofs = solver.prove(Until::EveryMoveIsKnown);
        let mut analysis = read_out(&mut solver, &proofs, &self.clock)
            .unwrap_or_else(|Stopped| Analysis::unproven(self.game));

        if !proofs.is_complete() && !self.clock.is_spent() {
            let outlook = self.look_beyond_proofs(solver.position, &proofs, &analysis);
            solver.clock = self.clock.eighths(8);
            proofs = solver.resume(proofs, Until::EveryMoveIsKnown);
            if let Ok(deeper) = read_out(&mut solver, &proofs, &self.clock) {
                analysis = deeper;
            }
            analysis.add_outlook(&outlook, mover);
        }

        if analysis.chance.is_none() {
            let mut allowed = squares(&position, &proofs.candidates());
            allowed.retain(|&square| !analysis.loses(square));
            analysis.add_outlook(&self.quick_look(&allowed), mover);
        }
        analysis
    }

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
        for &(mv, score) in &proofs.moves {
            match score {
                Some(1..) => wins += 1,
                Some(0) | None => undecided.push(position.square(mv)),
                Some(..0) => {}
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
        let question = Question {
            game: self.game,
            allowed: &undecided,
            lines: self.lines - wins,
            report: &mut report,
        };
        look(question, self.table, &self.clock, &mut generator(self.game, 0))
    }

    /// Estimates the best of `allowed` outside the budget. The budget can run out before any move
    /// has an estimate, or the solver can go on to prove that the estimated moves all lose.
    fn quick_look(&self, allowed: &[Square]) -> Outlook {
        let question = Question { game: self.game, allowed, lines: 1, report: &mut |_| {} };
        let clock = Clock::of_nodes(QUICK_LOOK_NODES);
        let mut rng = generator(self.game, 0);
        let mut outlook = look(question, &mut Table::default(), &clock, &mut rng);
        // So few nodes reach a little way down a few lines, which is no depth to report.
        outlook.depth = 0;
        if outlook.estimates.is_empty()
            && let Some(&first) = outlook.line.first()
        {
            outlook.estimates.push((first, LEVEL));
        }
        outlook
    }
}

/// Runs the solver alone, on the wins and losses that end within `plies`.
pub(super) fn solve(
    game: &Game,
    mut position: impl Position,
    plies: u16,
    budget: &Budget,
) -> Analysis {
    let clock = Clock::start(budget);
    let horizon = position.marks().saturating_add(plies);
    let mut solver = Solver::new(&mut position, clock.eighths(8));
    let proofs = solver.prove(Until::Marks(horizon));
    read_out(&mut solver, &proofs, &clock).unwrap_or_else(|Stopped| Analysis::unproven(game))
}

/// Suggests a move without any search: a win if there is one, and otherwise the most natural move
/// that neither loses nor lets the opponent win at once.
pub(super) fn glance(game: &Game, mut position: impl Position) -> Analysis {
    let moves = natural_order(&mut position);
    let best = moves.into_iter().min_by_key(|&mv| harm_of(&mut position, mv));
    let mut analysis = Analysis::unproven(game);
    analysis.set_line(squares(&position, best.as_slice()));
    analysis
}

/// What a move does for its player at first sight, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    Wins,
    Nothing,
    AllowsAWin,
    Loses,
}

fn harm_of(position: &mut impl Position, mv: Move) -> Harm {
    position.play(mv);
    // After the move, scores are the opponent's.
    let harm = match position.final_score() {
        Some(..0) => Harm::Wins,
        Some(1..) => Harm::Loses,
        None if position.wins_at_once() => Harm::AllowsAWin,
        Some(0) | None => Harm::Nothing,
    };
    position.undo(mv);
    harm
}

/// Turns the solver's proofs into an analysis. That has a budget of its own, and takes a sliver of
/// it, because the solver's table still holds the proofs.
fn read_out(
    solver: &mut Solver<impl Position>,
    proofs: &Proofs,
    clock: &Clock,
) -> Result<Analysis, Stopped> {
    solver.clock = clock.for_reading_out();
    Analysis::of_proofs(solver, proofs)
}

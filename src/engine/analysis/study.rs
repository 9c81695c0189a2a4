//! Sharing a budget between the solver and the search, and putting their findings together.

use super::{Analysis, CERTAIN, Chance, Forced, Value};
use crate::engine::cpu::{clock_for_solver, generator, settled_move};
use crate::engine::game::Goal;
use crate::engine::outlook::{Outlook, Question, look, squares};
use crate::engine::search::{
    Clock, GridPosition, Move, Position, Proofs, RandomFill, SCORE_PER_LOGIT, Score, Solver, Table,
    UltimatePosition, Until, decided_at, natural_order,
};
use crate::{Budget, Engine, Game, Mark, Outcome, Square};

impl Engine {
    /// As [`analyze`](crate::analyze), with a chance for each of the `lines` best moves. `report`
    /// is called each time that the search has gone a ply deeper.
    pub fn analyze(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &Budget,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        if let Some(outcome) = game.outcome() {
            return Analysis::of_ending(outcome);
        }
        let (table, clock) = (self.table_for(game.rules()), Clock::start(budget));
        let study = Study { game, lines: lines.max(1), table, clock, report: &mut report };
        match game.rules().goal() {
            Goal::LineOfBoards => study.run(UltimatePosition::new(game, RandomFill)),
            Goal::MakeLine | Goal::AvoidLine => study.run(GridPosition::new(game)),
        }
    }
}

pub(super) fn solve(mut position: impl Position, plies: u16, budget: &Budget) -> Analysis {
    let (clock, horizon) = (Clock::start(budget), position.marks().saturating_add(plies));
    let mut solver = Solver::new(&mut position, clock.eighths(8));
    let proofs = solver.prove(Until::Marks(horizon));
    read_proofs(&mut solver, &proofs, &clock)
}

struct Study<'a> {
    game: &'a Game,
    lines: usize,
    table: &'a mut Table,
    clock: Clock,
    report: &'a mut dyn FnMut(&Analysis),
}

impl Study<'_> {
    fn run(self, mut position: impl Position) -> Analysis {
        let Self { game, lines, table, clock, report } = self;
        let (mover, rng) = (position.to_move(), &mut generator(game, 0));
        let solvers_clock = clock_for_solver(&position, &clock);
        let mut solver = Solver::new(&mut position, solvers_clock);
        let mut proofs = solver.prove(Until::EveryMoveIsKnown);

        let mut outlook = Outlook::default();
        let wins =
            proofs.moves.iter().filter(|(_, score)| score.is_some_and(|score| score > 0)).count();
        if !proofs.is_complete() && wins < lines && !clock.is_spent() {
            let open =
                proofs.moves.iter().filter(|(_, score)| score.is_none_or(|score| score == 0));
            let allowed = &Vec::from_iter(open.map(|&(mv, _)| solver.position.square(mv)));
            let proven = read_proofs(&mut solver, &proofs, &clock);
            let report =
                &mut |outlook: &Outlook| report(&with_outlook(proven.clone(), outlook, mover));
            outlook =
                look(Question { game, allowed, lines: lines - wins, report }, table, &clock, rng);
        }
        if !proofs.is_complete() {
            solver.clock = clock.eighths(8);
            proofs = solver.resume(proofs, Until::EveryMoveIsKnown);
        }

        let mut analysis = with_outlook(read_proofs(&mut solver, &proofs, &clock), &outlook, mover);
        if analysis.line.is_empty() {
            let settled = settled_move(solver.position, &proofs, &clock, rng);
            let mv = settled.or_else(|| move_at_a_glance(solver.position, &proofs.candidates()));
            analysis.line = squares(solver.position, mv.as_slice());
            analysis.best = if analysis.is_exact() { analysis.best } else { analysis.line.clone() };
        }
        analysis
    }
}

/// Everything that the solver has proven. The line is empty unless the position's result is known.
fn read_proofs(solver: &mut Solver<impl Position>, proofs: &Proofs, clock: &Clock) -> Analysis {
    // The table holds the proofs, so reading them out takes a sliver of the time that they took.
    solver.clock = clock.afresh();
    let (mover, marks) = (solver.position.to_move(), solver.position.marks());
    let mut analysis = Analysis { depth: proofs.searched_to - marks, ..Analysis::default() };
    for &(mv, score) in &proofs.moves {
        let value = score.and_then(|score| {
            let plies = solver.final_marks(mv, score).ok()? - marks;
            Some(Value { outcome: outcome_of(score, mover), plies })
        });
        let square = solver.position.square(mv);
        analysis.value = analysis.value.or(value.filter(|_| score == proofs.score()));
        analysis
            .chances
            .extend(score.map(|score| (square, (score.signum() + 1) as Chance * (CERTAIN / 2))));
        analysis.moves.push((square, value));
    }
    analysis.moves.sort_unstable_by_key(|&(square, _)| square);

    let Some(score) = proofs.assured() else { return analysis };
    let best = proofs.candidates();
    let line = solver.line(score, Some(&best)).unwrap_or_default();
    analysis.line = squares(solver.position, &line);
    analysis.best = squares(
        solver.position,
        if analysis.is_exact() { &best } else { &line[..line.len().min(1)] },
    );
    analysis.best.sort_unstable();
    if let (Outcome::Win(winner), Some(end), false) =
        (outcome_of(score, mover), decided_at(score), line.is_empty())
    {
        analysis.forced = Some(Forced { winner, within: end - marks });
    }
    analysis
}

/// Fills in what the solver left open.
fn with_outlook(mut analysis: Analysis, outlook: &Outlook, mover: Mark) -> Analysis {
    let Some(&first) = outlook.line.first() else { return analysis };
    let winner = outlook.forced.map(|(winner, _)| winner);
    let is_lost = |&(square, _): &(Square, _)| {
        winner == Some(mover.opponent()) || outlook.refuted.contains(&square)
    };
    let lost = Vec::from_iter(
        analysis.moves.iter().copied().filter(is_lost).map(|(square, _)| (square, 0)),
    );
    // Proofs come first, so that they are the ones that are found.
    analysis
        .chances
        .extend((winner == Some(mover)).then_some((first, CERTAIN)).into_iter().chain(lost));
    analysis
        .chances
        .extend(outlook.estimates.iter().map(|&(square, score)| (square, estimated_chance(score))));
    analysis.depth = analysis.depth.max(outlook.depth);

    let is_proven_to_lose = winner.is_none()
        && analysis
            .value_of(first)
            .is_some_and(|value| value.outcome == Outcome::Win(mover.opponent()));
    if analysis.line.is_empty() && !analysis.is_exact() && !is_proven_to_lose {
        (analysis.best, analysis.line) = (vec![first], outlook.line.clone());
        analysis.forced = outlook.forced.map(|(winner, within)| Forced { winner, within });
    }
    analysis
}

/// A win if there is one, and else the most natural move that neither loses nor lets a win in.
fn move_at_a_glance(position: &mut impl Position, allowed: &[Move]) -> Option<Move> {
    natural_order(position).into_iter().filter(|mv| allowed.contains(mv)).min_by_key(|&mv| {
        position.play(mv);
        let for_the_opponent = position
            .final_score()
            .map_or(position.wins_at_once().into(), |score| 2 * score.signum());
        position.undo(mv);
        for_the_opponent
    })
}

/// The logistic curve, kept off the three values that mean a proof.
fn estimated_chance(score: Score) -> Chance {
    // By squaring, not by `exp`, which would have every launch load the maths library.
    let logit = (f64::from(score) / f64::from(SCORE_PER_LOGIT)).clamp(-10.0, 10.0);
    let odds_against = (0..12).fold(1.0 - logit / 4096.0, |power, _| power * power);
    match (f64::from(CERTAIN) / (1.0 + odds_against)) as Chance {
        even if even == CERTAIN / 2 => even + 1,
        chance => chance.clamp(10, CERTAIN - 10),
    }
}

fn outcome_of(score: Score, mover: Mark) -> Outcome {
    match score {
        0 => Outcome::Draw,
        1.. => Outcome::Win(mover),
        _ => Outcome::Win(mover.opponent()),
    }
}

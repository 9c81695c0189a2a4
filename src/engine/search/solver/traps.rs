//! Choosing among equally good moves: the one that gives the opponent the most ways to go wrong.

use std::collections::HashMap;

use crate::engine::search::{Move, Position, Solver, Stopped};

/// Traps are weighed over the whole rest of the game, so only with this many free squares or fewer.
pub(crate) const TRAP_RANGE: u16 = 10;

/// Chances that truly differ do so by far more than this.
const ROUNDING: f64 = 1e-9;

/// The best moves that have the highest chance of beating a random opponent.
pub(crate) fn best_traps<P: Position>(solver: &mut Solver<P>) -> Result<Vec<Move>, Stopped> {
    let rated = Traps::default().rate_best_moves(solver)?;
    let highest = highest_chance(&rated);
    Ok(rated
        .into_iter()
        .filter(|(_, chance)| highest - chance < ROUNDING)
        .map(|(mv, _)| mv)
        .collect())
}

fn highest_chance(rated: &[(Move, f64)]) -> f64 {
    rated.iter().map(|&(_, chance)| chance).fold(0.0, f64::max)
}

/// The chance of winning from each position seen so far.
#[derive(Default)]
struct Traps {
    chances: HashMap<u64, f64>,
}

impl Traps {
    fn rate_best_moves<P: Position>(
        &mut self,
        solver: &mut Solver<P>,
    ) -> Result<Vec<(Move, f64)>, Stopped> {
        let best = solver.best_moves()?;
        let rate = |mv| Ok((mv, solver.after(mv, |solver| self.on_their_turn(solver))?));
        best.into_iter().map(rate).collect()
    }

    fn on_our_turn<P: Position>(&mut self, solver: &mut Solver<P>) -> Result<f64, Stopped> {
        match solver.position.final_score() {
            Some(score) => Ok(f64::from(score > 0)),
            None => Ok(highest_chance(&self.rate_best_moves(solver)?)),
        }
    }

    fn on_their_turn<P: Position>(&mut self, solver: &mut Solver<P>) -> Result<f64, Stopped> {
        if let Some(score) = solver.position.final_score() {
            return Ok(f64::from(score < 0));
        }
        let key = solver.position.key();
        if let Some(&chance) = self.chances.get(&key) {
            return Ok(chance);
        }
        let replies = solver.position.legal_moves();
        let mut chance = 0.0;
        for &reply in &replies {
            chance +=
                solver.after(reply, |solver| self.on_our_turn(solver))? / replies.len() as f64;
        }
        self.chances.insert(key, chance);
        Ok(chance)
    }
}

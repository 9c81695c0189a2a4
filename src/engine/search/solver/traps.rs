//! Choosing among moves that are equally good under best play. The best *trap* is the move that
//! gives the opponent the most ways to go wrong, measured as the chance of beating an opponent who
//! plays at random while we play only best moves.

use std::collections::HashMap;

use crate::engine::search::{DRAW, MoveIndex, Position, Solver, Stopped};

/// Finding traps searches the whole remaining game tree, so it is done only with this many free
/// squares or fewer.
pub(crate) const TRAP_RANGE: u16 = 10;

/// The tolerance for floating-point rounding when chances are compared.
const ROUNDING: f64 = 1e-9;

/// Returns the best moves that have the highest chance of beating a random opponent.
pub(crate) fn best_traps<P: Position>(solver: &mut Solver<P>) -> Result<Vec<MoveIndex>, Stopped> {
    let mut traps = TrapSearch::default().rate_best_moves(solver)?;
    let highest = highest_chance(&traps);
    traps.retain(|trap| highest - trap.chance < ROUNDING);
    Ok(traps.iter().map(|trap| trap.mv).collect())
}

/// A best move, and our chance of winning after it.
struct Trap {
    mv: MoveIndex,
    chance: f64,
}

fn highest_chance(traps: &[Trap]) -> f64 {
    traps.iter().map(|trap| trap.chance).fold(0.0, f64::max)
}

#[derive(Default)]
struct TrapSearch {
    /// A cache of our chance of winning from positions with the opponent to move, by hash key.
    chances: HashMap<u64, f64>,
}

impl TrapSearch {
    fn rate_best_moves<P: Position>(
        &mut self,
        solver: &mut Solver<P>,
    ) -> Result<Vec<Trap>, Stopped> {
        let mut traps = Vec::new();
        for mv in solver.best_moves()? {
            let chance = solver.after(mv, |solver| self.chance_on_their_turn(solver))?;
            traps.push(Trap { mv, chance });
        }
        Ok(traps)
    }

    fn chance_on_our_turn<P: Position>(&mut self, solver: &mut Solver<P>) -> Result<f64, Stopped> {
        if let Some(our_eval) = solver.position.terminal_eval() {
            return Ok(if our_eval > DRAW { 1.0 } else { 0.0 });
        }
        let traps = self.rate_best_moves(solver)?;
        Ok(highest_chance(&traps))
    }

    fn chance_on_their_turn<P: Position>(
        &mut self,
        solver: &mut Solver<P>,
    ) -> Result<f64, Stopped> {
        if let Some(their_eval) = solver.position.terminal_eval() {
            return Ok(if their_eval < DRAW { 1.0 } else { 0.0 });
        }
        let key = solver.position.key();
        if let Some(&chance) = self.chances.get(&key) {
            return Ok(chance);
        }

        let replies = solver.position.legal_moves();
        let mut mean = 0.0;
        for &reply in &replies {
            let chance = solver.after(reply, |solver| self.chance_on_our_turn(solver))?;
            mean += chance / replies.len() as f64;
        }
        self.chances.insert(key, mean);
        Ok(mean)
    }
}

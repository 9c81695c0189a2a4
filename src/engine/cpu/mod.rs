//! The CPU opponent: a game, a level and a seed give a move.

mod classic;
mod level;
#[cfg(test)]
mod tests;

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

pub use level::{Level, ParseLevelError};

use crate::engine::game::Goal;
use crate::engine::outlook::{Question, look, squares};
use crate::engine::search::{
    Clock, Effort, GridPosition, Move, Position, Proofs, RandomFill, SOLVABLE, Search, Solver,
    TRAP_RANGE, Table, UltimatePosition, Until, best_traps, scramble,
};
use crate::{Budget, Engine, Game, Rules, Square};

const EASY: Effort = Effort { depth: 1, run: 0, noise: 260 };
/// One move in three, Easy sees nothing but a win of its own.
const EASY_LAPSE: Effort = Effort { noise: 10_000, ..EASY };
const MEDIUM: Effort = Effort { depth: 2, run: 1, noise: 60 };
/// A short search chooses among moves that are proven equal, where traps are out of range.
const TIE_BREAK: Effort = Effort { depth: 3, run: 0, noise: 20 };

/// Enough to see a win or a threat on the largest board, whatever the budget.
const LEAST_TIME: Duration = Duration::from_millis(2);

/// The CPU's move, or `None` if the game is over.
///
/// Within one version of this library, the same seed and the same game give the same move, unless
/// the budget cuts a search short.
pub fn cpu_move(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Square> {
    Engine::default().cpu_move(game, level, seed, budget)
}

impl Engine {
    /// As [`cpu_move`], whose promise about seeds holds whatever this engine has searched before.
    pub fn cpu_move(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &Budget,
    ) -> Option<Square> {
        game.to_move()?;
        let clock = Clock::start(&budget.with_time(budget.time().max(LEAST_TIME)));
        let rng = &mut generator(game, seed);
        let effort = match level {
            Level::Random => return game.legal_moves().collect::<Vec<_>>().choose(rng).copied(),
            _ if game.rules() == Rules::CLASSIC => {
                return classic::candidates(game, level).choose(rng).copied();
            }
            Level::Easy => Some(if rng.random_ratio(1, 3) { EASY_LAPSE } else { EASY }),
            Level::Medium => Some(MEDIUM),
            Level::Hard => None,
        };
        let table = self.table_for(game.rules());
        match game.rules().goal() {
            Goal::LineOfBoards => searched_move(
                game,
                UltimatePosition::new(game, RandomFill),
                effort,
                table,
                &clock,
                seed,
            ),
            Goal::MakeLine | Goal::AvoidLine => {
                searched_move(game, GridPosition::new(game), effort, table, &clock, seed)
            }
        }
    }
}

/// A generator for one move. Mixing in the game makes each move's draw independent of the last.
pub(crate) fn generator(game: &Game, seed: u64) -> impl Rng + use<> {
    let mix = |seed, square: &Square| {
        scramble(seed) ^ u64::from(u16::from_be_bytes([square.column(), square.row()]))
    };
    Xoshiro256PlusPlus::seed_from_u64(game.moves().iter().fold(seed, mix))
}

/// A move found with limited effort or, with no `limit`, Hard's move.
fn searched_move(
    game: &Game,
    mut position: impl Position,
    limit: Option<Effort>,
    table: &mut Table,
    clock: &Clock,
    seed: u64,
) -> Option<Square> {
    let rng = || generator(game, !seed);
    if let Some(effort) = limit {
        let moves = position.legal_moves();
        let mv = Search::choose(&mut position, effort, &moves, clock.eighths(8), &mut rng())?;
        return Some(position.square(mv));
    }
    let solvers_clock = clock_for_solver(&position, clock);
    let proofs = Solver::new(&mut position, solvers_clock).prove(Until::BestMoveIsKnown);
    if let Some(mv) = settled_move(&mut position, &proofs, clock, &mut rng()) {
        return Some(position.square(mv));
    }
    let allowed = &squares(&position, &proofs.candidates());
    let ask = |table: &mut Table| {
        look(Question { game, allowed, lines: 0, report: &mut |_| {} }, table, clock, &mut rng())
    };
    let was_kept = table.prepare(position.free(), clock);
    let mut outlook = ask(table);
    // What an earlier search left must not decide a move that no budget has cut short.
    if was_kept && outlook.has_ended && outlook.depth > 0 {
        let again = ask(&mut Table::default());
        outlook = if again.has_ended { again } else { outlook };
    }
    outlook.line.first().copied()
}

/// Where the solver may not finish, most of the budget is kept for choosing a move.
pub(super) fn clock_for_solver(position: &impl Position, clock: &Clock) -> Clock {
    clock.eighths(if position.free() <= SOLVABLE { 8 } else { 1 })
}

/// Hard's choice among the best moves, if the proofs say which those are.
fn settled_move(
    position: &mut impl Position,
    proofs: &Proofs,
    clock: &Clock,
    rng: &mut impl Rng,
) -> Option<Move> {
    let candidates = proofs.candidates();
    match proofs.assured()? {
        _ if candidates.len() == 1 => candidates.first().copied(),
        1.. => candidates.choose(rng).copied(),
        _ if position.free() <= TRAP_RANGE => {
            let traps = best_traps(&mut Solver::new(position, clock.eighths(8)));
            traps.unwrap_or(candidates).choose(rng).copied()
        }
        _ => Search::choose(position, TIE_BREAK, &candidates, clock.eighths(8), rng),
    }
}

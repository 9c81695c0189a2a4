//! The CPU opponent: a game, a level and a seed give a move.

mod classic;
mod level;
#[cfg(test)]
mod tests;

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

pub use level::{Level, ParseLevelError};

use crate::engine::game::Goal;
use crate::engine::search::{
    Clock, Effort, GridPosition, Move, Position, Proofs, SOLVABLE, Search, Solver, TRAP_RANGE,
    UltimatePosition, Until, best_traps, scramble,
};
use crate::{Budget, Game, Rules, Square};

const EASY: Effort = Effort { depth: 1, run: 0, noise: 260 };
const MEDIUM: Effort = Effort { depth: 2, run: 1, noise: 60 };
/// For choosing among moves that are proven equal, where traps are out of range.
const TIE_BREAK: Effort = Effort { depth: 3, run: 0, noise: 20 };

/// Enough to see a win or a threat on the largest board, whatever the budget.
const LEAST_TIME: Duration = Duration::from_millis(2);

/// The CPU's move, or `None` if the game is over.
///
/// Within one version of this library, the same seed and the same game give the same move, unless
/// the budget cuts a search short.
pub fn cpu_move(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Square> {
    game.to_move()?;
    let clock = Clock::start(&budget.with_time(budget.time().max(LEAST_TIME)));
    let rng = &mut generator(game, seed);
    let effort = match level {
        Level::Random => return game.legal_moves().collect::<Vec<_>>().choose(rng).copied(),
        _ if game.rules() == Rules::CLASSIC => {
            return classic::candidates(game, level).choose(rng).copied();
        }
        Level::Easy => Some(EASY),
        Level::Medium => Some(MEDIUM),
        Level::Hard => None,
    };
    match game.rules().goal() {
        Goal::LineOfBoards => searched_move(UltimatePosition::new(game), effort, &clock, rng),
        Goal::MakeLine | Goal::AvoidLine => {
            searched_move(GridPosition::new(game), effort, &clock, rng)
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
    mut position: impl Position,
    limit: Option<Effort>,
    clock: &Clock,
    rng: &mut impl Rng,
) -> Option<Square> {
    let mv = if let Some(effort) = limit {
        let moves = position.legal_moves();
        Search::new(&mut position, effort, clock.share(1)).choose(&moves, rng)
    } else {
        let parts = if position.free() <= SOLVABLE { 1 } else { 8 };
        let proofs = Solver::new(&mut position, clock.share(parts)).prove(Until::BestMoveIsKnown);
        hard_move(&mut position, &proofs, clock, rng)
    };
    mv.map(|mv| position.square(mv))
}

/// Hard's choice among the moves that `proofs` leave open.
pub(crate) fn hard_move(
    position: &mut impl Position,
    proofs: &Proofs,
    clock: &Clock,
    rng: &mut impl Rng,
) -> Option<Move> {
    let candidates = proofs.candidates();
    match proofs.score() {
        _ if candidates.len() == 1 => candidates.first().copied(),
        Some(1..) => candidates.choose(rng).copied(),
        Some(_) if position.free() <= TRAP_RANGE => {
            let traps = best_traps(&mut Solver::new(position, clock.share(1)));
            traps.unwrap_or(candidates).choose(rng).copied()
        }
        Some(_) => Search::new(position, TIE_BREAK, clock.share(1)).choose(&candidates, rng),
        None => {
            let run = Search::new(position, Effort::FULL, clock.share(4)).winning_run();
            run.filter(|first| candidates.contains(first)).or_else(|| {
                Search::new(position, Effort::FULL, clock.share(1)).choose(&candidates, rng)
            })
        }
    }
}

//! The CPU opponent: a game, a level and a seed give a move.
//!
//! On the classic board each level follows a simple rule, in `classic`. On the other boards Easy
//! and Medium make the shallow search in `weak`, and Hard the full one in `hard`.
//! The `ladder` has twenty more opponents, in smaller steps. `swap2` has the opening.

mod classic;
mod hard;
mod ladder;
mod level;
mod swap2;
#[cfg(test)]
mod tests;
mod weak;

use std::time::Duration;

use rand::seq::IndexedRandom;

pub use ladder::Rung;
pub use level::{Level, ParseLevelError};
pub use swap2::Swap2Move;

use super::random::rng_for_move;
use super::search::{SearchLimits, with_position};
use crate::{Budget, Engine, Game, Rules, Square};
use hard::HardMove;
use weak::WeakMove;

/// Every search gets at least this long, which is enough to see a win or a threat on the largest
/// board.
const MIN_TIME: Duration = Duration::from_millis(2);

/// Returns the CPU's move, or `None` if the game is over.
///
/// Within one version of this library, the same seed and the same game give the same move, unless
/// the budget cuts a search short.
pub fn cpu_move(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Square> {
    Engine::default().cpu_move(game, level, seed, budget)
}

impl Engine {
    /// Works as [`cpu_move`] does. The same seed still gives the same move, whatever this engine
    /// has searched before.
    pub fn cpu_move(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &Budget,
    ) -> Option<Square> {
        if game.outcome().is_some() {
            return None;
        }
        let mut rng = rng_for_move(game, seed);
        if game.rules() == Rules::CLASSIC {
            return classic::candidates(game, level).choose(&mut rng).copied();
        }

        let limits = &SearchLimits::start(&budget.with_time(budget.time().max(MIN_TIME)));
        // The search has a seed of its own, so that its random choices are independent of whether
        // Easy has a lapse.
        let search_seed = !seed;
        let weak_move = |settings| {
            with_position(game, WeakMove { settings, limits, rng: rng_for_move(game, search_seed) })
        };
        match level {
            Level::Random => {
                let moves: Vec<Square> = game.legal_moves().collect();
                moves.choose(&mut rng).copied()
            }
            Level::Easy => weak_move(weak::easy_settings(&mut rng)),
            Level::Medium => weak_move(weak::MEDIUM),
            Level::Hard => {
                let table = self.table_for(game, limits);
                with_position(game, HardMove { game, table, limits, seed: search_seed })
            }
        }
    }
}

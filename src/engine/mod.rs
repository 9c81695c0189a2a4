//! The library, in layers. `game` holds the rules, and `search` the game-tree searches.
//! `combined_search` runs the prover and the timed search on one budget. `cpu` uses these to choose
//! a move, and `analysis` to report values and chances.

pub(crate) mod analysis;
mod bits;
mod combined_search;
pub(crate) mod cpu;
pub(crate) mod game;
mod random;
pub(crate) mod search;
mod simd;
#[cfg(feature = "train")]
pub mod train;

use std::fmt;

pub use search::Budget;

use crate::{Game, Rules};
use search::{SearchLimits, TranspositionTable};

/// A search that keeps its transposition table from one move to the next. The functions
/// [`cpu_move`](crate::cpu_move) and [`analyze`](crate::analyze) each use a new one.
///
/// ```
/// use tictactoe::{Budget, Engine, Game, Rules};
///
/// let game = Game::new(Rules::ULTIMATE);
/// let budget = Budget::default().with_nodes(50_000);
/// let mut engine = Engine::default();
/// let analysis = engine.analyze(&game, 3, &budget, |so_far| println!("{:?}", so_far.line()));
/// assert_eq!(game.legal_moves().filter_map(|square| analysis.chance_of(square)).count(), 3);
/// ```
#[derive(Default)]
pub struct Engine {
    table: TranspositionTable,
    /// The rules of the positions in the table.
    rules: Rules,
}

impl Engine {
    /// Returns the transposition table, prepared for a search of `game`. It is cleared if it was
    /// filled under other rules.
    fn table_for(&mut self, game: &Game, limits: &SearchLimits) -> &TranspositionTable {
        if self.rules != game.rules() {
            self.rules = game.rules();
            self.table = TranspositionTable::default();
        }
        self.table.prepare(game, limits);
        &self.table
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

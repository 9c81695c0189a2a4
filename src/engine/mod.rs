//! The library. `game` holds the rules, `search` looks ahead, and `cpu` and `analysis` put a
//! search to use.

pub(crate) mod analysis;
pub(crate) mod cpu;
pub(crate) mod game;
mod outlook;
pub(crate) mod search;
#[cfg(feature = "train")]
pub mod train;

pub use search::Budget;

use crate::Rules;
use search::Table;

/// A search that keeps what it has learned from one move to the next. The functions
/// [`cpu_move`](crate::cpu_move) and [`analyze`](crate::analyze) each use a new one.
///
/// ```
/// use tictactoe::{Budget, Engine, Game, Rules};
///
/// let (mut engine, game) = (Engine::default(), Game::new(Rules::ULTIMATE));
/// let budget = Budget::default().with_nodes(50_000);
/// let analysis = engine.analyze(&game, 3, &budget, |so_far| println!("{:?}", so_far.line()));
/// assert_eq!(game.legal_moves().filter_map(|square| analysis.chance_of(square)).count(), 3);
/// ```
#[derive(Default)]
pub struct Engine {
    table: Table,
    rules: Rules,
}

impl Engine {
    fn table_for(&mut self, rules: Rules) -> &mut Table {
        if std::mem::replace(&mut self.rules, rules) != rules {
            self.table = Table::default();
        }
        &mut self.table
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

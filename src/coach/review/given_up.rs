//! Whether a game that the player has given up was lost, and so has something to teach.

use tictactoe::{Budget, Engine, Mark};

use crate::coach::Chance;
use crate::play::GameRecord;

/// A short search will do, because only a clear loss matters.
const NODES: u64 = 200_000;
/// A player whose chance is no better than this, in percent, is losing.
const LOSING_CHANCE: u16 = 20;

/// Returns the mark of a person who is losing this unfinished game, if anyone is.
pub fn losing_person(record: &GameRecord, engine: &mut Engine, budget: &Budget) -> Option<Mark> {
    let mover = record.mark_to_move()?;
    let analysis = engine.analyze(&record.game, 1, &budget.with_nodes(NODES), |_| {});
    let movers_chance = Chance::of_position(&analysis, mover)?;

    for (mark, chance) in [(mover, movers_chance), (mover.opponent(), movers_chance.flipped())] {
        let is_a_person = !record.player(record.seat_of(mark)).is_program();
        if is_a_person && chance.percent() <= LOSING_CHANCE {
            return Some(mark);
        }
    }
    None
}

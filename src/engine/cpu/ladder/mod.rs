//! The ladder: twenty opponents, each a step stronger than the last.
//!
//! A rung plays at the same strength on every move. It is weak because of what it overlooks, and
//! not because it throws in a random move now and then.
//!
//! - On a board that is small enough to solve, a rung has a limited [`lookahead`].
//! - On a larger board, it has one of the [`skills`]. A low rung scores each move by a heuristic,
//!   in [`in_a_row`] or [`ultimate`], with limited [`attention`]. A high rung searches.

mod attention;
mod in_a_row;
mod lookahead;
mod rung;
mod skills;
#[cfg(test)]
mod tests;
mod ultimate;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

pub use rung::Rung;

use super::hard::HardMove;
use crate::engine::random::rng_for_move;
use crate::engine::search::{
    Position, SearchLimits, SearchSettings, SearchTask, TimedSearch, TranspositionTable,
    with_position,
};
use crate::{Budget, Game, Square};
use attention::Attention;
use skills::Skill;

/// A board of at most this many squares is solved in a moment.
const LARGEST_SOLVED_AREA: usize = 16;

impl Rung {
    /// Returns this rung's move, or `None` if the game is over.
    ///
    /// A rung has a node limit, and no time limit. Within one version of this library, the same
    /// seed and the same game therefore give the same move on every machine. The budget serves only
    /// to stop the search, by [cancellation](Budget::cancel) or by a
    /// [deadline](Budget::with_deadline).
    ///
    /// ```
    /// use tictactoe::{Budget, Game, Rules, Rung};
    ///
    /// let game = Game::new(Rules::GOMOKU);
    /// let square = Rung::LOWEST.choose_move(&game, 7, &Budget::default());
    /// assert_eq!(square, Rung::LOWEST.choose_move(&game, 7, &Budget::default()));
    /// ```
    pub fn choose_move(self, game: &Game, seed: u64, budget: &Budget) -> Option<Square> {
        if game.outcome().is_some() {
            return None;
        }
        if game.rules().area() > LARGEST_SOLVED_AREA {
            return move_with_skill(game, skills::of(self, game.rules()), seed, budget);
        }
        let mut rng = rng_for_move(game, seed);
        let lookaheads = lookahead::of(self);
        let lookahead = lookaheads.choose(&mut rng)?;
        lookahead.moves(game).choose(&mut rng).copied()
    }
}

fn move_with_skill(game: &Game, skill: Skill, seed: u64, budget: &Budget) -> Option<Square> {
    let mut rng = rng_for_move(game, seed);
    match skill {
        Skill::Heuristic { attention } => {
            heuristic_move(game, &Attention::new(attention, rng.random()), rng)
        }
        Skill::Search { nodes, noise } => {
            let limits = SearchLimits::start(&budget.with_only_nodes(nodes));
            with_position(
                game,
                NoisySearch {
                    settings: SearchSettings { noise, ..SearchSettings::FULL },
                    limits,
                    rng,
                },
            )
        }
        Skill::Hard { nodes } => {
            let limits = &SearchLimits::start(&budget.with_only_nodes(nodes));
            let table = &TranspositionTable::for_game(game, limits);
            with_position(game, HardMove { game, table, limits, seed })
        }
    }
}

/// Returns the move with the highest heuristic score, without any search. Random noise breaks ties
/// between moves with similar scores.
fn heuristic_move(
    game: &Game,
    attention: &Attention,
    mut rng: Xoshiro256PlusPlus,
) -> Option<Square> {
    const MAX_NOISE: i32 = 20;
    game.legal_moves().max_by_key(|&square| {
        let score = match game.rules().small_board_side() {
            Some(_) => ultimate::score(game, square, attention),
            None => in_a_row::score(game, square, attention),
        };
        score + rng.random_range(0..MAX_NOISE)
    })
}

/// The timed search with the learned net, and with random noise added to each root move's eval.
struct NoisySearch {
    settings: SearchSettings,
    limits: SearchLimits,
    rng: Xoshiro256PlusPlus,
}

impl SearchTask for NoisySearch {
    type Output = Option<Square>;
    const USES_NET: bool = true;

    fn run(mut self, mut position: impl Position) -> Option<Square> {
        let moves = position.legal_moves();
        let mv =
            TimedSearch::choose(&mut position, self.settings, &moves, self.limits, &mut self.rng)?;
        Some(position.square(mv))
    }
}

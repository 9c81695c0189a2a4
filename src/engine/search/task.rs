//! Choosing the search position that implements a game's rules.
//!
//! Each kind of position is a type of its own, so that the searches are monomorphised and need no
//! dynamic dispatch. A closure cannot be generic over those types, so work that needs a position is
//! written as a [`SearchTask`].

use super::gomoku::GomokuPosition;
use super::gomoku::net::GomokuNet;
use super::ultimate::UltimatePosition;
use super::ultimate::net::UltimateNet;
use super::ultimate::net::evaluator::NetEvaluator;
use super::ultimate::random_fill::RandomFill;
use super::{GridPosition, Position, VariantPosition};
use crate::engine::game::Goal;
use crate::engine::game::five::FIVE;
use crate::{Game, Rules};

/// Work that can be done on any kind of position.
pub(crate) trait SearchTask {
    type Output;

    /// Whether the position is evaluated by a neural net, where the board has one. A net makes each
    /// move slower, and is of no use to the solver or to the weaker levels.
    const USES_NET: bool;

    fn run(self, position: impl Position) -> Self::Output;
}

/// Runs `task` on the position that `game` has reached.
pub(crate) fn with_position<T: SearchTask>(game: &Game, task: T) -> T::Output {
    // Neither this pattern nor the match has a wildcard. A new field or a new goal must fail to
    // compile here, rather than be searched under the wrong rules.
    let Rules { width: _, height: _, line_length, goal } = game.rules();
    match goal {
        Goal::MakeLine | Goal::MakeFive(_) if T::USES_NET && line_length == FIVE => {
            task.run(GomokuPosition::new(game, GomokuNet::learned()))
        }
        Goal::MakeLine | Goal::AvoidLine => task.run(GridPosition::new(game)),
        Goal::MakeFive(_) => task.run(VariantPosition::new(game)),
        Goal::LineOfBoards | Goal::LineOrMostBoards if T::USES_NET => {
            task.run(UltimatePosition::new(game, NetEvaluator::new(UltimateNet::learned(goal))))
        }
        Goal::LineOfBoards | Goal::LineOrMostBoards => {
            task.run(UltimatePosition::new(game, RandomFill))
        }
    }
}

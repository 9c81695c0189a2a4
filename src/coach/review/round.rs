//! The searches of a review, which run in rounds so that the first results show at once.

use std::ops::Range;
use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Square};

use super::evaluation::Rating;
use crate::coach::position_after;

/// The most time for the glance at the whole game, so that a graph shows at once.
const TIME_FOR_QUICK_PASS: Duration = Duration::from_millis(400);

/// On a board of this many squares or fewer, the solver soon reaches the end.
const SOLVABLE_SQUARES: usize = 16;

/// One round of a review's searches: a glance at every move, or a close look at one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub(super) game: Game,
    /// The indexes of the moves to rate.
    pub(super) moves: Range<usize>,
    pub(super) pass: Pass,
    /// The forbidden move to rate in place of the game's last, which then only stands in for it.
    pub(super) foul: Option<Square>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Quick,
    Deep,
}

/// The answer to a [`Round`]: each move's index and rating, the latest move first.
pub type Ratings = Vec<(usize, Rating)>;

impl Round {
    /// Rates the moves from the last to the first, so that the engine knows what came of each.
    pub fn run(&self, engine: &mut Engine, budget: &Budget) -> Ratings {
        let budget = budget.with_time(self.time_per_move(budget.time()));
        let mut ratings = Vec::new();
        for index in self.moves.clone().rev() {
            let position = position_after(&self.game, index);
            let is_last = index + 1 == self.game.moves().len();
            let played = self.foul.filter(|_| is_last).unwrap_or(self.game.moves()[index]);
            ratings.push((index, Rating::new(engine, &position, played, &budget)));
        }
        ratings
    }

    /// A move gets a tenth of the thinking time in all: a fifth of that in the glance, and the rest
    /// in its close look. On a board that can be solved, the close look gets the whole time.
    fn time_per_move(&self, thinking_time: Duration) -> Duration {
        let fiftieth = thinking_time / 50;
        let is_solvable = self.game.rules().squares().count() <= SOLVABLE_SQUARES;
        match self.pass {
            Pass::Quick => fiftieth.min(TIME_FOR_QUICK_PASS / self.moves.len().max(1) as u32),
            Pass::Deep if is_solvable => thinking_time,
            Pass::Deep => fiftieth * 4,
        }
    }
}

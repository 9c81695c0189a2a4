//! The searches of a review, which run in rounds so that the first results show at once.

use std::ops::Range;
use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Square};

use super::evaluation::MoveEvaluation;

/// The time limit for the quick pass over the whole game, so that a graph shows at once.
const TIME_FOR_QUICK_PASS: Duration = Duration::from_millis(400);

/// On a board of this many squares or fewer, the solver soon reaches the end.
const SOLVABLE_SQUARES: usize = 16;

/// One round of a review's searches: a quick pass over every move, or a deep search of one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub(super) game: Game,
    /// The indexes of the moves to evaluate.
    pub(super) moves: Range<usize>,
    pub(super) pass: Pass,
    /// The forbidden move to evaluate in place of the game's last move, which is then a
    /// placeholder.
    pub(super) foul: Option<Square>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Quick,
    Deep,
}

/// The answer to a [`Round`]: each move's index and evaluation, the latest move first.
pub type Evaluations = Vec<(usize, MoveEvaluation)>;

impl Round {
    /// Evaluates the moves, each in its share of the thinking time that `budget` has.
    pub fn run(&self, engine: &mut Engine, budget: &Budget) -> Evaluations {
        self.evaluate_each(engine, &budget.with_time(self.time_per_move(budget.time())))
    }

    /// Gives each move the whole of `budget`. The moves are taken from the last to the first, so
    /// that each search can reuse what the engine has cached about later positions.
    pub(super) fn evaluate_each(&self, engine: &mut Engine, budget: &Budget) -> Evaluations {
        let mut evaluations = Vec::new();
        for index in self.moves.clone().rev() {
            let position = self.game.rewound_to(index);
            let is_last = index + 1 == self.game.moves().len();
            let played = self.foul.filter(|_| is_last).unwrap_or(self.game.moves()[index]);
            evaluations.push((index, MoveEvaluation::new(engine, &position, played, budget)));
        }
        evaluations
    }

    /// A move gets 10% of the thinking time: 2% in the quick pass, and 8% in its deep search. On a
    /// board that can be solved, the deep search gets the whole time.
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

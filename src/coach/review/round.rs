//! The searches of a review, which run in rounds so that the first results show at once.

use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Square};

use super::evaluation::MoveEvaluation;

/// The time limit for the quick pass over the whole game, so that a graph shows at once.
const TIME_FOR_QUICK_PASS: Duration = Duration::from_millis(400);

/// The search is asked for two lines, so that one is left if the other is the move played.
const LINES: usize = 2;

/// On a board of this many squares or fewer, the solver soon reaches the end.
const SOLVABLE_SQUARES: usize = 16;

/// One round of a review's searches: a quick pass over every move, or a deep search of one move
/// on each thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub(super) game: Game,
    /// The indexes of the moves that wait for this pass. The latest is first, so that each search
    /// can reuse what the engine has cached about later positions.
    pub(super) moves: Vec<usize>,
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

    /// Gives each move the whole of `budget`.
    pub(super) fn evaluate_each(&self, engine: &mut Engine, budget: &Budget) -> Evaluations {
        let moves = match self.pass {
            Pass::Quick => &self.moves,
            Pass::Deep => &self.moves[..self.moves.len().min(budget.threads())],
        };
        let analyses = engine.analyze_game(&self.game, moves, LINES, budget);

        let mut evaluations = Vec::new();
        for (&index, analysis) in moves.iter().zip(&analyses) {
            let position = self.game.rewound_to(index);
            let is_last = index + 1 == self.game.moves().len();
            let played = self.foul.filter(|_| is_last).unwrap_or(self.game.moves()[index]);
            evaluations.push((index, MoveEvaluation::new(&position, played, analysis)));
        }
        evaluations
    }

    /// A move gets 8% of the thinking time: 2% in the quick pass, and 6% in its deep search. On a
    /// board that can be solved, the deep search gets the whole time.
    fn time_per_move(&self, thinking_time: Duration) -> Duration {
        let percent = thinking_time / 100;
        let is_solvable = self.game.rules().squares().count() <= SOLVABLE_SQUARES;
        match self.pass {
            Pass::Quick => (percent * 2).min(TIME_FOR_QUICK_PASS / self.moves.len().max(1) as u32),
            Pass::Deep if is_solvable => thinking_time,
            Pass::Deep => percent * 6,
        }
    }
}

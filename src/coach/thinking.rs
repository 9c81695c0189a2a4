//! Work that may take longer than a frame: the CPU's move, advice, review and puzzles.

use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;
use tictactoe::{Budget, Engine, Game, Level, Square};

use super::review::{Ratings, Round};
use super::{Advice, Puzzle, Ruling, TimeShare};
use crate::play::{Practice, Recall};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    CpuMove(Game, Level),
    Advice(Game),
    Review(Round),
    /// The number counts the puzzles set before, so that one seed gives a series.
    FindPuzzle(Practice, u64),
    Judge(Box<Puzzle>, Game),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    pub task: Task,
    /// Only grows, so that the answer to a job that was given up is never taken for a later one's.
    pub revision: u64,
    /// The answer is held back until then.
    pub not_before: Option<Instant>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    CpuMove(Level, Option<Square>),
    Advice(Advice),
    Ratings(Ratings),
    Puzzle(Option<Puzzle>),
    Ruling(Ruling),
}

/// How the flags ask for thinking to be done.
#[derive(Debug, Clone, Copy)]
pub struct ThinkOptions {
    pub time: Duration,
    pub seed: Option<u64>,
}

impl ThinkOptions {
    pub fn budget(self) -> Budget {
        Budget::new(self.time)
    }

    pub fn seed(self) -> u64 {
        // Should the system have no randomness, a predictable CPU is the whole harm.
        self.seed.unwrap_or_else(|| SysRng.try_next_u64().unwrap_or_default())
    }

    /// A seed gives everyone the same puzzles, whatever they have done before.
    pub fn recall(self) -> Recall {
        if self.seed.is_some() { Recall::ThisRun } else { Recall::Everything }
    }

    pub fn answer(
        self,
        engine: &mut Engine,
        task: &Task,
        budget: &Budget,
        share: TimeShare,
    ) -> Answer {
        let budget = &budget.with_time(share.of(budget.time()));
        match task {
            &Task::CpuMove(ref game, level) => {
                Answer::CpuMove(level, engine.cpu_move(game, level, self.seed(), budget))
            }
            Task::Advice(game) => Answer::Advice(Advice::new(engine, game, budget)),
            Task::Review(round) => Answer::Ratings(round.run(engine, budget)),
            Task::FindPuzzle(practice, number) => {
                let seed = self.seed().wrapping_add(*number);
                Answer::Puzzle(Puzzle::find(practice, seed, budget, share))
            }
            Task::Judge(puzzle, game) => Answer::Ruling(puzzle.judge(game, engine, budget)),
        }
    }
}

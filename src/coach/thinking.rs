//! Work that may take longer than a frame: the CPU's move, advice and review.

use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;
use tictactoe::{Budget, Engine, Game, Level, Square};

use crate::coach::{Advice, Review};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    CpuMove(Level),
    Advice,
    Review,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    pub task: Task,
    pub game: Game,
    /// Only grows, so that the answer to a job that was given up is never taken for a later one's.
    pub revision: u64,
    /// The answer is held back until then.
    pub not_before: Option<Instant>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    CpuMove(Level, Option<Square>),
    Advice(Advice),
    Review(Review),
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

    pub fn cpu_move(
        self,
        engine: &mut Engine,
        game: &Game,
        level: Level,
        budget: &Budget,
    ) -> Option<Square> {
        // Should the system have no randomness, a predictable CPU is the whole harm.
        let seed = self.seed.unwrap_or_else(|| SysRng.try_next_u64().unwrap_or_default());
        engine.cpu_move(game, level, seed, budget)
    }

    pub fn answer(self, engine: &mut Engine, job: &Job, budget: &Budget) -> Answer {
        match job.task {
            Task::CpuMove(level) => {
                Answer::CpuMove(level, self.cpu_move(engine, &job.game, level, budget))
            }
            Task::Advice => Answer::Advice(Advice::new(&job.game, budget)),
            Task::Review => Answer::Review(Review::new(&job.game, budget)),
        }
    }
}

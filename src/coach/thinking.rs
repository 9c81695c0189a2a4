//! Work that may take longer than a frame: the CPU's move, advice, reviews and puzzles.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use rand::TryRng;
use rand::rngs::SysRng;
use tictactoe::{Budget, Engine, Game, Mark, Rules, Square, Swap2, Swap2Move};

use super::review::given_up::losing_person;
use super::review::{Evaluations, Round};
use super::{Advice, BestLines, Effort, Exercise, Feedback, Mistakes, Puzzle, TimeShare};
use crate::play::{Cpu, GameRecord, Practice, PracticeScope, Series};

/// The most threads that may be asked for.
pub const MAX_THREADS: u16 = 256;

/// A search that a screen requests. Each kind of task has its kind of [`Answer`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    /// Choose the move of this CPU.
    CpuMove(Game, Cpu),
    /// Choose this CPU's step in a Swap2 opening.
    Swap2Move(Game, Swap2, Cpu),
    /// Find a tip, and the values of the squares.
    Advice(Game),
    /// Find out whether a person was losing a game that has been given up.
    FindLoser(Box<GameRecord>),
    /// Make the next round of a review's searches.
    Review(Round),
    /// Search for the best lines of a position.
    BestLines(Game, Effort),
    /// Find a puzzle. The number counts the puzzles set before, so that one seed gives a series.
    FindPuzzle(Practice, u64),
    /// Find the puzzle of this day.
    FindDailyPuzzle(Rules, NaiveDate),
    /// Judge the last move of a game that began as this exercise.
    Judge(Exercise, Game),
    /// Count the player's mistakes in these games.
    CountMistakes(Vec<GameRecord>),
}

impl Task {
    /// Returns the task that finds the next move or Swap2 step, if it is a CPU's turn.
    pub fn for_cpu_to_move(series: &Series) -> Option<Self> {
        let cpu = series.cpu_to_move()?;
        let game = series.game().clone();
        match series.record.swap2_stage() {
            Some(_) => Some(Self::Swap2Move(game, series.record.swap2?, cpu)),
            None => Some(Self::CpuMove(game, cpu)),
        }
    }
}

/// A [`Task`] that has been submitted to run in the background.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    pub task: Task,
    /// The revision only grows, so the answer to a cancelled job is never mistaken for a later
    /// job's.
    pub revision: u64,
    /// The answer is delayed until this moment.
    pub not_before: Option<Instant>,
    /// The deadline for a CPU that is on the clock. It then answers with its best move so far.
    pub not_after: Option<Instant>,
}

/// The result of a [`Task`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// The move of this CPU, or `None` if the game is over.
    CpuMove(Cpu, Option<Square>),
    Swap2Move(Cpu, Option<Swap2Move>),
    Advice(Advice),
    /// The mark of the person who was losing, if anyone was.
    Loser(Option<Mark>),
    Evaluations(Evaluations),
    BestLines(Box<BestLines>),
    /// The puzzle, or `None` if none was found in time.
    Puzzle(Option<Puzzle>),
    Feedback(Feedback),
    Mistakes(Mistakes),
}

/// Returns a new seed. If the system's random source fails, the only harm is a predictable CPU.
pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default()
}

/// The command-line options that control searches.
#[derive(Debug, Clone, Copy)]
pub struct ThinkOptions {
    /// The time limit for one search.
    pub time: Duration,
    /// The seed that makes the CPU's moves and the puzzles repeatable, if one was given.
    pub seed: Option<u64>,
    /// The most threads that one search may use.
    pub threads: NonZeroUsize,
}

impl ThinkOptions {
    pub fn budget(self) -> Budget {
        Budget::new(self.time).with_threads(self.threads)
    }

    /// Returns the budget for an answer that is due within `limit` from now, if there is one. The
    /// deadline is needed because a rung ignores the time limit, and any search may have to queue.
    pub fn budget_within(self, limit: Option<Duration>) -> Budget {
        let Some(limit) = limit else {
            return self.budget();
        };
        self.budget().with_time(self.time.min(limit)).with_deadline(Instant::now() + limit)
    }

    /// Returns the seed that was given, or else a new random one.
    pub fn seed(self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }

    /// Returns how much of the player's history is used to choose their puzzles. A seed gives
    /// everyone the same puzzles, whatever they have done before.
    pub fn practice_scope(self) -> PracticeScope {
        if self.seed.is_some() { PracticeScope::ThisRun } else { PracticeScope::Everything }
    }

    /// Does `task` on the calling thread, in `share` of the time that `budget` has.
    pub fn answer(
        self,
        engine: &mut Engine,
        task: &Task,
        budget: &Budget,
        share: TimeShare,
    ) -> Answer {
        let budget = budget.with_time(share.of(budget.time()));
        match task {
            Task::CpuMove(game, cpu) => {
                Answer::CpuMove(*cpu, cpu.choose_move(engine, game, self.seed(), &budget))
            }
            Task::Swap2Move(game, swap2, cpu) => {
                Answer::Swap2Move(*cpu, cpu.swap2_move(*swap2, game, self.seed(), &budget))
            }
            Task::Advice(game) => Answer::Advice(Advice::new(engine, game, &budget)),
            Task::FindLoser(record) => Answer::Loser(losing_person(record, engine, &budget)),
            Task::Review(round) => Answer::Evaluations(round.run(engine, &budget)),
            Task::BestLines(game, effort) => {
                Answer::BestLines(Box::new(BestLines::search(engine, game, *effort, &budget)))
            }
            Task::FindPuzzle(practice, number) => {
                let seed = self.seed().wrapping_add(*number);
                Answer::Puzzle(Puzzle::find(practice, seed, &budget, share))
            }
            Task::FindDailyPuzzle(rules, day) => {
                Answer::Puzzle(Puzzle::daily(*rules, *day, &budget))
            }
            Task::CountMistakes(games) => Answer::Mistakes(Mistakes::in_games(games)),
            Task::Judge(exercise, game) => Answer::Feedback(exercise.judge(game, engine, &budget)),
        }
    }
}

//! The CPU behind either protocol. A referee's limits are strict, so it keeps within them.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use tictactoe::{Budget, Engine, Game, Square, Swap2, Swap2Move};

use crate::play::Cpu;

/// A search ends before its limit, to leave time for the pipes and for a busy machine. The margin
/// is this long, which covers another process's turn on the core, plus a small share of the limit.
const BASE_MARGIN: Duration = Duration::from_millis(8);
const MARGIN_DIVISOR: u32 = 25;
const MAX_MARGIN: Duration = Duration::from_millis(250);

/// Even with no time left, a search gets this long, so that it sees a win or a threat.
const MIN_SEARCH_TIME: Duration = Duration::from_millis(2);

/// The program takes up to this many bytes apart from a search's tables.
const PROGRAM_MEMORY: usize = 12 << 20;
/// The tables take no more than this, however much is allowed.
const MAX_TABLE_MEMORY: usize = 1 << 30;

pub struct Thinker {
    cpu: Cpu,
    seed: u64,
    threads: NonZeroUsize,
    engine: Engine,
    /// The most bytes that the whole program may take, if there is a limit.
    memory: Option<usize>,
}

impl Thinker {
    pub fn new(cpu: Cpu, seed: u64, threads: NonZeroUsize) -> Self {
        Self { cpu, seed, threads, engine: Engine::default(), memory: None }
    }

    pub(super) fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    pub(super) fn limit_memory(&mut self, bytes: Option<usize>) {
        self.memory = bytes;
    }

    /// Checks that the limit on memory leaves room for the program itself.
    pub(super) fn check_memory(&self) -> Result<(), String> {
        match self.memory {
            Some(bytes) if bytes < PROGRAM_MEMORY => {
                Err(format!("max_memory is {bytes}, and I need {PROGRAM_MEMORY} bytes"))
            }
            _ => Ok(()),
        }
    }

    /// Returns a move before `deadline`, or `None` if the game is over.
    pub(super) fn choose(&mut self, game: &Game, deadline: Instant) -> Option<Square> {
        let budget = self.budget_until(deadline);
        self.cpu.choose_move(&mut self.engine, game, self.seed, &budget)
    }

    /// Returns a step of an opening before `deadline`, or `None` if a side has been taken.
    pub(super) fn step_in(
        &self,
        opening: Swap2,
        game: &Game,
        deadline: Instant,
    ) -> Option<Swap2Move> {
        let budget = self.budget_until(deadline);
        self.cpu.swap2_move(opening, game, self.seed, &budget)
    }

    fn budget_until(&self, deadline: Instant) -> Budget {
        let now = Instant::now();
        let limit = deadline.saturating_duration_since(now);
        let margin = (BASE_MARGIN + limit / MARGIN_DIVISOR).min(MAX_MARGIN);
        let time = limit.saturating_sub(margin).max(MIN_SEARCH_TIME);
        let budget = Budget::new(time).with_threads(self.threads).with_deadline(now + time);
        match self.memory {
            Some(bytes) => {
                budget.with_memory(bytes.saturating_sub(PROGRAM_MEMORY).min(MAX_TABLE_MEMORY))
            }
            None => budget,
        }
    }
}

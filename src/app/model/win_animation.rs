//! The animation after a win, in which the winning line lights up square by square.

use std::time::{Duration, Instant};

use tictactoe::{Game, Square};

use crate::play::SmallBoard;

/// The time from one square to the next, on a short line.
const MAX_STEP_TIME: Duration = Duration::from_millis(180);
/// A long line goes faster, so that it is all lit in this time.
const MAX_TOTAL_TIME: Duration = Duration::from_millis(720);

/// A winning line that is lighting up.
#[derive(Debug)]
pub struct WinAnimation {
    started: Instant,
    /// The squares that light up together, in order. In Ultimate each step is a small board.
    steps: Vec<Vec<Square>>,
}

impl WinAnimation {
    /// Starts to light the line that has just ended a game. Returns `None` if no line did.
    pub fn of(game: &Game, now: Instant) -> Option<Self> {
        let rules = game.rules();
        let squares = game.deciding_squares();
        let boards = SmallBoard::holding(rules, squares.iter().copied());
        let steps: Vec<Vec<Square>> = if boards.is_empty() {
            squares.into_iter().map(|square| vec![square]).collect()
        } else {
            boards.into_iter().map(|board| board.squares(rules).collect()).collect()
        };
        if steps.is_empty() { None } else { Some(Self { started: now, steps }) }
    }

    pub fn lit_squares(&self, now: Instant) -> Vec<Square> {
        self.steps[..self.steps_lit(now)].concat()
    }

    /// Returns when the next square lights up, or `None` if the whole line is lit.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let lit = self.steps_lit(now);
        (lit < self.steps.len()).then(|| self.started + self.step_time() * (lit as u32 + 1))
    }

    fn steps_lit(&self, now: Instant) -> usize {
        let elapsed = now.saturating_duration_since(self.started);
        let steps_due = elapsed.as_nanos() / self.step_time().as_nanos();
        steps_due.min(self.steps.len() as u128) as usize
    }

    fn step_time(&self) -> Duration {
        MAX_STEP_TIME.min(MAX_TOTAL_TIME / self.steps.len() as u32)
    }
}

//! The app's part in a game with a clock: it stops the clock while the player is away from the
//! board, and wakes when a digit is due to change. The table keeps the time itself.

use std::time::{Duration, Instant};

use tictactoe::Mark;

use crate::app::{App, Model, Screen};
use crate::play::Request;
use crate::text::endings::seconds_shown;

impl Model {
    /// Returns the time that a player has left, or `None` if the game has no clock.
    pub fn time_left(&self, mark: Mark) -> Option<Duration> {
        self.series.time_left(mark, self.now)
    }

    /// Whether a clock is running, and nobody remote would be kept waiting if it stopped.
    pub fn can_stop_clock(&self) -> bool {
        self.is_at_table() && self.is_alone() && self.series.mark_on_the_clock().is_some()
    }
}

impl App {
    /// Stops or starts the clock, so that it runs only while the board is in play. No screen then
    /// has to remember to start it again.
    pub fn sync_clock(&mut self) {
        let is_in_play = self.is_board_in_play();
        if is_in_play && self.model.series.is_clock_paused() {
            self.model.request(Request::StartClock);
        } else if !is_in_play && self.model.can_stop_clock() {
            self.model.request(Request::StopClock);
        }
    }

    /// Returns when the running clock will next show another time, if it is on the screen.
    pub fn next_change_of_clock(&self) -> Option<Instant> {
        if !matches!(self.screen, Screen::Playing(_) | Screen::Leaving(_)) {
            return None;
        }
        let left = self.model.time_left(self.model.series.mark_on_the_clock()?)?;
        let next_shown = Duration::from_secs(seconds_shown(left).checked_sub(1)?);
        Some(self.model.now + (left - next_shown))
    }
}

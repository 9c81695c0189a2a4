//! Stops the game clock while the player is away from the board, and schedules a redraw for when a
//! digit changes. The table keeps the time itself.

use std::time::{Duration, Instant};

use crate::app::{App, Screen};
use crate::play::Request;
use crate::text::endings::seconds_shown;

impl App {
    /// Stops or starts the clock, so that it runs only while the board is in play. No screen then
    /// has to remember to start it again.
    pub fn sync_clock(&mut self) {
        let is_in_play = self.is_board_in_play();
        if is_in_play && self.model.table.series.is_clock_paused() {
            self.model.request(Request::StartClock);
        } else if !is_in_play && self.model.table.can_stop_clock() {
            self.model.request(Request::StopClock);
        }
    }

    /// Returns when the running clock will next show another time, if it is on the screen.
    pub fn next_change_of_clock(&self) -> Option<Instant> {
        if !matches!(self.screen, Screen::Playing(_) | Screen::Leaving(_)) {
            return None;
        }
        let left = self.model.time_left(self.model.table.series.mark_on_the_clock()?)?;
        let next_shown = Duration::from_secs(seconds_shown(left).checked_sub(1)?);
        Some(self.model.now + (left - next_shown))
    }
}

//! Advances the [club's time](ClubTime), and ends the slow games whose move is late.

use std::time::Instant;

use crate::club::state::ClubState;
use crate::club::{ClubTime, SlowGameId};

/// One sweep ends no more games than this, so that it never holds the club's lock for long.
const MOST_ENDED_IN_A_SWEEP: usize = 100;
/// The club's time is stored, and the time left is shown anew, at intervals of this many seconds.
const SECONDS_BETWEEN_UPDATES: u64 = 60;

impl ClubState {
    pub fn club_time(&self) -> ClubTime {
        self.slow_games.now
    }

    pub fn sweep_slow_games(&mut self, now: Instant) {
        self.advance_club_time(now);

        let club_time = self.slow_games.now;
        let mut late = Vec::new();
        for (&id, entry) in &self.tables {
            if entry.slow.and_then(|status| status.due).is_some_and(|due| due <= club_time) {
                late.push(id);
            }
        }
        late.extend(self.late_stored_games());
        for id in late.into_iter().take(MOST_ENDED_IN_A_SWEEP) {
            // A game that cannot be loaded is tried again by the next sweep.
            if self.load_slow_game(id).is_ok() {
                self.end_if_late(id);
            }
        }
    }

    /// Ends a loaded game as a loss on time, if its move is late.
    pub(super) fn end_if_late(&mut self, id: SlowGameId) {
        if let Some(entry) = self.tables.get(&id)
            && let Some(due) = entry.slow.and_then(|status| status.due)
            && due <= self.slow_games.now
            && let Some(now) = self.slow_games.last_sweep
        {
            entry.table.time_out(entry.last_reported.revision, now);
            self.read_reports();
        }
    }

    fn advance_club_time(&mut self, now: Instant) {
        let slow_games = &mut self.slow_games;
        let before = slow_games.now;
        let last_sweep = slow_games.last_sweep.unwrap_or(now);
        slow_games.now.0 += now.saturating_duration_since(last_sweep);
        slow_games.last_sweep = Some(now.max(last_sweep));

        let interval_of = |time: ClubTime| time.0.as_secs() / SECONDS_BETWEEN_UPDATES;
        if interval_of(slow_games.now) != interval_of(before) {
            self.publish_club_time();
        }
    }

    /// Shows the time that is left to whoever is looking, and stores the club's time if any game
    /// or challenge depends on it.
    fn publish_club_time(&mut self) {
        let now = self.slow_games.now;
        let mut is_any_going = self.slow_games.earliest_stored_deadline.is_some();
        for entry in self.tables.values() {
            if let Some(due) = entry.slow.and_then(|status| status.due) {
                is_any_going = true;
                entry.table.edit_slow_terms(|terms| terms.time_left = now.rounded_time_until(due));
            }
        }
        self.update_times_in_lists();
        if is_any_going || self.challenges.next_due().is_some() {
            self.unsaved().club_time = Some(now);
        }
    }

    /// Returns some of the games that are late by the database. Until one may be, no query is made.
    fn late_stored_games(&mut self) -> Vec<SlowGameId> {
        let now = self.slow_games.now;
        if self.slow_games.earliest_stored_deadline.is_none_or(|earliest| now < earliest) {
            return Vec::new();
        }
        let read = self.read_stored(|reader| reader.earliest_deadlines(MOST_ENDED_IN_A_SWEEP));
        let Ok(deadlines) = read else {
            return Vec::new();
        };
        self.slow_games.earliest_stored_deadline = deadlines.first().map(|&(_, due)| due);
        deadlines.into_iter().filter(|&(_, due)| due <= now).map(|(id, _)| id).collect()
    }
}

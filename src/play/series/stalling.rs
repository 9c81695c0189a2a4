//! What becomes of a game with no clock when a player stays connected, and never moves.
//!
//! At a table that limits this, the player who waits may claim the win. Only a change to the board
//! resets the wait. It is paused while the waiting player is away, since no move is taken then.

use std::time::{Duration, Instant};

use super::Series;
use super::absence::Wait;
use crate::play::{Person, Presence, Seat};

/// A player who has waited this long for a move may claim the win.
pub const LONGEST_STALL: Duration = Duration::from_secs(10 * 60);
/// The player to move is warned this long before the win can be claimed.
pub const STALL_WARNING: Duration = Duration::from_secs(2 * 60);

/// How far the player to move has gone in keeping the other waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stall {
    Warned,
    Claimable,
}

/// Times the wait for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct StallTimer {
    /// The revision of the board that is being timed.
    revision: u64,
    /// The time that had been waited when the timer was last read.
    waited: Duration,
    /// When the timer was last read, unless it is paused.
    running_since: Option<Instant>,
}

impl StallTimer {
    /// Returns when the wait will reach its next stage.
    pub(super) fn deadline(self) -> Option<Instant> {
        let next_stage = match self.stall() {
            None => LONGEST_STALL - STALL_WARNING,
            Some(Stall::Warned) => LONGEST_STALL,
            Some(Stall::Claimable) => return None,
        };
        Some(self.running_since? + (next_stage - self.waited))
    }

    fn stall(self) -> Option<Stall> {
        if self.waited >= LONGEST_STALL {
            Some(Stall::Claimable)
        } else if self.waited >= LONGEST_STALL - STALL_WARNING {
            Some(Stall::Warned)
        } else {
            None
        }
    }
}

impl Series {
    /// Lets a player claim any game of this series in which they wait too long for a move. That
    /// changes nothing in a game with a clock.
    pub(in crate::play) fn limit_stalling(&mut self) {
        self.stall_timer.get_or_insert_default();
    }

    /// Returns how far the player to move has gone, if they have been warned at least.
    pub fn stall(&self) -> Option<Stall> {
        self.stall_timer?.stall()
    }

    /// Whether `person` may claim the win, from an opponent who is away or who does not move.
    pub fn can_be_claimed_by(&self, person: Person) -> bool {
        let has_waited = self.stall() == Some(Stall::Claimable) && !self.is_turn_of(person);
        self.record.seats(person) && (has_waited || self.can_be_claimed())
    }

    /// Returns the timer as it stands at `now`. It is read only when it starts, stops or reaches a
    /// stage, so that the series does not change with every tick.
    pub(super) fn stall_timer_at(&self, now: Instant) -> Option<StallTimer> {
        let mut timer = self.stall_timer?;
        if timer.revision != self.revision {
            timer = StallTimer { revision: self.revision, ..StallTimer::default() };
        }
        let should_run = self.record.seat_to_move().is_some_and(|seat| self.is_waiting_for(seat));
        let is_due = timer.deadline().is_some_and(|deadline| deadline <= now);
        if is_due || should_run != timer.running_since.is_some() {
            timer.waited += now.saturating_duration_since(timer.running_since.unwrap_or(now));
            timer.running_since = should_run.then_some(now);
        }
        Some(timer)
    }

    /// Whether the other player is waiting for a move by `mover`. After an outage, nobody is until
    /// both are back.
    fn is_waiting_for(&self, mover: Seat) -> bool {
        self.record.clock.is_none()
            && !self.is_slow()
            && self.record.is_under_way()
            && self.presence[mover.other()] == Presence::Here
            && !matches!(self.wait, Wait::BothWent | Wait::AfterRestart)
    }
}

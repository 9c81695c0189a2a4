//! What time does to a series: it runs the clock, and times the wait for an absent player.

use std::time::{Duration, Instant};

use tictactoe::Mark;

use super::Series;
use super::absence::{WAIT_TO_CLAIM, Wait};
use crate::play::{Cause, Decision, Presence, TableChange};

/// A CPU shares out its time as if it always had this many moves to go.
const MOVES_TO_PLAN_FOR: u32 = 30;

/// What the clock is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ClockState {
    /// The clock will start as soon as the game calls for it.
    Idle,
    /// The time since this moment has not yet been taken from the player to move.
    RunningSince(Instant),
    /// A player who shares the table with nobody remote has paused.
    Paused,
    /// Both players have been away at once, and the clock waits until both are back.
    AwaitingPlayers,
}

impl Series {
    /// Returns the time that a player has left, or `None` if the game has no clock.
    pub fn time_left(&self, mark: Mark, now: Instant) -> Option<Duration> {
        let left = self.record.clock?.left(mark);
        match self.running_clock() {
            Some((running, since)) if running == mark => {
                Some(left.saturating_sub(now.saturating_duration_since(since)))
            }
            _ => Some(left),
        }
    }

    /// Returns the mark whose time is running, if either's is.
    pub fn mark_on_the_clock(&self) -> Option<Mark> {
        let (mark, _) = self.running_clock()?;
        Some(mark)
    }

    /// Returns the most time that a CPU should spend on this move, or `None` with no clock. That is
    /// always a fraction of what is left, so the CPU never thinks until its time runs out.
    pub fn time_for_move(&self, now: Instant) -> Option<Duration> {
        let left = self.time_left(self.record.mark_to_move()?, now)?;
        let share = left / MOVES_TO_PLAN_FOR + self.time_control()?.increment / 2;
        Some(share.min(left / 2))
    }

    /// Returns how long a program's mark is held back, so that the player sees their own first.
    pub fn pause_before_mark(&self, now: Instant) -> Duration {
        self.record.cpu_pause().min(self.time_for_move(now).unwrap_or(Duration::MAX))
    }

    pub fn is_clock_paused(&self) -> bool {
        self.clock_state == ClockState::Paused
    }

    /// Returns when time alone will next change the series.
    pub fn deadline(&self) -> Option<Instant> {
        let claim = match self.wait {
            Wait::Since(start) => Some(start + WAIT_TO_CLAIM),
            _ => None,
        };
        let stall = self.stall_timer.and_then(|timer| timer.deadline());
        [self.time_runs_out_at(), claim, stall].into_iter().flatten().min()
    }

    /// Whether [`tick`](Self::tick) would change anything.
    pub(in crate::play) fn needs_a_tick(&self, now: Instant) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
            || self.clock_state_at(now) != self.clock_state
            || self.wait_at(now) != self.wait
            || self.stall_timer_at(now) != self.stall_timer
    }

    /// Brings the series up to `now`. A player may lose on time, and a clock or a wait may begin.
    pub(in crate::play) fn tick(&mut self, now: Instant) -> TableChange {
        if self.time_runs_out_at().is_some_and(|end| end <= now)
            && let Some(loser) = self.mark_on_the_clock()
        {
            return self.decide(Decision::lost_by(loser, Cause::Time), now);
        }
        self.start_timers(now);
        TableChange::BoardUnchanged
    }

    /// Shifts the timers past time in which the whole process was suspended, so that nobody is
    /// charged for it.
    pub(in crate::play) fn exclude_downtime(&mut self, downtime: Duration) {
        if let ClockState::RunningSince(since) = &mut self.clock_state {
            *since += downtime;
        }
        if let Wait::Since(start) = &mut self.wait {
            *start += downtime;
        }
    }

    /// Starts the clock and the wait for an absent player, where the game now calls for them.
    pub(super) fn start_timers(&mut self, now: Instant) {
        self.clock_state = self.clock_state_at(now);
        self.wait = self.wait_at(now);
        self.stall_timer = self.stall_timer_at(now);
    }

    /// Stops a running clock, and charges the player to move for the time that it ran.
    pub(super) fn stop_clock(&mut self, now: Instant) {
        if let Some((mark, since)) = self.running_clock()
            && let Some(clock) = &mut self.record.clock
        {
            clock.charge(mark, now.saturating_duration_since(since));
            self.clock_state = ClockState::Idle;
        }
    }

    fn running_clock(&self) -> Option<(Mark, Instant)> {
        match self.clock_state {
            ClockState::RunningSince(since) => Some((self.record.mark_to_move()?, since)),
            _ => None,
        }
    }

    /// Returns when the player to move will run out of time.
    fn time_runs_out_at(&self) -> Option<Instant> {
        let (mark, since) = self.running_clock()?;
        since.checked_add(self.record.clock?.left(mark))
    }

    fn clock_state_at(&self, now: Instant) -> ClockState {
        let is_free_to_run = match self.clock_state {
            ClockState::Idle => true,
            ClockState::AwaitingPlayers => self.presence == [Presence::Here; 2],
            ClockState::RunningSince(_) | ClockState::Paused => false,
        };
        if !is_free_to_run {
            self.clock_state
        } else if self.record.clock.is_some() && self.record.is_under_way() {
            ClockState::RunningSince(now)
        } else {
            ClockState::Idle
        }
    }
}

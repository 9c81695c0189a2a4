//! What becomes of a game when a player's link drops.
//!
//! A player who waits a minute for an absent opponent may claim the win. If both players are away
//! at once, as in an outage or a restart of the server, neither is to blame: the clock stops, and
//! whoever is back first can claim nothing.

use std::time::{Duration, Instant};

use super::Series;
use super::timing::ClockState;
use crate::play::{Occasion, Person, Player, Presence, Seat};

/// A player who has waited this long for an opponent whose link is down may claim the win.
pub const WAIT_TO_CLAIM: Duration = Duration::from_secs(60);

/// How the wait for an absent player stands. Every wait ends when both players are at the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    NotWaiting,
    /// One player has been at the table alone since this moment.
    Since(Instant),
    LongEnoughToClaim,
    /// The player in this seat waited for long enough to claim the win, and then went too.
    WentAfterWaiting(Seat),
    /// Both players went, and neither had waited for long.
    BothWent,
    /// The server has restarted, and has promised both players their seats.
    AfterRestart,
}

impl Series {
    /// Returns the presence of the person who plays against `person`. With no such person there is
    /// nobody to wait for, so the answer is `Here`.
    pub fn opponents_presence(&self, person: Person) -> Presence {
        for seat in Seat::BOTH {
            let player = self.record.player(seat);
            if !player.is_program() && player != Player::Person(person) {
                return self.presence[seat];
            }
        }
        Presence::Here
    }

    /// Returns a seat whose person has come and gone again. One who has left for good comes first.
    /// After a tournament game both players are meant to go, so neither counts as absent.
    /// Nor does a player who is away from a slow game.
    pub fn absence(&self) -> Option<(Seat, Presence)> {
        if self.occasion == Occasion::Tournament && self.record.is_over() {
            return None;
        }
        if self.is_slow() && !self.presence.contains(&Presence::Left) {
            return None;
        }
        for presence in [Presence::Left, Presence::Gone] {
            for seat in [Seat::Second, Seat::First] {
                if self.presence[seat] == presence {
                    return Some((seat, presence));
                }
            }
        }
        None
    }

    /// Whether the player who is still at the table may claim the win from one who is away.
    pub fn can_be_claimed(&self) -> bool {
        self.wait == Wait::LongEnoughToClaim && self.is_waiting_for_a_player()
    }

    /// Whether a player who leaves the table loses the game by that.
    pub fn is_lost_by_leaving(&self) -> bool {
        self.record.is_under_way() && self.wait != Wait::BothWent && !self.is_slow()
    }

    /// Returns who loses if the table closes now, with a player still away. If nobody does, the
    /// game counts for nothing.
    pub fn loser_by_absence(&self) -> Option<Seat> {
        match self.wait {
            Wait::BothWent => None,
            Wait::WentAfterWaiting(seat) => Some(seat.other()),
            _ => {
                let is_here = |&seat: &Seat| self.presence[seat] == Presence::Here;
                Seat::BOTH.into_iter().find(is_here).map(Seat::other)
            }
        }
    }

    /// Notes that `person` has come or gone. Someone who has left for good cannot come back.
    pub(in crate::play) fn set_presence(&mut self, person: Person, presence: Presence) {
        let Some(seat) = self.record.only_seat_of(person) else {
            return;
        };
        let before = self.presence[seat];
        if before == Presence::Left || before == presence {
            return;
        }
        self.presence[seat] = presence;
        self.wait = self.wait_after_change_in(seat);
        if presence != Presence::Here {
            self.proposal = None;
        }
        // The player to move gets back the time spent on that move, which an outage may have taken.
        if self.presence == [Presence::Gone; 2] {
            self.clock_state = ClockState::AwaitingPlayers;
        }
    }

    /// Returns how the wait stands, now that the player in `seat` has come or gone.
    fn wait_after_change_in(&self, seat: Seat) -> Wait {
        if self.presence == [Presence::Here; 2] {
            return Wait::NotWaiting;
        }
        let are_both_gone = self.presence == [Presence::Gone; 2];
        match self.wait {
            Wait::AfterRestart | Wait::BothWent => self.wait,
            Wait::WentAfterWaiting(waiter) if waiter == seat => Wait::LongEnoughToClaim,
            Wait::WentAfterWaiting(_) => Wait::BothWent,
            Wait::LongEnoughToClaim if are_both_gone => Wait::WentAfterWaiting(seat),
            _ if are_both_gone => Wait::BothWent,
            _ => Wait::NotWaiting,
        }
    }

    /// Returns how the wait stands once time has come up to `now`.
    pub(super) fn wait_at(&self, now: Instant) -> Wait {
        match self.wait {
            Wait::NotWaiting if self.is_waiting_for_a_player() => Wait::Since(now),
            Wait::Since(_) if !self.is_waiting_for_a_player() => Wait::NotWaiting,
            Wait::Since(start) if now >= start + WAIT_TO_CLAIM => Wait::LongEnoughToClaim,
            unchanged => unchanged,
        }
    }

    fn is_waiting_for_a_player(&self) -> bool {
        self.record.is_under_way()
            && !self.is_slow()
            && self.presence.contains(&Presence::Here)
            && self.presence.contains(&Presence::Gone)
    }
}

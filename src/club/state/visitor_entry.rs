//! What a club knows about one of its visitors.

use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use crate::club::{Agenda, ClubNews, GameSeat, MemberId, SlowGameId, TableId};
use crate::play::{Name, Seat};

/// A player is left to look at their last result for this long.
const REST_BETWEEN_GAMES: Duration = Duration::from_secs(4);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct VisitorId(pub i64);

/// The club's state for one connected visitor.
pub struct VisitorEntry {
    pub name: Name,
    pub member: Option<MemberId>,
    /// The fingerprint of their SSH key, if they came with one.
    pub key: Option<String>,
    pub waker: Waker,
    pub notifications: Vec<Notification>,
    pub pairing: PairingState,
    /// The agenda that they were last sent.
    pub agenda: Arc<Agenda>,
    /// See [`Agenda::joined_game`].
    pub joined_game: Option<(SlowGameId, MemberId)>,
    /// The finished games that become theirs if they ask to be remembered.
    pub seats_as_guest: Vec<GameSeat>,
}

impl VisitorEntry {
    pub fn is_guest_called(&self, name: &Name) -> bool {
        self.member.is_none() && self.name.is_same_as(name)
    }

    /// Gives the visitor a new name, and tells them.
    pub fn rename(&mut self, name: Name) {
        self.name = name.clone();
        self.notify(Notification::News(ClubNews::Renamed(name)));
    }

    pub fn notify(&mut self, notification: Notification) {
        self.notifications.push(notification);
        self.waker.wake_by_ref();
    }
}

/// A message to a visitor that is not the reply to a request.
pub enum Notification {
    /// The tournament has a seat for them.
    Paired(TableId, Seat),
    News(ClubNews),
}

/// Whether a visitor waits for a game in the tournament.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PairingState {
    Out,
    /// The visitor has joined since the last sweep.
    Joined,
    /// The visitor's game has ended since the last sweep.
    JustPlayed,
    FreeFrom(Instant),
}

impl PairingState {
    /// Returns from when the visitor can be paired. A wait is timed from the first call.
    pub fn free_from(&mut self, now: Instant) -> Option<Instant> {
        let time = match *self {
            Self::Out => return None,
            Self::Joined => now,
            Self::JustPlayed => now + REST_BETWEEN_GAMES,
            Self::FreeFrom(time) => time,
        };
        *self = Self::FreeFrom(time);
        Some(time)
    }
}

//! An [`Agenda`] is what concerns one visitor at a club, wherever they are in the game.

use std::time::Duration;

use super::{ChallengeOutcome, ChallengeTerms, MemberId, SlowGameId, TableId};
use crate::play::Name;

/// The club sends a visitor their agenda whenever it changes.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Agenda {
    pub table: Option<KeptTable>,
    /// The slow game that their table has become while they were elsewhere, and their opponent.
    pub joined_game: Option<(SlowGameId, Name)>,
    /// The latest comes first.
    pub challenges: Vec<ChallengeView>,
}

/// A table that is kept for a visitor while they do something else.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeptTable {
    pub id: TableId,
    /// Who has sat down there, and waits for them.
    pub opponent: Option<Name>,
}

/// A challenge, as one of its two members sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChallengeView {
    pub other: MemberId,
    /// The other member's name.
    pub name: Name,
    pub terms: ChallengeTerms,
    pub status: ChallengeStatus,
    /// The time until an open challenge lapses, rounded as it is shown.
    pub time_left: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChallengeStatus {
    Received,
    Sent,
    /// The member sent it, and this is how it has ended.
    Ended(ChallengeOutcome),
}

impl ChallengeView {
    /// Whether two views are of one challenge at one stage, though time may have passed.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.other == other.other && self.status == other.status
    }
}

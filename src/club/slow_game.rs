//! A *slow game* is one between two members with no clock. It lives in the club's database, and has
//! a table only while somebody is at it or its latest change has yet to be stored.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{Code, MemberId, TableId};
use crate::play::{BySeat, Name, Person, Seat, Series};

/// A member may have this many slow games going at once.
pub const MOST_SLOW_GAMES: usize = 20;

/// A slow game keeps one id, which is also that of its table whenever it has one.
pub type SlowGameId = TableId;

/// A moment, as the time for which servers have run this club. It stands still while none runs, so
/// that no player is charged for an outage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct ClubTime(pub Duration);

impl ClubTime {
    /// Returns the time until `due` as it is shown: rounded up to hours or, in the last hour, to
    /// minutes.
    pub(super) fn rounded_time_until(self, due: Self) -> Duration {
        const MINUTE: u64 = 60;
        const HOUR: u64 = 60 * MINUTE;
        let seconds = due.0.saturating_sub(self.0).as_secs();
        let unit = if seconds > HOUR { HOUR } else { MINUTE };
        Duration::from_secs(seconds.next_multiple_of(unit))
    }
}

/// A slow game, as it is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SlowGame {
    pub id: SlowGameId,
    pub series: Arc<Series>,
    /// Only a game that began at a private table has a code.
    pub code: Option<Code>,
    /// A member who has been removed from the club is `None`.
    pub members: BySeat<Option<MemberId>>,
    pub status: SlowStatus,
}

/// What a club knows of a slow game, and its table does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SlowStatus {
    /// When the next move is due. A game that has ended, or has lost a member, has no such time.
    pub due: Option<ClubTime>,
    /// Whether the game is in each player's list. It stays there until they have seen how it ended,
    /// and is deleted once it is in neither.
    pub is_kept_for: BySeat<bool>,
}

impl SlowGame {
    pub fn is_going(&self) -> bool {
        self.status.due.is_some()
    }

    /// Returns the seat of a member in whose list the game is.
    pub(super) fn seat_kept_for(&self, member: MemberId) -> Option<Seat> {
        let is_theirs = |&seat: &Seat| self.members[seat] == Some(member);
        Seat::BOTH.into_iter().find(is_theirs).filter(|&seat| self.status.is_kept_for[seat])
    }

    /// Takes a removed member out of a seat, which calls the game off.
    pub(super) fn vacate(&mut self, seat: Seat) {
        self.members[seat] = None;
        self.status.vacate(seat);
    }
}

impl SlowStatus {
    pub(super) fn vacate(&mut self, seat: Seat) {
        self.due = None;
        self.is_kept_for[seat] = false;
    }

    pub fn is_kept(self) -> bool {
        self.is_kept_for.contains(&true)
    }
}

/// Reads the stored slow games. Each call has to be quick, because the club is locked meanwhile.
/// A game that is stored wrongly is left out.
pub trait SlowGameReader: Send {
    fn game(&self, id: SlowGameId) -> io::Result<Option<SlowGame>>;

    fn game_with_code(&self, code: Code) -> io::Result<Option<SlowGame>>;

    /// Returns the games in which a member has a seat.
    fn games_of(&self, member: MemberId) -> io::Result<Vec<SlowGame>>;

    /// Returns up to `count` games with their deadlines, the earliest first.
    fn earliest_deadlines(&self, count: usize) -> io::Result<Vec<(SlowGameId, ClubTime)>>;
}

/// What a club needs at its start to go on with its slow games.
#[derive(Default)]
pub struct SavedSlowGames {
    /// A club that has no reader keeps all its slow games in memory.
    pub reader: Option<Box<dyn SlowGameReader>>,
    pub club_time: ClubTime,
    /// The highest id that a stored game has.
    pub last_id: i64,
}

/// A row of a member's list of slow games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct YourGame {
    pub id: SlowGameId,
    /// An opponent who has been removed from the club has no name.
    pub opponent: Option<Name>,
    /// Who the member is at the game's table.
    pub person: Person,
    pub series: Arc<Series>,
    pub stage: SlowStage,
}

/// How a slow game stands for one of its players. Their list is sorted in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SlowStage {
    YourTurn {
        time_left: Duration,
    },
    Ended,
    /// The opponent has been removed from the club.
    CalledOff,
    TheirTurn {
        time_left: Duration,
    },
}

impl YourGame {
    pub fn is_your_turn(&self) -> bool {
        matches!(self.stage, SlowStage::YourTurn { .. })
    }

    pub fn is_going(&self) -> bool {
        matches!(self.stage, SlowStage::YourTurn { .. } | SlowStage::TheirTurn { .. })
    }
}

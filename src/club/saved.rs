//! What a club hands over to be stored, and what it is given back at its next start.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use tictactoe::Rules;

use super::{
    Arena, Code, Entrant, Holder, Member, MemberId, Members, Privacy, Rating, TableId,
    TournamentInfo,
};
use super::{Challenge, ChallengePair, Challenges};
use super::{ClubTime, SavedSlowGames, SlowGame, SlowGameId};
use crate::play::{BySeat, GameRecord, Name, Seat, Series, TournamentNumber};

/// The lobby offers this many games for review.
pub const RECENT_GAMES: usize = 50;

/// A club, as an earlier run of the server left it.
#[derive(Default)]
pub struct SavedClub {
    pub members: Members,
    pub tables: BTreeMap<TableId, SavedTable>,
    pub slow_games: SavedSlowGames,
    pub challenges: Challenges,
    /// The latest games at listed tables, the newest first.
    pub recent_games: Vec<FinishedGame>,
    /// The latest tournament.
    pub arena: Option<Arena>,
    /// The highest number that a stored game has.
    pub last_game: GameNumber,
}

/// The part of a table that survives a restart of the server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedTable {
    pub series: Arc<Series>,
    /// Only a private table has a code.
    pub code: Option<Code>,
    pub holders: BySeat<Option<Holder>>,
}

/// Identifies a finished game. A later game has a higher number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct GameNumber(pub i64);

/// One seat of a finished game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameSeat {
    pub game: GameNumber,
    pub seat: Seat,
}

/// A game that has ended at a club.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FinishedGame {
    pub number: GameNumber,
    pub record: GameRecord,
    /// The members who played.
    pub members: BySeat<Option<MemberId>>,
    /// The kind of table at which two people met. A game that a member played alone has none.
    pub table: Option<Privacy>,
}

impl FinishedGame {
    pub(super) fn rename(&mut self, member: MemberId, name: &Name) {
        for seat in Seat::BOTH {
            if self.members[seat] == Some(member) {
                self.record.names[seat] = Some(name.clone());
            }
        }
    }

    pub(super) fn forget_guest(&mut self, name: &Name) {
        for seat in Seat::BOTH {
            if self.members[seat].is_none() {
                self.record.names[seat].take_if(|guest| guest.is_same_as(name));
            }
        }
    }

    /// Takes a member, and their name, out of the game.
    pub(super) fn forget(&mut self, member: MemberId) {
        for seat in Seat::BOTH {
            if self.members[seat] == Some(member) {
                self.members[seat] = None;
                self.record.names[seat] = None;
            }
        }
    }
}

/// All that has changed since the club was last stored. Only the latest state of each thing is
/// kept, so that a full disk does not fill the memory too.
///
/// The changes have to be stored in one transaction. A game is then counted in the same commit that
/// marks its table as counted, and no crash can lose it or count it twice.
#[derive(Debug, Default)]
pub struct Changes {
    /// The members who are new or have changed.
    pub members: BTreeMap<MemberId, Member>,
    pub last_here: BTreeMap<MemberId, DateTime<Utc>>,
    pub ratings: HashMap<(MemberId, Rules), Rating>,
    /// The text of each changed document, by its member and its name.
    pub documents: BTreeMap<(MemberId, String), String>,
    /// A table that has closed is `None`.
    pub tables: BTreeMap<TableId, Option<SavedTable>>,
    pub slow_games: BTreeMap<SlowGameId, SlowGame>,
    pub club_time: Option<ClubTime>,
    /// A challenge that has been deleted is `None`.
    pub challenges: BTreeMap<ChallengePair, Option<Challenge>>,
    /// The games, in the order in which they ended.
    pub games: Vec<FinishedGame>,
    /// The seats in which guests played who have since become these members.
    pub claimed_seats: Vec<(GameSeat, MemberId)>,
    /// The tournaments that were called off unplayed. A later one may have the same number.
    pub dropped_tournaments: Vec<TournamentNumber>,
    pub tournaments: BTreeMap<TournamentNumber, TournamentInfo>,
    pub entrants: BTreeMap<(TournamentNumber, MemberId), Entrant>,
}

impl Changes {
    /// Adds changes that were made after these.
    pub(super) fn add_later(&mut self, later: Self) {
        for number in later.dropped_tournaments {
            self.drop_tournament(number);
        }
        self.members.extend(later.members);
        self.last_here.extend(later.last_here);
        self.ratings.extend(later.ratings);
        self.documents.extend(later.documents);
        self.tables.extend(later.tables);
        self.slow_games.extend(later.slow_games);
        self.challenges.extend(later.challenges);
        self.club_time = later.club_time.or(self.club_time);
        self.games.extend(later.games);
        self.claimed_seats.extend(later.claimed_seats);
        self.tournaments.extend(later.tournaments);
        self.entrants.extend(later.entrants);
    }

    pub(super) fn drop_tournament(&mut self, number: TournamentNumber) {
        self.dropped_tournaments.push(number);
        self.tournaments.remove(&number);
        self.entrants.retain(|&(entered, _), _| entered != number);
    }

    /// Drops the changes that would write a removed member back to the database.
    pub(super) fn forget(&mut self, member: MemberId) {
        self.members.remove(&member);
        self.last_here.remove(&member);
        self.ratings.retain(|(owner, _), _| *owner != member);
        self.documents.retain(|(owner, _), _| *owner != member);
        self.entrants.retain(|&(_, entrant), _| entrant != member);
        self.claimed_seats.retain(|(_, owner)| *owner != member);
        self.games.retain(|game| game.table.is_some() || game.members[0] != Some(member));
        for game in &mut self.games {
            game.forget(member);
        }
    }
}

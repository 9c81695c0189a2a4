//! What a visitor can ask of a club, and what the club answers.

use std::sync::Arc;
use std::time::Duration;

use derive_more::Display;
use tictactoe::Rules;

use super::{Agenda, Candidates, ChallengeDenial, ChallengeRequest};
use super::{Code, LobbyView, MemberId, Privacy, Ranking, RatingChange, TableId, TournamentTerms};
use super::{MOST_SLOW_GAMES, SlowGameId, YourGame};
use crate::play::{Name, Opening, Person, Series, TimeControl};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClubRequest {
    /// Subscribes to updates of the lobby.
    Browse,
    StopBrowsing,
    /// Opens a table, and takes its first seat.
    Open(Rules, Opening, Option<TimeControl>, Privacy),
    /// Takes the second seat of a listed table.
    Join(TableId),
    Watch(TableId),
    /// Goes to the private table or the seat that has this code.
    Enter(Code),
    /// Takes the member's seat in one of their slow games.
    OpenSlowGame(SlowGameId),
    /// Says that the member is looking at the list of their slow games.
    ReadYourGames,
    /// Says that the member has left that list, and so has seen how games in it ended.
    CloseYourGames,
    /// Leaves the table. Unless their game is slow, a player resigns it, and the table closes.
    Leave,
    /// Gets up from a table that waits for an opponent. It stays open.
    StepAway,
    /// Goes to the table on the visitor's agenda.
    ReturnTo(TableId),
    /// Closes the table on the visitor's agenda.
    CloseTable,
    /// Accepts this member's challenge, and goes to its game.
    AcceptChallenge(MemberId),
    Challenge(ChallengeRequest),
    Standings,
    /// Makes a guest a member, who is known by a code.
    RememberMe,
    /// Asks for a one-time code that adds another SSH key to the member.
    AddKey,
    /// Says which of the members who hold the visitor's key they are.
    ComeAs(MemberId),
    /// Starts a tournament, and joins it.
    StartTournament(TournamentTerms),
    JoinTournament,
    LeaveTournament,
    /// Says that the visit is ending by choice, and not because a link has dropped.
    Quit,
}

/// What a club tells a visitor.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ClubNews {
    Lobby(Arc<LobbyView>),
    Agenda(Arc<Agenda>),
    /// This opponent was waiting for the visitor, at a table that has now closed.
    MissedOpponent(Name),
    /// The visitor has joined this member's table, and begun a slow game while they were elsewhere.
    OwnerCalled(Name),
    Candidates(Candidates),
    /// The visitor's challenge has gone to this member.
    ChallengeSent(Name),
    /// The visitor has a place at a table, because they asked or because the tournament paired
    /// them.
    Seated(Seating),
    Standings(Arc<[Ranking]>),
    /// The member's slow games have changed, and these are all of them.
    YourGames(Arc<[YourGame]>),
    /// A slow game that the member is not at has come to their turn, or has an offer or an ending.
    SlowGame(YourGame),
    /// These slow games ended before the member's visit began.
    EndedMeanwhile(Vec<YourGame>),
    /// The visitor has become a member.
    Remembered(Profile),
    /// The visitor has said which member they are.
    Recognised(Profile),
    /// The new member has been stored, and this is the code by which they are known.
    MembersCode(Code),
    /// This one-time code adds a key.
    KeyCode(Code),
    /// The key with which the member has come is now theirs, and has been stored.
    KeyAdded,
    /// The visitor now has this name, because the operator has renamed them or given theirs away.
    Renamed(Name),
    /// The operator has banned the member, which ends the visit.
    Banned,
    /// The game that has just ended has moved the visitor's rating.
    Rated(RatingChange),
    /// The tournament that the visitor was in has had its last game.
    TournamentOver,
    /// The operator has removed the visitor from the club, which ends the visit.
    Removed,
    /// The member has logged in again, which ends this visit.
    Replaced,
}

/// Why a request is not granted, in words for the visitor.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum Denial {
    #[display("No table is free: the server is full")]
    NoTableFree,
    #[display("Your network has too many tables open already")]
    TooManyTables,
    #[display("{_0} has {MOST_SLOW_GAMES} games going already")]
    TooManySlowGames(Name),
    #[display("The server cannot read your games just now")]
    CannotReadGames,
    #[display("That table has closed")]
    NoSuchTable,
    #[display("That seat is taken")]
    SeatTaken,
    Challenge(ChallengeDenial),
    #[display("That table has too many watchers already")]
    TooManyWatchers,
    #[display("That code is wrong")]
    WrongCode,
    #[display("Too many wrong codes")]
    TooManyGuesses,
    #[display("The server cannot make a code just now")]
    NoRandomness,
    #[display("That is a member's code: give it to ssh as the user name")]
    MembersCode,
    #[display("Tournaments are for members: choose Remember me first")]
    NotAMember,
    #[display("The club has no room for another member")]
    NoRoomForMembers,
    #[display("You have {} keys, and cannot add more", super::MOST_KEYS)]
    TooManyKeys,
    #[display("The server cannot save just now, so it cannot remember you")]
    CannotSave,
    #[display("A tournament is running already")]
    TournamentIsRunning,
    #[display("The tournament is over")]
    TournamentIsOver,
}

impl From<ChallengeDenial> for Denial {
    fn from(denial: ChallengeDenial) -> Self {
        Self::Challenge(denial)
    }
}

/// The details that a visitor is given on joining a table, to play or to watch.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seating {
    /// Who they are at this table: one of its players, or a watcher.
    pub person: Person,
    pub series: Arc<Series>,
    /// Only a private table has a code.
    pub table_code: Option<Code>,
    /// The code that claims the seat again. Only a guest who has no SSH key is told it.
    pub seat_code: Option<Code>,
    /// How long the seat is kept for a player who is away. The time is `None` for a watcher, in a
    /// slow game, and at a host's table, which waits for as long as the host does.
    pub seat_time: Option<Duration>,
}

/// Who a visitor is to the club.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profile {
    pub name: Name,
    /// A guest has no id.
    pub member: Option<MemberId>,
    /// The code by which a member is known without a key.
    pub members_code: Option<Code>,
    pub has_key: bool,
}

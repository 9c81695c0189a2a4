//! What a visitor can ask of a club, and what the club answers.

use std::sync::Arc;
use std::time::Duration;

use derive_more::Display;
use tictactoe::Rules;

use super::Code;
use crate::play::{Name, Person, Series};

/// Names one of a club's tables. A table that is opened later has a higher id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(super) u64);

impl TableId {
    /// The one table of a host's club.
    pub const HOSTS: Self = Self(0);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    /// Anyone can find the table in the lobby.
    Listed,
    /// The table can be reached only by its code.
    Private,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClubRequest {
    /// Asks for news of the lobby, until another request is granted.
    Browse,
    /// Opens a table, and takes its first seat.
    Open(Rules, Privacy),
    /// Takes the second seat of a listed table.
    Join(TableId),
    Watch(TableId),
    /// Goes to the private table or the seat that has this code.
    Enter(Code),
    /// Leaves the lobby or the table. A player gives up the seat for good, which closes the table.
    Leave,
}

/// Why a request is not granted, in words for the visitor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Denial {
    #[display("No table is free: the server is full")]
    NoTableFree,
    #[display("Your network has too many tables open already")]
    TooManyTables,
    #[display("That table has closed")]
    NoSuchTable,
    #[display("That seat is taken")]
    SeatTaken,
    #[display("That table has too many watchers already")]
    TooManyWatchers,
    #[display("That code is wrong")]
    WrongCode,
    #[display("Too many wrong codes")]
    TooManyGuesses,
    #[display("The server cannot make a code just now")]
    NoRandomness,
}

/// A table as the lobby shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    pub rules: Rules,
    pub opener: Name,
    /// The opponent is `None` while the opener waits for one.
    pub opponent: Option<Name>,
}

/// What someone who has come to a table needs to know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seating {
    /// Who they are at this table: one of its players, or a watcher.
    pub person: Person,
    pub series: Arc<Series>,
    /// Only a private table has a code.
    pub table_code: Option<Code>,
    /// The code that claims the seat again. Only a player who has no SSH key is told it.
    pub seat_code: Option<Code>,
    /// How long the seat is kept for a player who is away. The time is `None` for a watcher, and at
    /// a host's table, which waits for as long as the host does.
    pub seat_time: Option<Duration>,
}

//! What can be asked of a club, and what it tells.

use std::sync::Arc;
use std::time::Duration;

use derive_more::Display;
use tictactoe::Rules;

use super::Code;
use crate::play::{Name, Person, Series};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(super) u64);

impl TableId {
    pub const HOSTS: Self = Self(0);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    Listed,
    /// Reached only by its code.
    Private,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClubRequest {
    /// Asks for news of the tables, until the next request that is granted.
    Browse,
    Open(Rules, Privacy),
    Join(TableId),
    Watch(TableId),
    /// The code of a private table, or of a seat.
    Enter(Code),
    /// The lobby or the table. A seat is given up for good.
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Denial {
    #[display("No table is free: the server is full")]
    NoTableFree,
    #[display("No table is free: your network has all that it may")]
    TooManyTables,
    #[display("That table has gone")]
    NoSuchTable,
    #[display("That seat is taken")]
    SeatTaken,
    #[display("That table is full: it has all the watchers that it may")]
    TooManyWatchers,
    #[display("That code is wrong")]
    WrongCode,
    #[display("Too many wrong codes")]
    TooManyGuesses,
    #[display("No code can be made: the server has no randomness")]
    NoRandomness,
}

/// A row of the lobby.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: TableId,
    pub rules: Rules,
    pub opener: Name,
    /// `None` while the opener waits.
    pub opponent: Option<Name>,
}

/// What someone who has come to a table needs to know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seating {
    pub person: Person,
    pub series: Arc<Series>,
    pub table_code: Option<Code>,
    /// Only a player who has no key to be known by is given this.
    pub seat_code: Option<Code>,
    /// How long a seat is kept for a player who is away; `None` at a host's table, which waits.
    pub seat_time: Option<Duration>,
}

//! Who is playing.

use std::fmt;
use std::str::FromStr;

use tictactoe::{Level, ParseLevelError};

/// A place at the table. Either can hold any [`Player`], and either mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

/// Whoever is at one keyboard. Two people who share a keyboard are one `Person` in two seats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Person(u64);

impl Person {
    /// At this process's own terminal; at a club's table, the one who opened it.
    pub const LOCAL: Self = Self(0);
    pub const GUEST: Self = Self(1);
    pub const WATCHER: Self = Self(2);
}

/// Displays as the record names an opponent: a level, `two-player` or `friend`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    Cpu(Level),
    Person(Person),
}

impl Player {
    pub const LOCAL: Self = Self::Person(Person::LOCAL);
    pub const GUEST: Self = Self::Person(Person::GUEST);

    pub fn level(self) -> Option<Level> {
        if let Self::Cpu(level) = self { Some(level) } else { None }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cpu(level) => level.fmt(f),
            Self::LOCAL => f.pad("two-player"),
            Self::Person(_) => f.pad("friend"),
        }
    }
}

impl FromStr for Player {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let people = [Self::LOCAL, Self::GUEST];
        let person = people.into_iter().find(|each| each.to_string().eq_ignore_ascii_case(text));
        person.map_or_else(|| text.parse().map(Self::Cpu), Ok)
    }
}

/// Whether a person is at the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Presence {
    #[default]
    Awaited,
    Here,
    /// Their seat is kept for them.
    Gone,
    /// Gone for good.
    Left,
}

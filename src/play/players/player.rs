//! Who is playing.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use tictactoe::Level;

use crate::play::Cpu;

/// A place at the table. Either seat can hold any [`Player`], and play either mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each seat. It is an array, which a [`Seat`] can index: `names[Seat::First]`.
pub type BySeat<T> = [T; 2];

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// Whoever is at one keyboard. Two people who share a keyboard are one `Person` in two seats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Person {
    /// Opened the table: the person at this process's terminal, or a visitor to a club.
    Owner,
    /// Joined another's table, to play.
    Joiner,
    /// Joined a table only to watch.
    Watcher,
}

/// Whoever holds a seat. A player is written as the record names an opponent: a CPU by its level,
/// any bot as `bot`, the table's owner as `two-player`, and anyone else as `friend`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    Cpu(Cpu),
    /// Another program. Which one is known only to the run that plays it.
    Bot,
    Person(Person),
}

impl Player {
    pub const OWNER: Self = Self::Person(Person::Owner);
    pub const JOINER: Self = Self::Person(Person::Joiner);

    /// Whether the player is a CPU or a bot.
    pub fn is_program(self) -> bool {
        matches!(self, Self::Cpu(_) | Self::Bot)
    }

    /// Returns the CPU, or `None` for a person or a bot.
    pub fn cpu(self) -> Option<Cpu> {
        match self {
            Self::Cpu(cpu) => Some(cpu),
            Self::Bot | Self::Person(_) => None,
        }
    }

    /// Returns the same player, for a game that moves nobody on the ladder.
    pub fn off_the_ladder(self) -> Self {
        match self {
            Self::Cpu(cpu) => Self::Cpu(cpu.off_the_ladder()),
            other => other,
        }
    }

    /// Whether two players are one opponent to a series. The ladder is, whatever its rung.
    pub fn is_same_opponent_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Cpu(Cpu::Ladder(_)), Self::Cpu(Cpu::Ladder(_))) => true,
            _ => self == other,
        }
    }
}

impl From<Person> for Player {
    fn from(person: Person) -> Self {
        Self::Person(person)
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Cpu(Cpu::Level(level))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cpu(cpu) => cpu.fmt(f),
            Self::Bot => f.pad("bot"),
            Self::OWNER => f.pad("two-player"),
            Self::Person(_) => f.pad("friend"),
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "two-player" => Ok(Self::OWNER),
            "bot" => Ok(Self::Bot),
            "friend" => Ok(Self::JOINER),
            _ => text.parse().map(Self::Cpu),
        }
    }
}

/// Whether the person who has a seat is in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Presence {
    /// Nobody has come to the seat yet.
    #[default]
    Awaited,
    Here,
    /// The person's link has dropped, and the seat is kept for them.
    Gone,
    /// The person has given the seat up for good.
    Left,
}

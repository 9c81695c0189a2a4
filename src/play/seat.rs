//! Who is playing.

use std::fmt;
use std::str::FromStr;

use tictactoe::{Level, ParseLevelError};

/// The first seat is yours, Player 1's or the host's. The [`Opponent`] has the second.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Opponent {
    Cpu(Level),
    /// A person at the same keyboard.
    Person,
    /// A person who has joined over SSH.
    Friend,
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu(level) => level.fmt(f),
            Self::Person => f.pad("two-player"),
            Self::Friend => f.pad("friend"),
        }
    }
}

impl FromStr for Opponent {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let people = [Self::Person, Self::Friend];
        let person = people.into_iter().find(|each| each.to_string().eq_ignore_ascii_case(text));
        person.map_or_else(|| text.parse().map(Self::Cpu), Ok)
    }
}

/// Games won by each seat, and drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Score {
    wins: [u64; 2],
    pub draws: u64,
}

impl Score {
    pub fn wins(&self, seat: Seat) -> u64 {
        self.wins[seat as usize]
    }

    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// Counts `games` that `winner` won, or that were drawn.
    pub fn add(&mut self, winner: Option<Seat>, games: u64) {
        match winner {
            Some(seat) => self.wins[seat as usize] += games,
            None => self.draws += games,
        }
    }
}

//! What the players of a match are called.

use std::collections::HashSet;
use std::fmt;

use crate::cli::NamedPlayer;
use crate::frontend::failure::Failure;
use crate::play::Player;
use crate::text::words::quoted;

/// It is displayed in full, as tables and records have it: `ann`, or `B hard`.
#[derive(Debug, Clone)]
pub enum PlayerName {
    Own(String),
    /// The player was given no name, and goes by its place on the command line.
    Lettered(String, Player),
}

impl PlayerName {
    /// Names each player, and refuses to give two the same name.
    pub fn for_each(players: &[NamedPlayer]) -> Result<Vec<Self>, Failure> {
        let names: Vec<Self> = (0..players.len()).map(|index| Self::of(index, players)).collect();
        let mut taken = HashSet::new();
        for name in &names {
            if !taken.insert(name.to_string().to_lowercase()) {
                let name = quoted(&name.to_string());
                return Err(Failure::Usage(format!("two players are called {name}")));
            }
        }
        Ok(names)
    }

    fn of(index: usize, players: &[NamedPlayer]) -> Self {
        if let Some(name) = &players[index].name {
            return Self::Own(name.clone());
        }
        let kind = players[index].spec.player();
        let is_league = players.len() > 2;
        let of_that_kind = players.iter().filter(|other| other.spec.player() == kind).count();
        if is_league && kind != Player::Bot && of_that_kind == 1 {
            return Self::Own(kind.to_string());
        }
        let letter = ('A'..='Z').nth(index).map_or((index + 1).to_string(), String::from);
        Self::Lettered(letter, kind)
    }

    /// Returns the name as a sentence has it: `ann`, or `B`.
    pub fn short(&self) -> &str {
        match self {
            Self::Own(name) | Self::Lettered(name, _) => name,
        }
    }

    /// Returns the name at its first mention: `ann`, or `B (hard)`.
    pub fn introduced(&self) -> String {
        match self {
            Self::Own(name) => name.clone(),
            Self::Lettered(letter, kind) => format!("{letter} ({kind})"),
        }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(name) => f.write_str(name),
            Self::Lettered(letter, kind) => write!(f, "{letter} {kind}"),
        }
    }
}

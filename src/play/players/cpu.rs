//! The CPU opponents: the four levels, and the rungs of the ladder.

use std::fmt;
use std::str::FromStr;

use derive_more::{Display, From};
use tictactoe::{Budget, Engine, Game, Level, Rung, Square, Swap2, Swap2Move};

/// The CPU in a seat. It is written as a level's name, or as `ladder:7`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, From)]
pub enum Cpu {
    #[from]
    Level(Level),
    /// A rung that was asked for by its number. The game does not move the player on the ladder.
    Rung(Rung),
    /// The player's own rung. The game moves them up or down.
    Ladder(Rung),
}

impl Cpu {
    /// Returns the CPU's move, or `None` if the game is over.
    pub fn choose_move(
        self,
        engine: &mut Engine,
        game: &Game,
        seed: u64,
        budget: &Budget,
    ) -> Option<Square> {
        match self {
            Self::Level(level) => engine.cpu_move(game, level, seed, budget),
            Self::Rung(rung) | Self::Ladder(rung) => rung.choose_move(game, seed, budget),
        }
    }

    /// Returns the CPU's step in a Swap2 opening, or `None` if a side has been taken.
    pub fn swap2_move(
        self,
        swap2: Swap2,
        game: &Game,
        seed: u64,
        budget: &Budget,
    ) -> Option<Swap2Move> {
        match self {
            Self::Level(level) => swap2.cpu_move(game, level, seed, budget),
            Self::Rung(rung) | Self::Ladder(rung) => swap2.rung_move(game, rung, seed, budget),
        }
    }

    /// Returns a CPU that plays as this one does, in a game that moves nobody on the ladder.
    pub fn off_the_ladder(self) -> Self {
        match self {
            Self::Ladder(rung) => Self::Rung(rung),
            other => other,
        }
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Level(level) => level.fmt(f),
            Self::Rung(rung) | Self::Ladder(rung) => Difficulty::Rung(rung).fmt(f),
        }
    }
}

impl FromStr for Cpu {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<Difficulty>()?.try_into()
    }
}

impl TryFrom<Difficulty> for Cpu {
    type Error = &'static str;

    fn try_from(difficulty: Difficulty) -> Result<Self, Self::Error> {
        match difficulty {
            Difficulty::Level(level) => Ok(Self::Level(level)),
            Difficulty::Rung(rung) => Ok(Self::Rung(rung)),
            Difficulty::Ladder => Err("it needs its rung, as in ladder:7"),
        }
    }
}

/// The CPU as the menu or a flag chooses it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, From)]
pub enum Difficulty {
    #[from]
    Level(Level),
    #[display("ladder:{}", _0.number())]
    Rung(Rung),
    /// Whichever rung the player is on.
    #[display("ladder")]
    Ladder,
}

impl Difficulty {
    /// The values that the menu steps through.
    pub const IN_MENU: [Self; 5] = [
        Self::Level(Level::Random),
        Self::Level(Level::Easy),
        Self::Level(Level::Medium),
        Self::Level(Level::Hard),
        Self::Ladder,
    ];

    /// Returns the CPU for a player who is on `own_rung`.
    pub fn cpu(self, own_rung: Rung) -> Cpu {
        match self {
            Self::Level(level) => Cpu::Level(level),
            Self::Rung(rung) => Cpu::Rung(rung),
            Self::Ladder => Cpu::Ladder(own_rung),
        }
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(number) = text.strip_prefix("ladder:") {
            return parse_rung(number).map(Self::Rung);
        }
        if text == "ladder" {
            return Ok(Self::Ladder);
        }
        match text.parse() {
            Ok(level) => Ok(Self::Level(level)),
            Err(_) => Err("a level is random, easy, medium, hard, ladder or ladder:N"),
        }
    }
}

pub fn parse_rung(number: &str) -> Result<Rung, &'static str> {
    let number = number.trim().parse().ok();
    number.and_then(Rung::new).ok_or("a rung is a number from 1 to 20")
}

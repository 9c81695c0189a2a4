//! The CPU's levels and their names.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// How well the CPU plays. The text form is the name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[non_exhaustive]
pub enum Level {
    /// Random picks uniformly among the legal moves.
    #[default]
    Random,
    /// Easy takes a win when it has one. On boards other than classic, it does not look at the
    /// reply.
    Easy,
    /// Medium also blocks, but falls for forks. On boards other than classic, it looks a few moves
    /// ahead.
    Medium,
    /// Hard is as strong as time allows. Its play is always perfect on the classic board, and with
    /// the default budget on any board of up to 16 squares.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard];

    const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let named = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text));
        named.copied().ok_or(ParseLevelError)
    }
}

/// The text does not name a [`Level`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseLevelError;

impl fmt::Display for ParseLevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level is random, easy, medium or hard")
    }
}

impl Error for ParseLevelError {}

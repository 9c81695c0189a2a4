//! Who the coach is talking to, which decides who is called "you".

use std::fmt;

use tictactoe::Mark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listener {
    /// The player of this mark, who is called "you".
    Player(Mark),
    /// Someone who played neither side, or both. Each player is called by their mark.
    Onlooker,
}

/// What the coach calls one player. `Display` writes `you`, `X` or `O`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Name {
    You,
    Mark(Mark),
}

impl Listener {
    pub fn name_for(self, mark: Mark) -> Name {
        if self == Self::Player(mark) { Name::You } else { Name::Mark(mark) }
    }
}

impl Name {
    /// Returns `your` or `X's`.
    pub fn possessive(self) -> String {
        match self {
            Self::You => "your".to_owned(),
            Self::Mark(mark) => format!("{mark}'s"),
        }
    }

    /// Puts the name before a regular verb, which agrees with it: `you need`, `X needs`.
    pub fn with_verb(self, verb: &str) -> String {
        match self {
            Self::You => format!("you {verb}"),
            Self::Mark(mark) => format!("{mark} {verb}s"),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::You => f.write_str("you"),
            Self::Mark(mark) => mark.fmt(f),
        }
    }
}

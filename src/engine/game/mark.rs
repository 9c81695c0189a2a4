//! The two sides, and how a game between them can end.

use std::fmt;

/// What a player puts in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The mark that opens a game, unless the game was set up otherwise.
    X,
    /// The mark that moves second.
    O,
}

impl Mark {
    /// Both marks, in the order of `mark as usize`, which indexes every pair in the engine.
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// Returns the other mark.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended. The text form is `X`, `O` or `draw`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark won. In misere that is the one that did not complete the line.
    Win(Mark),
    /// Nobody won, and no move is left.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(mark) => mark.fmt(f),
            Self::Draw => f.pad("draw"),
        }
    }
}

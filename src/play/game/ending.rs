//! How a game ends: on the board, or by a decision that the board does not show.

use std::str::FromStr;

use derive_more::Display;
use tictactoe::{Game, Mark};

use crate::play::{ForfeitKind, Seat};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    /// The winner's seat, or `None` for a draw.
    pub winner: Option<Seat>,
    pub cause: Cause,
}

/// What brought a game to its end. Files and JSON give a cause by its name, in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Cause {
    /// A player completed a line. In misere, that player is the loser.
    Line,
    /// No move was left to play. That is a draw, unless Ultimate is decided by most boards.
    Full,
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The players agreed to a draw.
    Agreed,
    /// The loser went away, and did not come back.
    Abandoned,
    /// X played on a point that renju forbids. Only an imported game can end this way.
    Foul,
    /// The loser is a bot that misbehaved.
    Forfeit(ForfeitKind),
}

impl Cause {
    /// Returns the kind of forfeit, if this cause is one.
    pub fn forfeit(self) -> Option<ForfeitKind> {
        match self {
            Self::Forfeit(kind) => Some(kind),
            _ => None,
        }
    }

    /// Returns the cause with a forfeit counted as a loss on time or by abandonment. The `ending`
    /// of JSON and of `record.txt` has only those words, and gives the kind in another field.
    pub fn in_general(self) -> Self {
        match self {
            Self::Forfeit(ForfeitKind::Timeout) => Self::Time,
            Self::Forfeit(_) => Self::Abandoned,
            other => other,
        }
    }

    /// Returns what ended a game that is over on its board.
    pub fn on_board(game: &Game) -> Self {
        if game.deciding_squares().is_empty() { Self::Full } else { Self::Line }
    }
}

impl FromStr for Cause {
    type Err = &'static str;

    /// Parses a cause by its name, in any letter case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "line" => Ok(Self::Line),
            "full" => Ok(Self::Full),
            "resignation" => Ok(Self::Resignation),
            "time" => Ok(Self::Time),
            "agreed" => Ok(Self::Agreed),
            "abandoned" => Ok(Self::Abandoned),
            "foul" => Ok(Self::Foul),
            other => ForfeitKind::named(other).map(Self::Forfeit).ok_or(
                "it is line, full, resignation, time, agreed, abandoned, foul, \
                 or a bot's forfeit such as crash",
            ),
        }
    }
}

/// The end of a game in which moves could still be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decision {
    /// The winner's mark, or `None` for a draw.
    pub winner: Option<Mark>,
    pub cause: Cause,
}

impl Decision {
    pub const AGREED_DRAW: Self = Self { winner: None, cause: Cause::Agreed };

    pub fn lost_by(loser: Mark, cause: Cause) -> Self {
        Self { winner: Some(loser.opponent()), cause }
    }
}

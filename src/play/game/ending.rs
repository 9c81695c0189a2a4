//! How a game ends: on the board, or by a decision that the board does not show.

use derive_more::{Display, FromStr};
use tictactoe::{Game, Mark};

use crate::play::Seat;

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    /// The winner's seat, or `None` for a draw.
    pub winner: Option<Seat>,
    pub cause: Cause,
}

/// What brought a game to its end. Files and JSON give a cause by its name, in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, FromStr)]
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
}

impl Cause {
    /// Returns what ended a game that is over on its board.
    pub fn on_board(game: &Game) -> Self {
        if game.deciding_squares().is_empty() { Self::Full } else { Self::Line }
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

//! The reasons for which the rules refuse a move.

use std::error::Error;
use std::fmt;

use super::{Foul, Square};

/// Why a move was refused. The message is fit to show to a player.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// The board has no such square.
    OffBoard(Square),
    /// The square holds a mark.
    Taken(Square),
    /// The square is on a small board that has been won.
    ClosedBoard(Square),
    /// Renju forbids the square to X.
    Forbidden(Square, Foul),
    /// The last move named another small board.
    #[non_exhaustive]
    WrongBoard {
        /// The square that was refused.
        square: Square,
        /// The top left square of the board to be played.
        first: Square,
        /// The bottom right square of that board.
        last: Square,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::OffBoard(square) => write!(f, "{square} is off the board"),
            Self::Taken(square) => write!(f, "{square} is taken"),
            Self::ClosedBoard(square) => write!(f, "{square} is on a closed board"),
            Self::Forbidden(square, foul) => write!(f, "{square} is forbidden: {foul}"),
            Self::WrongBoard { square, first, last } => {
                write!(f, "{square} is on the wrong board: play in {first}-{last}")
            }
        }
    }
}

impl Error for MoveError {}

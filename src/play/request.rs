//! What can be asked of a table, and what comes of it.

use std::fmt;

use tictactoe::{Level, MoveError, Square};

/// It holds no text, so anyone can be trusted with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Place(Square),
    /// A move that was worked out for a CPU.
    PlaceForCpu(Level, Square),
    Propose(Proposal),
    Redo,
    /// Takes back all but this many moves.
    Rewind(usize),
    NoteCoaching,
}

/// Granted once every person in the game has asked for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    Undo,
    AnotherGame,
}

/// What an accepted request came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// The board is as it was.
    Noted,
    Moved,
    /// The game ended for the first time, and belongs in the record.
    Finished,
    NewGame,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    OutOfTurn,
    Illegal(MoveError),
    NothingToUndo,
    NothingToRedo,
    GameUnfinished,
    /// Someone else's game would change without their consent.
    NotYourGame,
    FriendIsAway,
    /// The board changed while the request was on its way.
    TooLate,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTurn => "Not your turn",
            Self::Illegal(error) => return error.fmt(f),
            Self::NothingToUndo => "Nothing to undo",
            Self::NothingToRedo => "Nothing to redo",
            Self::GameUnfinished => "Finish this game",
            Self::NotYourGame => "Not up to you",
            Self::FriendIsAway => "Wait for your friend",
            Self::TooLate => "The board changed",
        })
    }
}

//! What can be asked of a table, and what comes of it.

use derive_more::Display;
use tictactoe::{Level, MoveError, Rules, Square};

/// It holds no text, so anyone can be trusted with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Place(Square),
    /// A move that was worked out for a CPU.
    PlaceForCpu(Level, Square),
    Propose(Proposal),
    Redo,
    /// Sets the board of the games after this one. Only the first seat may ask.
    ChooseBoard(Rules),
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
    Visited(Visit),
}

/// Someone has come or gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    Sat,
    /// A new connection has replaced one that was still in the seat.
    TookTheSeat,
    /// The number is how many watch now.
    WatcherCame(usize),
    WatcherWent(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum Refusal {
    #[display("Not your turn")]
    OutOfTurn,
    Illegal(MoveError),
    #[display("Nothing to undo")]
    NothingToUndo,
    #[display("Nothing to redo")]
    NothingToRedo,
    #[display("Finish this game")]
    GameUnfinished,
    #[display("Not up to you")]
    NotYourGame,
    #[display("Wait for your friend")]
    FriendIsAway,
    #[display("This table is closed")]
    FriendHasLeft,
    #[display("The board changed")]
    TooLate,
}

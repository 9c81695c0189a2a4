//! What can be asked of a table, and what comes of asking.

use derive_more::Display;
use tictactoe::{MoveError, Rules, Rung, Square, Swap2Choice, Swap2Move};

use super::{Cause, Cpu};

/// What a person asks of a table. A request carries no strings, so a remote player cannot put text
/// on another's screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Place(Square),
    /// Place the move that was worked out for a CPU.
    PlaceForCpu(Cpu, Square),
    PlaceForBot(Square),
    /// End the game as a loss for the bot that is to move.
    ForfeitForBot(Cause),
    /// Make a choice in a Swap2 opening.
    Choose(Swap2Choice),
    ChooseForCpu(Cpu, Swap2Choice),
    Propose(Proposal),
    /// Follow a finished ladder game with one against this rung.
    NextOnLadder(Rung),
    Redo,
    /// Set the board of the games after this one. Only the first seat may ask for that.
    ChooseBoard(Rules),
    /// Mark the game as assisted, because the coach has been asked.
    NoteCoaching,
    Resign,
    /// Offer a draw. The offer stands until the other player moves.
    OfferDraw,
    AcceptDraw,
    /// Take the win from an opponent who has been away, or has not moved, for long enough.
    ClaimWin,
    /// Pause the clock, which only a player with nobody remote may do.
    StopClock,
    StartClock,
}

impl Request {
    /// Whether the request makes a move for a CPU or a bot, and so is no sign that the person is
    /// at the keyboard.
    pub fn is_programs_move(self) -> bool {
        matches!(self, Self::PlaceForCpu(..) | Self::ChooseForCpu(..) | Self::PlaceForBot(_))
    }

    /// Returns the request that makes a CPU's step in a Swap2 opening.
    pub fn for_cpu(cpu: Cpu, step: Swap2Move) -> Self {
        match step {
            Swap2Move::Place(square) => Self::PlaceForCpu(cpu, square),
            Swap2Move::Choose(choice) => Self::ChooseForCpu(cpu, choice),
        }
    }
}

/// A request that is granted only once every person in the game has made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    Undo,
    AnotherGame,
}

/// The kind of change that has happened at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TableChange {
    /// Something has changed, but the board has not.
    BoardUnchanged,
    /// A move has been played, undone or redone, or the game has ended in a way that does not
    /// count.
    Moved,
    /// The game has ended for the first time, and belongs in the record.
    Finished,
    NewGame,
    Attendance(Attendance),
}

/// An arrival or a departure, which the person in the first seat is told of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attendance {
    Sat,
    /// A new connection has replaced one that was still in the seat.
    TookTheSeat,
    /// A watcher has come, and this many watch now.
    WatcherCame(usize),
    /// A watcher has gone, and this many watch now.
    WatcherWent(usize),
}

/// Why a request was not granted, in the words that the player sees.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum Refusal {
    #[display("Not your turn")]
    OutOfTurn,
    Illegal(MoveError),
    #[display("Choose a side first")]
    ChoiceIsDue,
    #[display("That cannot be chosen now")]
    NoSuchChoice,
    #[display("Nothing to undo")]
    NothingToUndo,
    #[display("Nothing to redo")]
    NothingToRedo,
    /// Neither protocol can be relied on to take a move back.
    #[display("A bot cannot undo")]
    BotCannotUndo,
    #[display("Finish this game first")]
    GameUnfinished,
    #[display("Not in a tournament")]
    NotInATournament,
    #[display("The game is over")]
    GameIsOver,
    #[display("No draw is on offer")]
    NoDrawOffered,
    #[display("There is no win to claim")]
    NothingToClaim,
    #[display("You cannot do that here")]
    NotYourGame,
    #[display("Wait for your friend")]
    FriendIsAway,
    #[display("Both must be here")]
    NeedsBothPlayers,
    #[display("One of you has too many games going")]
    TooManyGames,
    #[display("This table is closed")]
    FriendHasLeft,
    /// The request was made while looking at a position that is no longer on the board.
    #[display("The board changed")]
    TooLate,
}

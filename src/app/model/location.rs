//! Where the player is. Whether a game is saved, and what leaving it does, both follow from that.

use crate::app::Invitation;
use crate::club::Seating;
use crate::play::Attendance;

#[derive(Debug)]
pub enum TableLocation {
    /// In the menu, or on a screen that it leads to and that has no game.
    NoTable,
    /// At a table that no other keyboard shares.
    OwnTable(Saving),
    /// Solving a puzzle.
    Puzzle,
    /// Playing on from a position of the analysis board, which then gets the moves.
    PlayingOn,
    /// At the player's own table, which a friend can join over SSH.
    Hosting {
        invitation: Invitation,
        /// Who has come or gone since the host's last key.
        last_attendance: Option<Attendance>,
    },
    /// Playing or watching at a table that a host or a server keeps.
    Visiting(Seating),
}

/// Whether the game at the player's own table becomes its board's unfinished game, which Continue
/// brings back. A board has only one, so saving a game can replace another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    EveryMove,
    /// The game comes from Restart, and is saved once a person has played on it.
    OncePlayed,
    /// The table has a bot, which no later run could bring back.
    Never,
}

impl TableLocation {
    pub fn saves_moves(&self) -> bool {
        matches!(self, Self::OwnTable(Saving::EveryMove))
    }

    /// Starts to save a game that was waiting to be played on.
    pub fn begin_saving(&mut self) {
        if let Self::OwnTable(saving @ Saving::OncePlayed) = self {
            *saving = Saving::EveryMove;
        }
    }
}

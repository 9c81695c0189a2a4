//! What comes out of [`App::update`](super::App::update).

use tictactoe::Rules;

use super::BotInstruction;
use crate::club::ClubRequest;
use crate::coach::Job;
use crate::play::{
    Fingerprint, GameId, GameRecord, PageCursor, Request, SavedGame, Series, Setting,
};

/// Something that the app cannot do by itself. `tui::Services` carries it out, and any answer comes
/// back as an [`Event`](super::Event).
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Seat the player at a new table of their own.
    Open(Series),
    /// Seat the player at a new table that a friend can join over SSH.
    Host(Series),
    StopHosting,
    /// Ask something of the club that the player is visiting.
    Club(ClubRequest),
    /// Ask something of the table. `revision` is that of the series that the player was looking at.
    Request {
        revision: u64,
        request: Request,
    },
    /// Start this job, in place of any that is running.
    Think(Job),
    StopThinking,
    /// Tell the bots at the player's own table what to do.
    InstructBots(BotInstruction),
    SaveSetting(Setting),
    /// Keep this unfinished game, which from now on is this running copy's to play.
    SaveGame(SavedGame),
    /// Drop an unfinished game that has been given up.
    ForgetGame(GameId),
    /// Add a finished game to the record. One that was saved has an id, and is forgotten.
    Record(GameRecord, Option<GameId>),
    /// Read the page of the record that ends here or, given no bookmark, the latest page.
    ReadGames(Option<PageCursor>),
    /// Read the player's history with puzzles on this board.
    ReadPractice(Rules),
    /// Count a solved puzzle. `missed` is its position, if it came from the player's own game.
    CountPuzzle {
        rules: Rules,
        missed: Option<Fingerprint>,
    },
    /// Put this text on the clipboard.
    Copy(String),
    RingBell,
    Quit,
}

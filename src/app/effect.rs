//! The side effects that [`App::update`](super::App::update) asks the front end to carry out.

use tictactoe::Rules;

use super::BotInstruction;
use crate::club::ClubRequest;
use crate::coach::Job;
use crate::formats::study::SavedStudy;
use crate::play::{
    Achievement, GameId, GameRecord, PageCursor, Request, SavedGame, Series, Setting,
    TournamentNumber,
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
    /// Send a request to the club that the player is visiting.
    Club(ClubRequest),
    /// Send a request to the table. `revision` is that of the series that the player was looking
    /// at.
    Request {
        revision: u64,
        request: Request,
    },
    /// Start this background job, in place of any that is running.
    Think(Job),
    StopThinking,
    /// Tell the bots at the player's own table what to do.
    InstructBots(BotInstruction),
    SaveSetting(Setting),
    /// Save this unfinished game, and take it over from any other running instance.
    SaveGame(SavedGame),
    /// Delete an unfinished game that has been given up.
    ForgetGame(GameId),
    /// Add a finished game to the past games. If it has an id, delete its saved copy.
    Record(GameRecord, Option<GameId>),
    /// Load the page of past games that ends at this cursor or, given none, the latest page.
    ReadGames(Option<PageCursor>),
    /// Load a page of a tournament's games in the same way.
    ReadTournamentGames(TournamentNumber, Option<PageCursor>),
    ReadTournaments,
    /// Read the player's history with puzzles on this board.
    ReadPractice(Rules),
    /// Read what the player has done of this board's puzzles and lessons.
    ReadPuzzleProgress(Rules),
    /// Read all that the Progress screen shows of this board.
    ReadHistory(Rules),
    Achieve(Rules, Achievement),
    /// Show these words, if the player is new to this board and has never been shown them.
    OfferLessons {
        rules: Rules,
        words: String,
    },
    SaveStudy(SavedStudy),
    /// Read the saved analysis boards.
    ReadStudies,
    /// Put this text on the clipboard.
    Copy(String),
    RingBell,
    Quit,
}

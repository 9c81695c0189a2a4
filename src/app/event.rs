//! The events that the front end passes to [`App::update`](super::App::update).

use chrono::NaiveDate;
use tictactoe::Square;

use super::{Invitation, Key, Step, Window};
use crate::club::{ClubNews, Profile, TournamentRecord};
use crate::coach::{Answer, History};
use crate::formats::study::{NodeId, SavedStudy};
use crate::play::{
    Cause, Elsewhere, GameId, Ladder, News, Page, PageCursor, Practice, PuzzleProgress, Refusal,
    SavedGame, Settings, Stats,
};

/// Something that has happened. It comes from the player, from a table, or from an effect that the
/// app asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click(Target),
    /// The mouse wheel has turned by a notch.
    Wheel(Step),
    Paste(Paste),
    Resize(Window),
    /// The app's [deadline](super::App::deadline) has come.
    Tick,
    /// The program is about to be suspended, by Ctrl-Z.
    Suspend,
    /// The program that the player launched is about to end.
    Close,
    /// The job with this revision is done.
    Answer {
        revision: u64,
        answer: Answer,
    },
    /// The bot whose turn it is has chosen this legal move.
    BotMoved(Square),
    /// The bot whose turn it is has failed to move. The message says how, and is safe for a
    /// terminal.
    BotForfeited {
        cause: Cause,
        message: String,
    },
    /// The games that were on file at launch have been counted. The notice reports unreadable ones.
    Stats {
        stats: Stats,
        notice: Option<String>,
    },
    /// The page of past games that ends at `end` has been loaded.
    Games {
        end: Option<PageCursor>,
        page: Page,
    },
    /// The club's latest tournaments have been read. The newest comes first.
    Tournaments(Vec<TournamentRecord>),
    /// The player's history with puzzles has been read.
    Practice(Practice),
    /// The progress that was asked for has been read. The date is in UTC.
    PuzzleProgress {
        progress: PuzzleProgress,
        today: NaiveDate,
    },
    /// The player's history on a board has been read.
    History(Box<History>),
    /// The saved analysis boards have been read. The latest comes first.
    Studies(Vec<SavedStudy>),
    /// Another running instance has changed these saved games. The ladder is as it is stored now.
    ChangedElsewhere {
        games: Vec<(GameId, Elsewhere)>,
        ladder: Ladder,
    },
    /// The visitor has said which member they are, and this is what the club keeps for them.
    Recognised {
        profile: Profile,
        settings: Settings,
        unfinished: Vec<SavedGame>,
        ladder: Ladder,
    },
    /// A message to show to the player.
    Notice(String),
    /// The player's table is open, and a friend can be invited to it.
    Hosting(Invitation),
    /// The club that the player is visiting has sent an update.
    Club(ClubNews),
    /// Something has changed at the player's table.
    News(News),
    /// The table has refused the player's request.
    Refused(Refusal),
}

/// Something on the screen that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Square(Square),
    /// The row with this index, in the list that is showing.
    Row(usize),
    /// One of the arrows beside the setting in the row with this index.
    Arrow(usize, Step),
    /// A move in the tree of the analysis board.
    Move(NodeId),
    /// The best line that begins on this square.
    Line(Square),
    /// A page of Help.
    Page,
    /// A club's call, beside the key bar.
    Call,
}

/// Text that the player has pasted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Paste {
    Text(String),
    /// The text was too long to keep.
    TooLong,
}

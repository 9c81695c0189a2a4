//! What goes into [`App::update`](super::App::update), and what comes out.

use std::collections::VecDeque;
use std::sync::Arc;

use tictactoe::{Rules, Square};

use super::Key;
use crate::coach::{Answer, Job};
use crate::play::club::{ClubRequest, Denial, Listing, Seating};
use crate::play::{
    Bookmark, Fingerprint, GameRecord, News, Page, Practice, Refusal, Request, Series, Setting,
    Stats,
};
use crate::text::notation::Mistyped;

/// A direction in a list whose ends join.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Previous,
    Next,
}

impl Step {
    pub fn beside(self, index: usize, count: usize) -> usize {
        (index + if self == Self::Next { 1 } else { count - 1 }) % count
    }
}

/// Something on the screen that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Square(Square),
    /// A row of the list that is showing.
    Row(usize),
    /// One of the arrows beside a setting.
    Arrow(usize, Step),
    /// A page of help.
    Page,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click(Target),
    /// `None` if it was too long to keep.
    Paste(Option<String>),
    /// The window now has this many columns and rows.
    Resize(u16, u16),
    /// The answer to the job with this revision.
    Answer(u64, Answer),
    /// The games that were on file at launch, with a notice if the file has a fault worth one.
    Stats(Stats, Option<String>),
    /// The page that ends at this bookmark.
    Games(Option<Bookmark>, Page),
    Practice(Practice),
    Notice(String),
    /// The answer to [`Effect::Host`], unless that is a notice.
    Hosting(Invitation),
    /// The tables of a club.
    Lobby(Arc<[Listing]>),
    Seated(Seating),
    News(News),
    Refused(Refusal),
}

impl Event {
    /// The answer to [`Effect::Club`], if there is one.
    pub fn of_club_reply(granted: Result<Option<Seating>, Denial>) -> Option<Self> {
        granted
            .map_or_else(|denial| Some(Self::Notice(denial.to_string())), |it| it.map(Self::Seated))
    }
}

/// What the host has to pass on to a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    /// An `ssh` line for each address, the likeliest first. Never empty.
    pub lines: VecDeque<(String, Reach)>,
    pub listening_on: String,
    pub fingerprint: String,
    pub is_key_temporary: bool,
}

impl Invitation {
    pub fn has_other_addresses(&self) -> bool {
        self.lines.len() > 1
    }

    pub fn command(&self) -> &str {
        &self.lines[0].0
    }
}

/// From where an address can be reached, as far as its kind tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    SameNetwork,
    Anywhere,
}

/// Something that the app cannot do by itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Leave the table for a new one.
    Open(Series),
    /// The same, with an invitation for a friend.
    Host(Series),
    StopHosting,
    Club(ClubRequest),
    /// Made while looking at this revision of the series.
    Request(u64, Request),
    /// Replaces the job that is running, if there is one.
    Think(Job),
    StopThinking,
    SaveSetting(Setting),
    SaveGame(GameRecord),
    /// This kept game is being played here.
    ResumeGame(GameRecord),
    /// The game on this board has ended, or been given up.
    ForgetGame(Rules),
    Record(GameRecord),
    /// The page of the record that ends here, or else the latest.
    ReadGames(Option<Bookmark>),
    ReadPractice(Rules),
    /// A puzzle has been solved. The fingerprint is there if it came from the player's own game.
    CountPuzzle(Rules, Option<Fingerprint>),
    /// Copy this to the clipboard.
    Copy(String),
    Quit,
}

/// Why a key did nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Complaint {
    Refused(Refusal),
    Mistyped(Mistyped),
    /// This square was named, but a key of its name has had an effect that cannot be taken back.
    LetterIsSpent(Square),
}

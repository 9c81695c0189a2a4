//! What goes into [`App::update`](super::App::update), and what comes out.

use tictactoe::Square;

use super::{Item, Step};
use crate::coach::{Answer, Job};
use crate::play::{Request, Series, Stats};
use crate::store::Change;

/// A key, once the quirks of terminals are out of the way. Letters are in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    F1,
    /// A key with no meaning here. It still counts as "any key".
    Other,
}

/// Something on the screen that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Square(Square),
    Item(Item),
    /// One of the arrows beside a setting.
    Arrow(Item, Step),
    /// A page of help.
    Page,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click(Target),
    Resize {
        width: u16,
        height: u16,
    },
    /// The answer to the job with this revision.
    Answer(u64, Answer),
    /// The games that were on file at launch.
    Stats(Stats),
    Notice(String),
    /// The answer to [`Effect::Host`]: the invitation, or why there is none.
    Hosting(Result<Invitation, String>),
    Friend(FriendEvent),
    /// For a guest: the series as the host has it.
    Shared(Box<Series>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FriendEvent {
    Joined,
    Left,
    /// Made while looking at this revision of the series.
    Request(u64, Request),
}

/// What the host has to pass on to a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    pub command: String,
    pub listening_on: String,
    pub fingerprint: String,
    /// The address in the command reaches this machine only from itself.
    pub is_loopback: bool,
    pub is_key_temporary: bool,
}

/// Something that only a front end can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Replaces the job that is running, if there is one.
    Think(Job),
    StopThinking,
    Store(Change),
    Host,
    StopHosting,
    /// For a host: pass the series on to the guest.
    Share(Series),
    /// For a guest: pass a request on to the host.
    Tell(FriendEvent),
    Quit,
}

//! What every screen has to do.

use std::sync::Arc;

use enum_dispatch::enum_dispatch;
use tictactoe::{Rules, Square};

use super::{Action, Complaint, Context, Key, Model, Target};
use crate::coach::{Answer, Task};
use crate::play::club::Listing;
use crate::play::{Bookmark, GameRecord, Page, Practice, Refusal};
use crate::text::import::Imported;

#[enum_dispatch]
pub trait State {
    /// Which keys are in force.
    fn context(&self, model: &Model) -> Context;

    fn update(&mut self, message: Message, model: &mut Model) -> Transition;

    /// What should be thought about now. The answer comes as a message.
    fn task(&self, _model: &Model) -> Option<Task> {
        None
    }

    /// The board that has to fit the window.
    fn board(&self, _model: &Model) -> Option<Rules> {
        None
    }

    fn takes_a_paste(&self) -> bool {
        false
    }

    /// Whether it goes on covering the game, when the screen beneath it makes this transition.
    fn stays_up_through(&self, _transition: &Transition, _model: &Model) -> bool {
        false
    }

    /// Whether a key or a click is to have no effect at all, not even on a notice.
    fn ignores(&self, _message: &Message, _model: &Model) -> bool {
        false
    }
}

#[derive(Debug)]
pub enum Message {
    /// A key, and its action if it has one in this context.
    Key(Key, Option<Action>),
    Click(Target),
    /// `None` if it was too long to keep.
    Paste(Option<String>),
    /// A square's name has been typed. If it will not do, this is where the cursor was, and why.
    Named(Square, Option<Complaint>),
    BoardChanged,
    /// Something else at the table has changed, such as who is there.
    TableChanged,
    Refused(Refusal),
    Answer(Answer),
    Games(Option<Bookmark>, Page),
    Practice(Practice),
    Lobby(Arc<[Listing]>),
}

impl Message {
    pub fn action(&self) -> Option<Action> {
        if let Self::Key(_, action) = self { *action } else { None }
    }
}

/// A game to review.
#[derive(Debug)]
pub enum Subject {
    Played(GameRecord),
    Imported(Imported),
}

/// Where to go next. Screens name each other only through this.
#[must_use]
#[derive(Debug)]
pub enum Transition {
    Stay,
    /// To the menu, asking first if that would end a friend's game.
    Leave,
    Menu,
    /// Help on the keys of this context, and on the rules of this board.
    Help(Context, Rules),
    /// Covers the screen.
    Review(Box<Subject>),
    Lobby,
    /// The question for someone who finds a host's seat taken.
    SeatChoice,
    PastGames,
    Puzzles,
    /// Back to the screen that is covered.
    Uncover,
    /// Playing or Result, whichever the position calls for.
    Game,
    /// The same, with the cursor in the centre.
    NewGame,
}

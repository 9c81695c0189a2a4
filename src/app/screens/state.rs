//! What every screen has to do: take a [`Message`], and answer with a [`Transition`].

use std::sync::Arc;

use enum_dispatch::enum_dispatch;
use tictactoe::{Rules, Square};

use super::club::lists::ClubList;
use crate::app::input::keymap::Situation;
use crate::app::{Action, Context, InputError, Key, Model, Paste, Step, Target};
use crate::club::LobbyView;
use crate::coach::{Answer, Task};
use crate::formats::import::{Collection, Imported};
use crate::play::{GameRecord, Page, PageCursor, Practice, Refusal};

/// One state of the state machine, which is to say one screen.
#[enum_dispatch]
pub trait State {
    /// Returns the set of keys that is in force.
    fn context(&self, model: &Model) -> Context;

    fn update(&mut self, message: Message, model: &mut Model) -> Transition;

    /// Returns what should be thought about now. The answer comes as a message.
    fn task(&self, _model: &Model) -> Option<Task> {
        None
    }

    /// Returns the board that has to fit the window, if the screen shows one.
    fn board(&self, _model: &Model) -> Option<Rules> {
        None
    }

    /// Returns the facts that decide which of the context's keys have something to do.
    fn situation(&self, model: &Model) -> Situation {
        model.situation()
    }

    fn accepts_paste(&self) -> bool {
        false
    }

    /// Whether this screen goes on covering the game when the screen beneath makes a transition.
    fn stays_open_during(&self, _transition: &Transition, _model: &Model) -> bool {
        false
    }

    /// Whether a key or a click is to have no effect at all, not even that of dismissing a notice.
    fn ignores(&self, _message: &Message, _model: &Model) -> bool {
        false
    }
}

/// An [`Event`](crate::app::Event), as a screen is told of it.
#[derive(Debug)]
pub enum Message {
    /// A key was pressed. It comes with its action, if it has one on this screen.
    Key(Key, Option<Action>),
    Click(Target),
    Paste(Paste),
    /// A square's name has been typed, and the cursor goes there. If the name will not do, the
    /// cursor goes back to where it was, and the complaint says why.
    Named {
        cursor: Square,
        input_error: Option<InputError>,
    },
    /// A move has been played, undone or redone.
    BoardChanged,
    /// Something else at the table has changed, such as who is there.
    TableChanged,
    Refused(Refusal),
    /// The player is going to their shell, and will be back.
    Suspended,
    /// The screen's task is done.
    Answer(Answer),
    /// The page of the record that ends at `end` has been read.
    Games {
        end: Option<PageCursor>,
        page: Page,
    },
    Practice(Practice),
    Lobby(Arc<LobbyView>),
}

impl Message {
    /// Returns the action of a key, or `None` for any other message.
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Key(_, action) => *action,
            _ => None,
        }
    }

    /// Whether this is a key that leads out of a screen.
    pub fn is_back_or_quit(&self) -> bool {
        matches!(self.action(), Some(Action::Back | Action::Quit))
    }

    /// Returns the way in which a key or a click on an arrow steps a setting.
    pub fn step(&self) -> Option<Step> {
        match self {
            Self::Key(_, Some(Action::Left)) => Some(Step::Previous),
            Self::Key(_, Some(Action::Right)) => Some(Step::Next),
            Self::Click(Target::Arrow(_, step)) => Some(*step),
            _ => None,
        }
    }
}

/// A game to review.
#[derive(Debug)]
pub enum Subject {
    /// The game was played here, so its players are known.
    Played(GameRecord),
    Imported(Imported),
}

/// Where a screen wants to go next.
#[must_use]
#[derive(Debug)]
pub enum Transition {
    Stay,
    /// Go to the menu, but ask first if that would end a friend's game.
    Leave,
    /// Go to the menu without asking.
    Menu,
    /// Cover the screen with Help on these keys, and on the rules of this board.
    Help {
        keys_of: Context,
        rules: Rules,
    },
    /// Cover the screen with a review.
    Review(Box<Subject>),
    /// Cover the menu with a list of games to review.
    GameList(Collection),
    /// Cover the menu with its list of further settings.
    Options,
    /// Go back to the screen that is covered.
    Uncover,
    Lobby,
    /// Cover the lobby with one of its lists.
    ClubList(ClubList),
    /// Cover the lobby with the latest games that it tells of.
    RecentGames(Arc<LobbyView>),
    /// Cover the screen with the code of a member who has no key.
    MembersCode,
    /// Cover the lobby with the terms of a new tournament.
    TournamentSetup,
    Tournament,
    /// Go to the question for someone who finds a host's seat taken.
    SeatChoice,
    PastGames,
    Puzzles,
    /// Go to Playing or to Result, whichever the game on the table calls for.
    Game,
    /// Do as for `Game`, and put the cursor in the centre.
    NewGame,
}

impl Transition {
    pub fn review(subject: Subject) -> Self {
        Self::Review(Box::new(subject))
    }
}

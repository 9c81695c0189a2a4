//! The [`State`] trait, which every screen implements: it handles a [`Message`], and returns a
//! [`Transition`].

use std::sync::Arc;
use std::time::Instant;

use chrono::NaiveDate;
use enum_dispatch::enum_dispatch;
use tictactoe::{Game, Mark, Rules, Square};

use super::club::lists::ClubList;
use super::learn;
use crate::app::input::keymap::Situation;
use crate::app::{Action, Context, InputError, Key, Model, Paste, Step, Target};
use crate::club::{Candidates, ChallengeView, Code, LobbyView, Ranking, TournamentRecord};
use crate::coach::{Answer, History, Task};
use crate::formats::import::{Collection, Imported};
use crate::formats::study::{SavedStudy, Study};
use crate::play::{
    GameRecord, Page, PageCursor, Person, Practice, PuzzleProgress, Refusal, TournamentNumber,
};

/// A screen, seen as one state of the state machine.
#[enum_dispatch]
pub trait State {
    /// Returns the context that decides which key bindings are active.
    fn context(&self, model: &Model) -> Context;

    /// Handles a message, and returns where to go next.
    fn update(&mut self, message: Message, model: &mut Model) -> Transition;

    /// Returns the background task that the screen needs now, such as a CPU's move. The result
    /// arrives as [`Message::Answer`].
    fn task(&self, _model: &Model) -> Option<Task> {
        None
    }

    /// Returns the board that has to fit the window, if the screen shows one.
    fn board(&self, _model: &Model) -> Option<Rules> {
        None
    }

    /// Returns the facts that decide which of the context's key bindings apply.
    fn situation(&self, model: &Model) -> Situation {
        model.situation()
    }

    /// Returns when the screen wants a [`Message::Tick`].
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Whether the screen receives pasted text. Otherwise a paste is dropped.
    fn accepts_paste(&self) -> bool {
        false
    }

    /// Whether the screen receives the club's updates while it covers the lobby.
    fn follows_club(&self) -> bool {
        false
    }

    /// Whether this screen stays open on top when the screen beneath it makes a transition.
    fn stays_open_during(&self, _transition: &Transition, _model: &Model) -> bool {
        false
    }

    /// Whether to drop a key or a click entirely, so that it does not even dismiss a notice.
    fn ignores(&self, _message: &Message, _model: &Model) -> bool {
        false
    }
}

/// An [`Event`](crate::app::Event), in the form in which a screen receives it.
#[derive(Debug)]
pub enum Message {
    /// A key was pressed. It comes with its action, if it has one on this screen.
    Key(Key, Option<Action>),
    Click(Target),
    Wheel(Step),
    Paste(Paste),
    /// The screen's [`State::deadline`] may have come.
    Tick,
    /// A square's name has been typed, and the cursor moves there. If the name is rejected,
    /// `cursor` is the previous square, and `input_error` says why.
    Named {
        cursor: Square,
        input_error: Option<InputError>,
    },
    /// A move has been played, undone or redone.
    BoardChanged,
    /// Something else at the table has changed, such as who is there.
    TableChanged,
    Refused(Refusal),
    /// The program is being suspended, by Ctrl-Z.
    Suspended,
    /// The result of the screen's [`State::task`].
    Answer(Answer),
    /// The page of past games that ends at `end` has been loaded.
    Games {
        end: Option<PageCursor>,
        page: Page,
    },
    Practice(Practice),
    PuzzleProgress {
        progress: PuzzleProgress,
        today: NaiveDate,
    },
    History(Box<History>),
    /// The saved analysis boards, the latest first.
    Studies(Vec<SavedStudy>),
    /// The player has come back from playing on, and this is the game that they played.
    PlayedOn(Game),
    Tournaments(Vec<TournamentRecord>),
    /// The club has changed.
    Lobby(Arc<LobbyView>),
    Standings(Arc<[Ranking]>),
    Candidates(Candidates),
}

impl Message {
    /// Returns the action of a key, or `None` for any other message.
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Key(_, action) => *action,
            _ => None,
        }
    }

    /// Whether this is the key for Back or for Quit, either of which closes most screens.
    pub fn is_back_or_quit(&self) -> bool {
        matches!(self.action(), Some(Action::Back | Action::Quit))
    }

    /// Returns the direction in which a key, or a click on an arrow, changes a setting.
    pub fn step(&self) -> Option<Step> {
        match self {
            Self::Key(_, Some(Action::Left)) => Some(Step::Previous),
            Self::Key(_, Some(Action::Right)) => Some(Step::Next),
            Self::Click(Target::Arrow(_, step)) => Some(*step),
            _ => None,
        }
    }
}

/// What the analysis board opens on.
#[derive(Debug)]
pub enum Subject {
    /// A game that was played here, with the player's own mark if they played just one side.
    Game(Imported, Option<Mark>),
    /// A record from a file or a paste.
    Study(Study),
    /// The board as it was left.
    Latest,
    /// The board that was last left with these rules.
    LatestOn(Rules),
}

impl Subject {
    /// Returns a game of the player's at this table.
    pub fn played(record: &GameRecord, model: &Model) -> Self {
        Self::seen_by(record, model.table.person())
    }

    pub fn seen_by(record: &GameRecord, person: Person) -> Self {
        let own_mark = record.only_seat_of(person).map(|seat| record.mark_of(seat));
        Self::Game(Imported::from(record), own_mark)
    }
}

/// Where a screen wants to go next.
#[must_use]
#[derive(Debug)]
pub enum Transition {
    Stay,
    /// Go to the menu, but ask first if that would end another person's game.
    Leave,
    /// Go to the menu without asking.
    Menu,
    /// Cover the screen with Help for this context's keys and this board's rules.
    Help {
        keys_of: Context,
        rules: Rules,
    },
    /// Cover the screen with the analysis board.
    Analysis(Box<Subject>),
    /// Go to the game that the analysis board has put on a table, and come back afterwards.
    PlayOn,
    /// Cover the menu with a list of games to review.
    GameList(Collection),
    /// Cover the menu with its list of further settings.
    Options,
    /// Go back to the screen that is covered.
    Uncover,
    Lobby,
    YourGames,
    /// Cover the lobby with one of its lists.
    ClubList(ClubList),
    /// Cover the lobby with the members who can be challenged.
    Opponents,
    /// Cover the lobby with the question about an open challenge.
    Challenge(ChallengeView),
    /// Cover the lobby with the club's latest games.
    RecentGames(Arc<LobbyView>),
    /// Cover the screen with the code of a member who has no SSH key.
    MembersCode,
    KeyCode(Code),
    /// Cover the lobby with the club's earlier tournaments.
    PastTournaments,
    /// Cover those with the games of one of them.
    TournamentGames(TournamentNumber),
    /// Cover the lobby with the terms of a new tournament.
    TournamentSetup,
    Tournament,
    /// Go to the question for someone who finds a host's seat taken.
    SeatChoice,
    /// Go to the list of the ways to learn, with this row selected.
    LearnMenu(learn::menu::Item),
    PastGames,
    /// Go to the list of the lessons for the menu's board.
    Lessons,
    /// Go to the player's progress on the menu's board.
    Progress,
    /// Go to a puzzle or a lesson.
    Puzzles(learn::puzzle::Kind),
    /// Go to Result if the game is over, and otherwise to Playing.
    Game,
    /// Like `Game`, but also put the cursor in the centre.
    NewGame,
}

impl Transition {
    pub fn analysis(subject: Subject) -> Self {
        Self::Analysis(Box::new(subject))
    }
}

//! The list of finished games. It reads the record a page at a time, from its end.

use super::choices::select;
use super::state::{Message, State, Subject, Transition};
use super::{Action, Context, Effect, Model};
use crate::play::{Bookmark, GameRecord};

/// More rows than any window has.
const READ_AHEAD: usize = 200;

#[derive(Debug)]
pub struct PastGames {
    /// The newest first.
    pub games: Vec<GameRecord>,
    pub index: usize,
    pub rest: Rest,
    /// The oldest game has been asked for, and is not there yet.
    wants_oldest: bool,
}

/// The games that are older than those read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    BeingRead(Option<Bookmark>),
    Before(Bookmark),
    Nothing,
}

impl PastGames {
    pub(super) fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::ReadGames(None));
        Self { games: Vec::new(), index: 0, rest: Rest::BeingRead(None), wants_oldest: false }
    }
}

impl State for PastGames {
    fn context(&self, _: &Model) -> Context {
        Context::LongList
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let action = message.action();
        match message {
            Message::Games(end, page) if self.rest == Rest::BeingRead(end) => {
                self.games.extend(page.games);
                self.rest = page.older.map_or(Rest::Nothing, Rest::Before);
                self.index =
                    if self.wants_oldest { self.games.len().saturating_sub(1) } else { self.index };
            }
            _ if matches!(action, Some(Action::Back | Action::Quit)) => return Transition::Menu,
            Message::Key(..) | Message::Click(_) => {
                let wraps =
                    self.index == 0 && matches!(action, Some(Action::Up | Action::Previous));
                self.wants_oldest = wraps || action == Some(Action::Last);
                if select(&mut self.index, self.games.len(), &message) {
                    return Transition::Review(
                        Subject::Played(self.games[self.index].clone()).into(),
                    );
                }
            }
            _ => {}
        }
        if let Rest::Before(end) = self.rest
            && self.index + READ_AHEAD > self.games.len()
        {
            self.rest = Rest::BeingRead(Some(end));
            model.effects.push(Effect::ReadGames(Some(end)));
        }
        Transition::Stay
    }
}

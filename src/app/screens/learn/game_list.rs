//! The list of the games in a file or a paste that holds several. It covers the menu.

use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Subject, Transition};
use crate::app::{Context, Model, Situation};
use crate::formats::import::Collection;

#[derive(Debug)]
pub struct GameList {
    pub games: Collection,
    /// The index of the selected game.
    pub index: usize,
}

impl GameList {
    pub fn new(games: Collection) -> Self {
        Self { games, index: 0 }
    }
}

/// Opens a game that was parsed from text, or shows a notice of why it cannot be opened.
pub fn open_review(games: &Collection, index: usize, model: &mut Model) -> Transition {
    match games.study(index) {
        Ok(study) => Transition::analysis(Subject::Study(study)),
        Err(error) => show_import_error(&error, model),
    }
}

pub fn show_import_error(error: &str, model: &mut Model) -> Transition {
    model.notices.push_front(format!("Cannot open that game: {error}"));
    Transition::Stay
}

impl State for GameList {
    fn context(&self, _: &Model) -> Context {
        Context::LongList
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.games.count(), model)
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::Uncover;
        }
        self.index = selection_after(&message, self.index, self.games.count());
        if chooses(&message, self.index) {
            return open_review(&self.games, self.index, model);
        }
        Transition::Stay
    }
}

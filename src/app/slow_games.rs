//! How the app follows a member's slow games, whichever screen it is on.

use std::sync::Arc;

use super::{App, Screen};
use crate::club::YourGame;

impl App {
    /// Takes the latest list, and updates the screens that depend on it, covered or not.
    pub(super) fn set_slow_games(&mut self, games: Arc<[YourGame]>) {
        self.model.venue.set_slow_games(games);
        for screen in self.covered.iter_mut().chain([&mut self.screen]) {
            match screen {
                Screen::Lobby(lobby) => lobby.refresh(lobby.view.clone(), &self.model),
                Screen::Analysis(board) => board.withhold_help(&self.model),
                _ => {}
            }
        }
    }

    /// Shows a notice about the slow games, unless their list is on screen and says the same.
    pub(super) fn tell_of_slow_games(&mut self, notice: String) {
        let is_list_shown = matches!(self.screen, Screen::YourGames(_));
        if !is_list_shown && !self.model.notices.contains(&notice) {
            self.model.notices.push_back(notice);
        }
    }
}

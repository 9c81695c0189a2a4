//! What the app does when another running instance has resumed, ended or discarded a saved game.

use crate::app::model::location::{Saving, TableLocation};
use crate::app::screens::menu::Menu;
use crate::app::{App, Screen, Transition};
use crate::play::{Elsewhere, GameId};
use crate::text::endings::about_game_elsewhere;

impl App {
    pub fn handle_change_elsewhere(&mut self, id: GameId, change: Elsewhere) {
        let model = &mut self.model;
        if id == model.table.game_id {
            // Typing a square's name in the menu must not lead back to the old position.
            self.left_board = None;
        }
        if id == model.table.game_id && matches!(model.table.location, TableLocation::OwnTable(_)) {
            match about_game_elsewhere(&change) {
                Some(notice) => {
                    model.notices.push_front(notice.into());
                    model.drop_table();
                    self.go(Transition::Menu);
                }
                // The game has counted for nothing there, so it may still be played on here.
                None => model.table.location = TableLocation::OwnTable(Saving::OncePlayed),
            }
        }

        if let Elsewhere::Continued(record) = change {
            if let Some(saved) = self.model.unfinished.games.iter_mut().find(|saved| saved.id == id)
            {
                saved.record = *record;
            }
        } else {
            self.model.unfinished.remove(id);
            // The menu's rows depend on which games there are.
            if let Screen::Menu(menu) = self.covered.first_mut().unwrap_or(&mut self.screen) {
                *menu = Menu::new(&self.model);
            }
        }
    }
}

//! What the app does when another running copy has taken up, ended or discarded a saved game.

use crate::app::model::location::{Saving, TableLocation};
use crate::app::model::tables::blank_series;
use crate::app::screens::menu::Menu;
use crate::app::{App, Effect, Model, Screen, Transition};
use crate::play::{Elsewhere, GameId, Series};
use crate::text::endings::about_game_elsewhere;

impl App {
    pub fn follow_change_elsewhere(&mut self, id: GameId, change: Elsewhere) {
        let model = &mut self.model;
        if id == model.game_id {
            // Typing a square's name in the menu must not lead back to the old position.
            self.left_board = None;
        }
        if id == model.game_id && matches!(model.location, TableLocation::OwnTable(_)) {
            match about_game_elsewhere(&change) {
                Some(notice) => {
                    model.notices.push_front(notice.into());
                    model.drop_table();
                    self.go(Transition::Menu);
                }
                // The game has counted for nothing there, so it may still be played on here.
                None => model.location = TableLocation::OwnTable(Saving::OncePlayed),
            }
        }

        if let Elsewhere::Continued(record) = change {
            if let Some(kept) = self.model.unfinished.iter_mut().find(|kept| kept.id == id) {
                kept.record = *record;
            }
        } else {
            self.model.remove_unfinished(id);
            // The menu's rows depend on which games there are.
            if let Screen::Menu(menu) = self.covered.first_mut().unwrap_or(&mut self.screen) {
                *menu = Menu::new(&self.model);
            }
        }
    }
}

impl Model {
    /// Leaves the table without a word to it. An empty one takes its place, so that the old one's
    /// clock cannot end the game.
    fn drop_table(&mut self) {
        self.location = TableLocation::NoTable;
        self.series = blank_series(self.settings);
        self.effects.push(Effect::Open(Series::clone(&self.series)));
    }
}

//! Loads the player's settings, and saves them one at a time.

use crate::play::{Setting, Settings};
use crate::store::Store;

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.load_document().unwrap_or_default()
    }

    pub fn save_setting(&mut self, setting: Setting) {
        self.change_document(move |settings: &mut Settings| *settings = settings.with([setting]));
    }
}

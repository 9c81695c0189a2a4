//! Draws the warning in a window that is too small for the screen that the app is on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::app::{Action, App, Key};
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;

/// The size that is needed and, where there is room, the key that goes back or quits.
pub struct TooSmallScreen<'a> {
    pub app: &'a App,
    pub needed: Size,
}

impl Widget for TooSmallScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let text = self.fullest_text_for(area).centered();
        let place = centred(area, area.width, text.height() as u16);
        text.render(place, buffer);
    }
}

impl TooSmallScreen<'_> {
    fn fullest_text_for(&self, area: Rect) -> Text<'static> {
        let needed = self.needed;
        let way_out = self.way_out();
        let wordings = [
            format!("Window too small: needs {needed}\n{way_out}"),
            format!("Needs {needed}\n{way_out}"),
            format!("Needs {needed}"),
        ];

        for wording in wordings {
            let lines = Phrase::new(wording).wrap(area.width);
            if lines.len() <= usize::from(area.height) {
                return Text::from(lines);
            }
        }
        Text::from(needed.to_string())
    }

    fn way_out(&self) -> String {
        if self.app.action_for(Key::Esc).is_some() {
            return "Esc goes back".to_owned();
        }
        // A player's `keys.toml` may have left Quit without a key.
        let key = self.app.model.keymap.label(&[Action::Quit]);
        if key.is_empty() { "Ctrl-C quits".to_owned() } else { format!("{key} quits") }
    }
}

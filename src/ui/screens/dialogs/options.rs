//! Draws the short list that the menu's `Rules and clock` opens.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::Rules;

use crate::app::screens::dialogs::options::{Item, Options};
use crate::play::Bell;
use crate::text::endings::about_clock;
use crate::text::rules::summary;
use crate::text::swap2;
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, Headline, Panel};

/// The heading and the list each have a blank row under them.
const HEADING_ROWS: u16 = 2;
const GAP_ROWS: u16 = 1;
const CAPTION_ROWS: u16 = 1;

/// A heading, the list, and a line about the selected row.
pub struct OptionsScreen<'a> {
    pub options: &'a Options,
    pub view: View<'a>,
}

impl StatefulWidget for OptionsScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let View { model, theme } = self.view;
        let value_of = |&item: &Item| Options::value(item, model);
        let list = ChoiceList::with_values(&self.options.items, value_of, theme);
        let size = list.size();

        let other_rows = HEADING_ROWS + GAP_ROWS + CAPTION_ROWS;
        let list_rows = size.height.min(area.height - other_rows);
        let middle = centred(area, area.width, list_rows + other_rows);
        let rows = Layout::vertical([HEADING_ROWS, list_rows, GAP_ROWS, CAPTION_ROWS]);
        let [top, list_area, _, bottom] = middle.layout(&rows);

        Headline { phrase: Phrase::new("Rules and clock"), alignment: Alignment::Center }
            .render(top, buffer);
        list.render(centred(list_area, size.width, list_rows), buffer, targets);
        let message = self.view.notice().unwrap_or_else(|| self.caption());
        Panel::new(&[message], Alignment::Center).render(bottom, buffer);
    }
}

impl OptionsScreen<'_> {
    fn caption(&self) -> Phrase {
        let settings = self.view.model.settings;
        match self.options.items.selected() {
            Item::Clock => about_clock(settings.clock).into(),
            Item::NoLine if settings.rules == Rules::ULTIMATE => {
                Phrase::new("If all nine boards close with no line of three, the game is a draw")
                    .or_short("No line is a draw")
            }
            Item::Rule | Item::NoLine => summary(settings.rules).into(),
            Item::Swap2 => swap2::about_setting(settings.opening).into(),
            Item::Bell if settings.bell == Bell::Off => Phrase::new("The bell never rings"),
            Item::Bell => {
                Phrase::new("Rings when an opponent sits down, and for your turn after a long wait")
                    .or_short("Rings for your turn")
            }
            Item::Back => Phrase::new("Back to the menu"),
        }
    }
}

//! Draws the short list that the menu's `Rules and clock` opens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;
use tictactoe::Rules;

use crate::app::screens::dialogs::options::{Item, Options};
use crate::play::Bell;
use crate::text::endings::about_clock;
use crate::text::rules::summary;
use crate::text::swap2;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, ListPage};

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
        ListPage::of_choices(Phrase::new(Options::title(model.settings.rules)), list, theme)
            .with_caption(self.view.notice().unwrap_or_else(|| self.caption()))
            .render(area, buffer, targets);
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

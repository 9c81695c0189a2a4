//! Draws the list that the menu's `Learn` opens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::learn::menu::{Item, LearnMenu};
use crate::coach::Course;
use crate::text::words::capitalized;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, ListPage};

pub struct LearnMenuScreen<'a> {
    pub menu: &'a LearnMenu,
    pub view: View<'a>,
}

impl StatefulWidget for LearnMenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.view.theme;
        let list = ChoiceList::new(&self.menu.items, theme);
        ListPage::of_choices(Phrase::new("Learn"), list, theme)
            .with_caption(self.view.notice().unwrap_or_else(|| self.caption()))
            .render(area, buffer, targets);
    }
}

impl LearnMenuScreen<'_> {
    fn caption(&self) -> Phrase {
        let board = capitalized(self.view.model.settings.rules);
        match self.menu.items.selected() {
            Item::Lessons => {
                let course = capitalized(Course::for_board(self.view.model.settings.rules).rules);
                Phrase::new(format!(
                    "{course} in five minutes, from the rules to the ideas that win"
                ))
                .or_short("Short exercises")
            }
            Item::DailyPuzzle => {
                Phrase::new(format!("{board}: one puzzle a day, the same for everyone"))
                    .or_short("One a day")
            }
            Item::Puzzles => {
                Phrase::new(format!("{board}: find the win. They grow harder as you solve them"))
                    .or_short("Find the win")
            }
            Item::AnalysisBoard => Phrase::new(format!("{board}: try moves, or set up a position"))
                .or_short("Try moves"),
            Item::PastGames => {
                Phrase::new("Review a game that you have finished").or_short("Review a game")
            }
            Item::Progress => {
                Phrase::new(format!("{board}: how far you have come, and what to do next"))
                    .or_short("What to do next")
            }
            Item::Back => Phrase::new("Back to the menu"),
        }
    }
}

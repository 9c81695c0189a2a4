//! Draws the terms of a tournament that is about to start.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::club::setup::{Item, TournamentSetup};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, ListPage};

pub struct SetupScreen<'a> {
    pub setup: &'a TournamentSetup,
    pub view: View<'a>,
}

impl StatefulWidget for SetupScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { setup, view } = self;
        let list = ChoiceList::with_values(&setup.items, |&item| setup.value(item), view.theme);
        ListPage::of_choices(Phrase::new("Start a tournament"), list, view.theme)
            .with_subheading(Phrase::new("A win is 2 points, and a draw 1"))
            .with_caption(view.notice().unwrap_or_else(|| caption(setup.items.selected())))
            .render(area, buffer, targets);
    }
}

fn caption(selected: Item) -> Phrase {
    let (long, short) = match selected {
        Item::Start => ("It begins at once, and members can join at any time", "Begins at once"),
        Item::Board => ("Every game is played on this board", "For every game"),
        Item::Swap2 => {
            ("One player places three stones, and the other picks a side", "The opening")
        }
        Item::Clock => ("Minutes for each player, and seconds for each move", "Minutes+seconds"),
        Item::Length => ("No game is begun after this time", "How long it runs"),
    };
    Phrase::new(long).or_short(short)
}

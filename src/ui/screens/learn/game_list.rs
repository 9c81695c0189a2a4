//! Draws the list of the games in a file or a paste. Only the games in view are parsed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::learn::game_list::GameList;
use crate::formats::import::listed;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ListPage, LongList};

const WIDEST: u16 = 100;

pub struct GameListScreen<'a> {
    pub list: &'a GameList,
    pub view: View<'a>,
}

impl StatefulWidget for GameListScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { list: GameList { games, index }, view } = self;
        let heading = Phrase::new(format!("Game {} of {}", index + 1, games.count()));

        let list = LongList {
            count: games.count(),
            selected: *index,
            row: |index| Phrase::from(listed(games, index)),
            theme: view.theme,
        };
        ListPage::of_long_list(heading, list, WIDEST, view.theme)
            .with_caption(view.notice().unwrap_or_default())
            .render(area, buffer, targets);
    }
}

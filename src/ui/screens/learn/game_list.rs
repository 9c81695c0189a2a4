//! Draws the list of the games in a file or a paste. Only the games in view are parsed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::learn::game_list::GameList;
use crate::formats::import::listed;
use crate::ui::layout::{centred, has_rows_to_spare};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::LongList;

const WIDEST: u16 = 100;

pub struct GameListScreen<'a> {
    pub list: &'a GameList,
    pub view: View<'a>,
}

impl StatefulWidget for GameListScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { list: GameList { games, index }, view } = self;
        let heading_rows = if has_rows_to_spare(area) { 2 } else { 1 };
        let rows = Layout::vertical([Constraint::Length(heading_rows), Constraint::Fill(1)]);
        let [top, list_area] = centred(area, WIDEST, area.height).layout(&rows);

        let place = format!("Game {} of {}", index + 1, games.count());
        let heading = view.notice().unwrap_or_else(|| Phrase::new(place));
        heading.fit(top.width).bold().render(top, buffer);

        let list = LongList {
            count: games.count(),
            selected: *index,
            row: |index| Phrase::from(listed(games, index)),
            theme: view.theme,
        };
        list.render(list_area, buffer, targets);
    }
}

//! Draws the list of a member's slow games.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{LIST_WIDTH, name_column};
use crate::app::screens::club::your_games::YourGames;
use crate::club::YourGame;
use crate::text::slow_games::{opponent, stage, summary};
use crate::text::tournaments::board_and_clock;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, ListPage, LongList};

const BOARD_WIDTH: usize = "Caro-free Swap2".len();

pub struct YourGamesScreen<'a> {
    pub list: &'a YourGames,
    pub view: View<'a>,
}

impl StatefulWidget for YourGamesScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { list, view } = self;
        let theme = view.theme;
        let heading = Phrase::new("Your games");
        let games = view.model.venue.slow_games();
        let selected = list.index(view.model);
        let Some(game) = games.get(selected) else {
            let phrases = [heading, Phrase::new("You have none going")];
            return Card { phrases: &phrases, theme }.render(area, buffer);
        };

        let row = |index: usize| row(&games[index]);
        let rows = LongList { count: games.len(), selected, row, theme };
        ListPage::of_long_list(heading, rows, LIST_WIDTH, theme)
            .with_subheading(summary(games).into())
            .with_caption(view.notice().unwrap_or_else(|| caption(game)))
            .render(area, buffer, targets);
    }
}

fn row(game: &YourGame) -> Phrase {
    let record = &game.series.record;
    let board = board_and_clock(record.game.rules(), record.opening(), None);
    let opponent = opponent(game);
    let long = format!("{} {board:BOARD_WIDTH$} {}", name_column(&opponent), stage(game).long);
    Phrase::new(long).or_short(format!("{opponent}: {board}"))
}

/// A narrow window has no room in the row for how the game stands, so the caption says it.
fn caption(game: &YourGame) -> Phrase {
    if game.is_going() && game.series.is_draw_offered_to(game.person) {
        let long = format!("{}. {} offers a draw", stage(game).long, opponent(game));
        return Phrase::new(long).or_short(stage(game).short);
    }
    stage(game).into()
}

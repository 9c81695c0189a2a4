//! A board with a headline above it and a list of choices under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Board, ChoiceList, Clocks, Header, Headline, MoveList, Panel, news};
use crate::app::Choices;
use crate::text::words::losing_line;
use crate::ui::layout::{GameLayout, centred};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};

/// The game in play, while the player picks from a list: in the pause, after the result or a
/// puzzle, and before leaving.
pub struct Dialog<'a> {
    pub headline: Phrase,
    pub list: ChoiceList,
    /// What to say under the list, unless there is news.
    pub remark: Option<Phrase>,
    pub view: View<'a>,
}

impl StatefulWidget for Dialog<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let game = view.model.table.series.game();
        let Some(layout) = GameLayout::plan(game.rules(), area) else {
            self.render_without_board(area, buffer, targets);
            return;
        };

        Header { view }.render(layout.header, buffer);
        if let Some(row) = layout.row_above_headline() {
            Clocks { alignment: layout.alignment, view }.render(row, buffer);
        }
        let mut board = Board::new(game, layout.board, view.theme);
        board.mover = view.model.table.series.record.mark_to_move();
        board.lit = view.model.table.lit_squares(view.model.now);
        board.render(layout.board.area(), buffer);
        MoveList::of_play(view).render(layout.moves, buffer, &mut Targets::default());

        let headline = Headline { phrase: self.headline.clone(), alignment: layout.alignment };
        headline.render(layout.headline, buffer);
        self.render_choices(&layout, buffer, targets);
    }
}

impl<'a> Dialog<'a> {
    /// Returns a dialog with no remark, whose choices have no values.
    pub fn new<T>(headline: Phrase, choices: &Choices<T>, view: View<'a>) -> Self {
        Self { headline, list: ChoiceList::new(choices, view.theme), remark: None, view }
    }

    pub fn with_remark(self, remark: Option<Phrase>) -> Self {
        Self { remark, ..self }
    }

    /// A player has to be able to answer in a window that is too small for the board.
    fn render_without_board(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let rows = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]);
        let [top, rest] = area.layout(&rows);
        self.headline.fit(top.width).render(top, buffer);
        self.list.render(rest, buffer, targets);
    }

    /// Draws the list in the panel, with the message under it. The list scrolls if that is the
    /// only way to leave the message a row.
    fn render_choices(self, layout: &GameLayout, buffer: &mut Buffer, targets: &mut Targets) {
        let message = self.message();
        let list_size = self.list.size();

        let message_rows = if message.is_some() { 1 } else { 0 };
        let panel = layout.panel_for(list_size.height + message_rows);
        let list_rows = list_size.height.min(panel.height - message_rows);
        let gap = if panel.height > list_rows + 1 { 1 } else { 0 };
        let [mut list_area, _, message_area] = panel.layout(&Layout::vertical([
            Constraint::Length(list_rows),
            Constraint::Length(gap),
            Constraint::Fill(1),
        ]));
        if layout.alignment == Alignment::Center {
            list_area = centred(list_area, list_size.width, list_rows);
        }

        self.list.render(list_area, buffer, targets);
        Panel::new(message.as_slice(), layout.alignment).render(message_area, buffer);
    }

    /// Returns the news, or else the remark, or else why the last to move has lost.
    fn message(&self) -> Option<Phrase> {
        let record = &self.view.model.table.series.record;
        news(self.view).or(self.remark.clone()).or_else(|| losing_line(record).map(Phrase::new))
    }
}

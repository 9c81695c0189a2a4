//! A board, with a headline and a list of choices.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::Rung;

use super::ladder_bar::LadderBar;
use super::{
    Banner, Board, ChoiceList, Clocks, Header, Headline, MARKER, Panel, PlayerCards, Tone, news,
};
use crate::app::Choices;
use crate::play::Climb;
use crate::text::words::{about_climb, capitalized, losing_line, why_no_climb};
use crate::ui::layout::{GameLayout, SpareRows, Stack, Words, centred, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};

/// The bar of the ladder, and the line that names the step.
const CLIMB_ROWS: u16 = 2;
/// The rows that are kept for a message, so that one that arrives moves nothing.
const MESSAGE_ROWS: u16 = 2;
/// Text in the column starts level with the labels of the list.
const TEXT_MARGIN: Margin = Margin::new(MARKER.len() as u16, 0);

/// The game in play, while the player picks from a list: in the pause, after the result or a
/// puzzle, and before leaving.
pub struct Dialog<'a> {
    pub banner: Banner,
    pub list: ChoiceList,
    /// The step on the ladder that the game has made.
    pub climb: Option<Climb>,
    /// What to say under the list, unless there is news.
    pub remark: Option<Phrase>,
    pub view: View<'a>,
}

impl StatefulWidget for Dialog<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let table = &view.model.table;
        let game = table.series.game();
        let Some(layout) = GameLayout::plan(game.rules(), area) else {
            self.render_without_board(area, buffer, targets);
            return;
        };

        Header::new(&layout, view).render(layout.header, buffer);
        let mut board = Board::new(game, layout.board, view.theme);
        board.mover = table.series.record.mark_to_move();
        board.lit = table.lit_squares(view.model.now);
        board.render(layout.board.area(), buffer);

        match layout.words {
            Words::Column(column) => self.render_column(column, buffer, targets),
            Words::Stacked(stack) => {
                self.render_stacked(stack, layout.board.area(), buffer, targets);
            }
        }
    }
}

impl<'a> Dialog<'a> {
    /// Returns a neutral dialog with no remark, whose choices have no values.
    pub fn new<T>(headline: Phrase, choices: &Choices<T>, view: View<'a>) -> Self {
        Self {
            banner: Banner::new(headline, Tone::Neutral),
            list: ChoiceList::new(choices, view.theme),
            climb: None,
            remark: None,
            view,
        }
    }

    pub fn with_tone(mut self, tone: Tone) -> Self {
        self.banner.tone = tone;
        self
    }

    pub fn with_remark(self, remark: Option<Phrase>) -> Self {
        Self { remark, ..self }
    }

    /// Draws the cards, the banner, the step on the ladder, the list and the message. Rows that the
    /// rest can spare go to the banner first, and then to gaps.
    fn render_column(self, mut column: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let cards = PlayerCards { turn: None, view };
        cards.render(take_top(&mut column, PlayerCards::HEIGHT), buffer);

        let list_rows = self.list.size().height;
        let climb_rows = if self.climb.is_some() { CLIMB_ROWS } else { 0 };
        let message = self.message(self.reason_for_no_climb());
        let words = Panel::new(message.as_slice(), Alignment::Left);
        // A game on the ladder has no other player to send news, so it keeps fewer rows for that.
        let kept_rows = if self.climb.is_some() { 1 } else { MESSAGE_ROWS };
        let message_rows = words.full_height(column.width - TEXT_MARGIN.horizontal).max(kept_rows);

        let spare_rows =
            column.height.saturating_sub(list_rows + climb_rows).saturating_sub(message_rows);
        // The banner leaves a row for the gap under it.
        let room_for_band = Rect { height: spare_rows.saturating_sub(1).max(1), ..column };
        let band = self.banner.band(room_for_band, view.theme);
        let mut gaps = SpareRows(spare_rows.saturating_sub(band.height()));

        let band_area = take_top(&mut column, band.height());
        band.render(band_area, buffer);
        take_top(&mut column, gaps.take_one());
        if let Some(climb) = self.climb {
            self.render_climb(climb, take_top(&mut column, CLIMB_ROWS), buffer);
            take_top(&mut column, gaps.take_one());
        }

        let list_rows = list_rows.min(column.height - u16::from(message.is_some()));
        self.list.render(take_top(&mut column, list_rows), buffer, targets);
        take_top(&mut column, gaps.take_one());
        let message_area =
            Rect { x: column.x + TEXT_MARGIN.horizontal, ..column }.intersection(column);
        words.render(message_area, buffer);
    }

    fn render_climb(&self, climb: Climb, area: Rect, buffer: &mut Buffer) {
        let mut area = area.inner(TEXT_MARGIN);
        LadderBar { climb, theme: self.view.theme }.render(take_top(&mut area, 1), buffer);
        let words = about_climb(climb, &self.view.model.table.series.record);
        words.short.bold().render(area, buffer);
        let place = format!("{}/{}", climb.to.number(), Rung::HIGHEST.number());
        Line::styled(place, self.view.theme.quiet()).right_aligned().render(area, buffer);
    }

    fn reason_for_no_climb(&self) -> Option<Phrase> {
        let reason = self.climb.and(why_no_climb(&self.view.model.table.series.record))?;
        Some(Phrase::new(capitalized(reason)).or_short("Undo or coach used"))
    }

    /// Draws the headline above the board, and the list and the message under it. The list scrolls
    /// if that is the only way to leave the message a row.
    fn render_stacked(self, stack: Stack, board: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let alignment = stack.alignment;
        if let Some(row) = stack.spare_row {
            Clocks { alignment, view }.render(row, buffer);
        }
        let phrase = self.banner.as_text(view.theme);
        Headline { phrase, alignment }.render(stack.headline, buffer);

        let record = &view.model.table.series.record;
        let step = self.climb.map(|climb| Phrase::from(about_climb(climb, record)));
        let message = self.message(step);
        let message_rows = u16::from(message.is_some());
        let list_size = self.list.size();
        let mut panel = stack.panel_for(list_size.height + message_rows, board);

        let list_rows = list_size.height.min(panel.height - message_rows);
        let mut list_area = take_top(&mut panel, list_rows);
        if alignment == Alignment::Center {
            list_area = centred(list_area, list_size.width, list_rows);
        }
        if panel.height > 1 {
            take_top(&mut panel, 1);
        }
        self.list.render(list_area, buffer, targets);
        Panel::new(message.as_slice(), alignment).render(panel, buffer);
    }

    /// A player has to be able to answer in a window that is too small for the board.
    fn render_without_board(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let rows = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]);
        let [top, rest] = area.layout(&rows);
        self.banner.phrase.fit(top.width).render(top, buffer);
        self.list.render(rest, buffer, targets);
    }

    /// Returns the first that there is of the news, the remark, the words about the ladder, and why
    /// the last to move has lost.
    fn message(&self, about_ladder: Option<Phrase>) -> Option<Phrase> {
        let record = &self.view.model.table.series.record;
        news(self.view)
            .or(self.remark.clone())
            .or(about_ladder)
            .or_else(|| losing_line(record).map(Phrase::new))
    }
}

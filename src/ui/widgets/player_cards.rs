//! The two cards at the top of a game's column.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::clocks::ClockReading;
use super::frame::frame;
use super::header::seats_in_order;
use crate::play::{Player, Seat};
use crate::text::words::{cpu_name, name};
use crate::ui::layout::take_top;
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

const CARD_ROWS: u16 = 4;
/// The badge, and the space after it.
const BADGE_COLUMNS: u16 = 4;

/// A card for each player, with their mark, name, score and clock. The card of the player to move,
/// or of the winner, is framed in that player's colour.
pub struct PlayerCards<'a> {
    /// What to say on the card of the player to move.
    pub turn: Option<Phrase>,
    pub view: View<'a>,
}

impl PlayerCards<'_> {
    pub const HEIGHT: u16 = 2 * CARD_ROWS;
}

impl Widget for PlayerCards<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        for seat in seats_in_order(self.view) {
            self.render_card(seat, take_top(&mut area, CARD_ROWS), buffer);
        }
    }
}

impl PlayerCards<'_> {
    fn render_card(&self, seat: Seat, area: Rect, buffer: &mut Buffer) {
        let View { model, theme } = self.view;
        let record = &model.table.series.record;
        let mark = record.mark_of(seat);
        let is_to_move = record.seat_to_move() == Some(seat);

        // In a Swap2 opening nobody has a mark yet, nor a colour.
        let (badge, colour) = if model.table.is_in_opening() {
            (Span::styled(" ? ", theme.neutral_banner()), Style::reset())
        } else {
            (Span::styled(format!(" {mark} "), theme.badge(mark)), theme.mark(mark))
        };
        let mut outline = frame(theme);
        if is_to_move || record.winner() == Some(seat) {
            outline = outline.border_style(colour);
        }
        let columns = Layout::horizontal([Constraint::Length(BADGE_COLUMNS), Constraint::Fill(1)]);
        let [left, mut right] = outline.inner(area).layout(&columns);
        outline.render(area, buffer);
        badge.render(left, buffer);

        let name = Phrase::new(self.name_in(seat)).styled(Style::new().bold());
        render_row(&name, self.score_of(seat), take_top(&mut right, 1), buffer);

        let turn = self.turn.clone().filter(|_| is_to_move).unwrap_or_default();
        let clock = ClockReading::of(mark, model).map(|clock| clock.on_card(theme));
        render_row(&turn.styled(colour.bold()), clock.unwrap_or_default(), right, buffer);
    }

    /// A CPU is named with its strength.
    fn name_in(&self, seat: Seat) -> String {
        let table = &self.view.model.table;
        let record = &table.series.record;
        let name = name(record, seat, table.person());
        match record.player(seat) {
            Player::Cpu(cpu) if !record.is_puzzle() => format!("{name}, {}", cpu_name(cpu)),
            _ => name,
        }
    }

    /// A puzzle has no score.
    fn score_of(&self, seat: Seat) -> Span<'static> {
        let series = &self.view.model.table.series;
        if series.record.is_puzzle() {
            return Span::default();
        }
        series.score.wins(seat).to_string().bold()
    }
}

/// Draws a figure at the right end of a row, and words in the room that it leaves.
fn render_row(words: &Phrase, figure: Span, row: Rect, buffer: &mut Buffer) {
    let figure_columns = if figure.content.is_empty() { 0 } else { figure.width() as u16 + 1 };
    let words_area = Rect { width: row.width.saturating_sub(figure_columns), ..row };
    words.fit(words_area.width).render(words_area, buffer);
    figure.into_right_aligned_line().render(row, buffer);
}

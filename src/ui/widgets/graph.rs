//! The graph of X's chance through a game. The filled part is X's, and the empty part is O's.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Sparkline, StatefulWidget, Widget};
use tictactoe::Mark;

use super::move_list::verdict_sign;
use crate::app::Target;
use crate::coach::Review;
use crate::ui::theme::Theme;
use crate::ui::view::Targets;

/// The columns left of the bars, which hold the labels.
const LABEL_WIDTH: u16 = "even ".len() as u16;
/// The most columns that one move takes.
const WIDEST_BAR: usize = 6;

/// A bar for each move, over a row that points at the mistakes and at the move on show.
pub struct Graph<'a> {
    pub review: &'a Review,
    /// The index of the move on show.
    pub shown: usize,
    pub theme: Theme,
}

impl StatefulWidget for Graph<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Some(plot) = Plot::within(area, self.review) else {
            return;
        };
        if !self.review.has_glanced() {
            return;
        }

        self.draw_bars(&plot, buffer);
        draw_even_line(&plot, buffer);
        self.draw_labels(&plot, area.x, buffer);
        self.draw_pointers(&plot, buffer);

        for x in plot.area.left()..plot.area.right() {
            targets.add(Rect { x, width: 1, ..area }, Target::Row(plot.move_at(x)));
        }
    }
}

impl Graph<'_> {
    fn draw_bars(&self, plot: &Plot, buffer: &mut Buffer) {
        let mut percentages = Vec::new();
        for x in plot.area.left()..plot.area.right() {
            let chance_after_move = self.review.chance(plot.move_at(x) + 1);
            percentages.push(chance_after_move.map(|chance| u64::from(chance.percent())));
        }

        Sparkline::default()
            .data(percentages)
            .max(100)
            .bar_set(self.theme.glyphs().bars.clone())
            .style(self.theme.mark(Mark::X))
            .render(plot.area, buffer);
    }

    /// In a plot of one or two rows, the later labels cover the earlier ones.
    fn draw_labels(&self, plot: &Plot, x: u16, buffer: &mut Buffer) {
        buffer.set_string(x, plot.middle_row(), "even", Style::new());
        buffer.set_string(x, plot.area.bottom() - 1, "   O", self.theme.mark(Mark::O));
        buffer.set_string(x, plot.area.top(), "   X", self.theme.mark(Mark::X));
    }

    fn draw_pointers(&self, plot: &Plot, buffer: &mut Buffer) {
        let row = plot.area.bottom();
        for index in self.review.blamed() {
            let sign = verdict_sign(self.review, index);
            buffer.set_stringn(plot.column_of(index), row, sign, 1, Style::new());
        }
        if plot.has(self.shown) {
            buffer.set_string(plot.column_of(self.shown), row, "^", self.theme.accent());
        }
    }
}

/// Draws a dashed line at an even chance, behind the bars.
fn draw_even_line(plot: &Plot, buffer: &mut Buffer) {
    for x in plot.area.left()..plot.area.right() {
        let cell = &mut buffer[(x, plot.middle_row())];
        if cell.symbol() == " " {
            cell.set_char('-').set_style(Style::reset().dim());
        }
    }
}

/// The area of the bars, and how its columns are shared among the moves.
struct Plot {
    area: Rect,
    /// The index of the first move that has a bar. Moves that only set a position up have none.
    first_move: usize,
    move_count: usize,
}

impl Plot {
    /// Returns `None` if there are no moves, or no room for them.
    fn within(area: Rect, review: &Review) -> Option<Self> {
        let move_count = review.game.moves().len() - review.first;
        if move_count == 0 || area.height < 2 || area.width <= LABEL_WIDTH {
            return None;
        }

        // Where every move can have a bar, the bars are all of one width.
        let room = usize::from(area.width - LABEL_WIDTH);
        let bar_width = (room / move_count).min(WIDEST_BAR);
        let width = if bar_width == 0 { room } else { bar_width * move_count };

        let above_pointers = area.height - 1;
        let area = Rect::new(area.x + LABEL_WIDTH, area.y, width as u16, above_pointers);
        Some(Self { area, first_move: review.first, move_count })
    }

    fn has(&self, index: usize) -> bool {
        (self.first_move..self.first_move + self.move_count).contains(&index)
    }

    /// Returns the move that a column shows. Where moves share a column, that is the last of them.
    fn move_at(&self, x: u16) -> usize {
        let columns_so_far = usize::from(x - self.area.x) + 1;
        self.first_move + (columns_so_far * self.move_count - 1) / usize::from(self.area.width)
    }

    /// Returns the column in the middle of a move's bar.
    fn column_of(&self, index: usize) -> u16 {
        let half_bars_before = 2 * (index - self.first_move) + 1;
        let offset = half_bars_before * usize::from(self.area.width) / (2 * self.move_count);
        self.area.x + offset as u16
    }

    fn middle_row(&self) -> u16 {
        self.area.y + self.area.height / 2
    }
}

//! Draws the panel that has the best play from the position before the move on show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tictactoe::Mark;

use crate::coach::{Chance, Review};
use crate::ui::layout::take_top;
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::widgets::{FRAME_ROWS, titled_frame};

/// The moves of the best line, over a bar that is shared between X and O by their chances.
pub struct BestLine<'a> {
    pub review: &'a Review,
    /// The index of the move on show.
    pub shown: usize,
    pub theme: Theme,
}

impl Widget for BestLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = Phrase::new(format!("Best play from move {}", self.shown + 1));
        let frame = titled_frame(&title, area.width, self.theme);
        let mut inside = frame.inner(area);
        frame.render(area, buffer);

        self.moves(inside.width).render(take_top(&mut inside, 1), buffer);
        if let Some(chance) = self.review.chance(self.shown) {
            let label = format!("X {chance:#} ");
            let mut line = self.bar(chance, inside.width.saturating_sub(label.len() as u16));
            line.spans.insert(0, label.into());
            line.render(inside, buffer);
        }
    }
}

impl BestLine<'_> {
    pub const HEIGHT: u16 = FRAME_ROWS + 2;

    /// Returns as many of the line's moves as fit, each in its player's colour.
    fn moves(&self, width: u16) -> Line<'static> {
        let mut line = Line::default();
        let Some(evaluation) = self.review.evaluation(self.shown) else {
            return line;
        };
        for (index, square) in (self.shown..).zip(&evaluation.line) {
            let span = Span::styled(
                format!("{square} "),
                self.theme.mark(self.review.game.mover_after(index)),
            );
            if line.width() + span.width() > usize::from(width) {
                break;
            }
            line.push_span(span);
        }
        line
    }

    /// Returns the bar for X's `chance`. On a poorer terminal O's part is lower, so that colour is
    /// not all that tells the two apart.
    fn bar(&self, chance: Chance, width: u16) -> Line<'static> {
        let bars = self.theme.glyphs().bars;
        let x_columns = (chance.fraction() * f64::from(width)).round() as usize;
        let o_columns = usize::from(width).saturating_sub(x_columns);
        let o_glyph = if self.theme.is_rich() { bars.full } else { bars.lower_half };
        Line::from(vec![
            Span::styled(bars.full.repeat(x_columns), self.theme.mark(Mark::X)),
            Span::styled(o_glyph.repeat(o_columns), self.theme.mark(Mark::O)),
        ])
    }
}

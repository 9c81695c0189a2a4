//! The ladder as a bar, with the step that a game has just made on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tictactoe::Rung;

use crate::play::Climb;
use crate::ui::theme::Theme;

/// A cell or two for each rung. Rungs that were just gained are taller, and one just lost is an
/// arrow.
pub struct LadderBar {
    pub climb: Climb,
    pub theme: Theme,
}

impl Widget for LadderBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { climb: Climb { from, to }, theme } = self;
        let glyphs = theme.glyphs();
        let columns_per_rung = (area.width / u16::from(Rung::HIGHEST.number())).max(1);

        let mut line = Line::default();
        for number in 1..=Rung::HIGHEST.number() {
            let was_reached = number <= from.number();
            let is_reached = number <= to.number();
            let (glyph, style) = match (was_reached, is_reached) {
                (true, true) => (glyphs.bars.held, theme.advice()),
                (false, true) => (glyphs.bars.full, theme.advice()),
                (true, false) => ("<", Style::new().bold()),
                (false, false) => (glyphs.point, theme.quiet()),
            };
            line.push_span(Span::styled(glyph.repeat(columns_per_rung.into()), style));
        }
        line.render(area, buffer);
    }
}

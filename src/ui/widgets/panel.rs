//! The words above and below a board, or beside it.

use crate::ui::prelude::*;
use ratatui::widgets::Clear;

pub struct Headline(pub Phrase, pub Alignment);

impl Widget for Headline {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        self.0.fit(area.width).bold().alignment(self.1).render(area, buffer);
    }
}

pub struct Panel<'a>(pub &'a [Phrase], pub Alignment);

impl Panel<'_> {
    /// Wraps the phrases where there are rows to spare, and otherwise shortens them.
    fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let wrapped = Vec::from_iter(self.0.iter().flat_map(|phrase| phrase.wrap(area.width)));
        let shortened = || self.0.iter().map(|phrase| phrase.fit(area.width)).collect();
        if wrapped.len() <= area.height.into() { wrapped } else { shortened() }
    }

    /// Where one of its lines ends.
    pub fn end_of(&self, line: u16, area: Rect) -> Position {
        let width = self.lines(area).get(usize::from(line)).map_or(0, Line::width) as u16;
        let spare = area.width.saturating_sub(width);
        let indent = if self.1 == Alignment::Center { spare / 2 } else { 0 };
        Position::new((area.x + indent + width).min(area.right() - 1), area.y + line)
    }
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Text::from(self.lines(area)).alignment(self.1).render(area, buffer);
    }
}

/// A few lines with the window to themselves.
pub struct Card<'a>(pub &'a [Phrase]);

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let panel = Panel(self.0, Alignment::Center);
        let height = panel.lines(area).len() as u16;
        panel.render(centred(area, area.width, height), buffer);
    }
}

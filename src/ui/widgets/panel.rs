//! Widgets that show nothing but phrases.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Padding, Widget};

use super::frame;
use crate::ui::layout::{centred, has_room_for_frame};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;

/// One bold line, which covers whatever was drawn on its row.
pub struct Headline {
    pub phrase: Phrase,
    pub alignment: Alignment,
}

impl Widget for Headline {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        self.phrase.fit(area.width).bold().alignment(self.alignment).render(area, buffer);
    }
}

/// Phrases, one under another. They are wrapped where there are rows to spare, and otherwise
/// shortened.
pub struct Panel<'a> {
    phrases: &'a [Phrase],
    alignment: Alignment,
}

impl<'a> Panel<'a> {
    pub fn new(phrases: &'a [Phrase], alignment: Alignment) -> Self {
        Self { phrases, alignment }
    }

    /// Returns the cell after the end of a line, which is where the cursor rests during typing.
    pub fn end_of_line(&self, index: u16, area: Rect) -> Position {
        let lines = self.lines(area);
        let width = lines.get(usize::from(index)).map_or(0, Line::width) as u16;
        let indent = match self.alignment {
            Alignment::Center => area.width.saturating_sub(width) / 2,
            _ => 0,
        };
        let x = (area.x + indent + width).min(area.right() - 1);
        Position::new(x, area.y + index)
    }

    /// Returns the rows that the phrases would take if none were shortened.
    pub fn full_height(&self, width: u16) -> u16 {
        self.phrases.iter().map(|phrase| phrase.wrap(width).len() as u16).sum()
    }

    /// Every phrase gets a row, and the rows that are left go to the earliest that need them.
    fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let mut spare_rows = usize::from(area.height).saturating_sub(self.phrases.len());
        let mut lines = Vec::new();
        for phrase in self.phrases {
            let wrapped = phrase.wrap(area.width);
            let extra_rows = wrapped.len().saturating_sub(1);
            if extra_rows <= spare_rows {
                spare_rows -= extra_rows;
                lines.extend(wrapped);
            } else {
                lines.push(phrase.fit(area.width));
            }
        }
        lines
    }
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Text::from(self.lines(area)).alignment(self.alignment).render(area, buffer);
    }
}

/// A few phrases in the middle of a window that they have to themselves, in a frame if there is
/// room.
pub struct Card<'a> {
    pub phrases: &'a [Phrase],
    pub theme: Theme,
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let panel = Panel::new(self.phrases, Alignment::Center);
        let frame = frame(self.theme).padding(Padding::proportional(1));
        let has_frame = has_room_for_frame(area);
        let room = if has_frame { frame.inner(area) } else { area };

        let text = Text::from(panel.lines(room)).centered();
        let place = centred(room, text.width() as u16, text.height() as u16);
        if has_frame {
            frame.render(place.outer(Margin::new(room.x - area.x, room.y - area.y)), buffer);
        }
        text.render(place, buffer);
    }
}

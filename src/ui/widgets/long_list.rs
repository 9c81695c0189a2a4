//! A list of any length, which scrolls to keep its selected row in the middle.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use crate::app::Target;
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::Targets;

/// The prefix of the selected row.
pub const MARKER: &str = "> ";

/// A list that formats only the rows in view, so that its length costs nothing.
pub struct LongList<F> {
    pub count: usize,
    pub selected: usize,
    /// Formats the row with a given index.
    pub row: F,
    pub theme: Theme,
}

impl<F: Fn(usize) -> Phrase> StatefulWidget for LongList<F> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let in_view = self.rows_in_view(area.height);
        let room = area.width.saturating_sub(MARKER.len() as u16);

        let lines = in_view.clone().map(|index| (self.row)(index).fit(room));
        let list =
            List::new(lines).highlight_symbol(MARKER).highlight_style(self.theme.selection());
        let mut state = ListState::default().with_selected(Some(self.selected - in_view.start));
        StatefulWidget::render(list, area, buffer, &mut state);

        let glyphs = self.theme.glyphs();
        for (index, place) in in_view.clone().zip(area.rows()) {
            if index == self.selected {
                targets.cursor = place.as_position();
            } else if index == in_view.start && in_view.start > 0 {
                glyphs.more_above.render(place, buffer);
            } else if index + 1 == in_view.end && in_view.end < self.count {
                glyphs.more_below.render(place, buffer);
            }
            targets.add(place, Target::Row(index));
        }
    }
}

impl<F> LongList<F> {
    fn rows_in_view(&self, height: u16) -> Range<usize> {
        let shown = usize::from(height).min(self.count);
        let first = self.selected.saturating_sub(shown / 2).min(self.count - shown);
        first..first + shown
    }
}

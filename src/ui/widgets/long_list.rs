//! A list of any length. Only the rows in view are worded.

use ratatui::widgets::{List, ListState};

use crate::ui::prelude::*;

pub(super) const MARKER: &str = "> ";

pub struct LongList<F> {
    pub count: usize,
    pub selected: usize,
    pub row: F,
    pub theme: Theme,
}

impl<F: Fn(usize) -> Phrase> StatefulWidget for LongList<F> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let shown = usize::from(area.height).min(self.count);
        let first = self.selected.saturating_sub(shown / 2).min(self.count - shown);
        let room = area.width.saturating_sub(MARKER.len() as u16);
        let list = List::new((first..first + shown).map(|index| (self.row)(index).fit(room)));
        let list = list.highlight_symbol(MARKER).highlight_style(self.theme.accent());
        let mut state = ListState::default().with_selected(Some(self.selected - first));
        StatefulWidget::render(list, area, buffer, &mut state);

        let [more_above, more_below] = self.theme.glyphs().more;
        for (index, place) in (first..self.count).zip(area.rows()) {
            if index == self.selected {
                targets.cursor = place.as_position();
            } else if index == first && first > 0 {
                more_above.render(place, buffer);
            } else if index + 1 == first + shown && index + 1 < self.count {
                more_below.render(place, buffer);
            }
            targets.clickable.push((place, Target::Row(index)));
        }
    }
}

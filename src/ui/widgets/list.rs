//! A list of choices, which scrolls where it does not fit.

use ratatui::widgets::{List, ListState};

use crate::app::{Choices, Step};
use crate::ui::prelude::*;

const MARKER: &str = "> ";
const LABEL_COLUMN: usize = "CPU level   ".len();
const VALUE_COLUMN: usize = "< Alternate >".len();

pub struct ChoiceList {
    /// Each label, with its value if it is a setting.
    rows: Vec<(&'static str, Option<String>)>,
    selected: usize,
    theme: Theme,
}

impl ChoiceList {
    pub fn new<T>(
        choices: &Choices<T>,
        value: impl Fn(&T) -> Option<String>,
        theme: Theme,
    ) -> Self {
        let rows = choices.rows.iter().map(|(row, label)| (*label, value(row))).collect();
        Self { rows, selected: choices.index, theme }
    }

    /// Wide enough for any value, so that changing a setting does not move the list.
    pub fn size(&self) -> Size {
        let width = |(label, value): &(&str, Option<_>)| {
            value.as_ref().map_or(label.len(), |_| LABEL_COLUMN + VALUE_COLUMN)
        };
        let widest = self.rows.iter().map(width).max().unwrap_or(0);
        Size::new((MARKER.len() + widest) as u16, self.rows.len() as u16)
    }
}

impl StatefulWidget for ChoiceList {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let count = self.rows.len();
        let shown = usize::from(area.height).min(count);
        let first = self.selected.saturating_sub(shown / 2).min(count - shown);
        let room = usize::from(area.width).saturating_sub(MARKER.len());
        let rows = Vec::from_iter(self.rows.iter().map(|row| row_text(row, room)));
        let list = List::new(rows.iter().map(|(text, _)| text.as_str()));
        let list = list.highlight_symbol(MARKER).highlight_style(self.theme.accent());
        let mut state = ListState::default().with_offset(first).with_selected(Some(self.selected));
        StatefulWidget::render(list, area, buffer, &mut state);

        let [more_above, more_below] = self.theme.glyphs().more;
        for (index, place) in (first..count).zip(area.rows()) {
            if index == self.selected {
                targets.cursor = place.as_position();
            } else if index == first && first > 0 {
                more_above.render(place, buffer);
            } else if index + 1 == first + shown && index + 1 < count {
                more_below.render(place, buffer);
            }
            if let Some(column) = rows[index].1 {
                let arrow = Rect::new(place.x + (MARKER.len() + column) as u16 - 1, place.y, 3, 1);
                targets.clickable.push((arrow, Target::Arrow(index, Step::Previous)));
            }
            targets.clickable.push((place, Target::Row(index)));
        }
    }
}

/// The fullest wording that fits, and the column of its left arrow.
fn row_text(&(label, ref value): &(&str, Option<String>), room: usize) -> (String, Option<usize>) {
    let Some(value) = value else { return (label.into(), None) };
    let wordings = [
        (format!("{label:LABEL_COLUMN$}< {value} >"), Some(LABEL_COLUMN)),
        (format!("{label} <{value}>"), Some(label.len() + 1)),
    ];
    let fitting = wordings.into_iter().find(|(text, _)| text.len() <= room);
    fitting.unwrap_or((format!("{label} {value}"), None))
}

//! A list of choices, which scrolls where it does not fit.

use super::long_list::{LongList, MARKER};
use crate::app::{Choices, Step};
use crate::ui::prelude::*;

const LABEL_COLUMN: usize = "CPU level   ".len();
const VALUE_COLUMN: usize = "< Alternate >".len();

pub struct ChoiceList {
    /// `None` is a blank line between groups.
    lines: Vec<Option<Row>>,
    selected: usize,
    theme: Theme,
}

struct Row {
    index: usize,
    label: &'static str,
    /// If the row is a setting.
    value: Option<String>,
}

impl ChoiceList {
    pub fn new<T>(
        choices: &Choices<T>,
        value: impl Fn(&T) -> Option<String>,
        theme: Theme,
    ) -> Self {
        let rows = choices.rows.iter().enumerate();
        let lines = rows.map(|(index, (row, label))| Some(Row { index, label, value: value(row) }));
        Self { lines: lines.collect(), selected: choices.index, theme }
    }

    /// Puts a blank line before each row whose number is picked.
    pub fn grouped(mut self, begins_a_group: impl Fn(usize) -> bool) -> Self {
        for index in (0..self.lines.len()).rev().filter(|&index| begins_a_group(index)) {
            self.lines.insert(index, None);
            self.selected += usize::from(index <= self.selected);
        }
        self
    }

    /// Wide enough for any value, so that changing a setting does not move the list.
    pub fn size(&self) -> Size {
        let width =
            |row: &Row| row.value.as_ref().map_or(row.label.len(), |_| LABEL_COLUMN + VALUE_COLUMN);
        let widest = self.lines.iter().flatten().map(width).max().unwrap_or(0);
        Size::new((MARKER.len() + widest) as u16, self.lines.len() as u16)
    }
}

impl StatefulWidget for ChoiceList {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let room = usize::from(area.width).saturating_sub(MARKER.len());
        let row = |line: usize| {
            Phrase::new(self.lines[line].as_ref().map_or(" ".into(), |row| row.text(room).0))
        };
        let mut lines = Targets::default();
        LongList { count: self.lines.len(), selected: self.selected, row, theme: self.theme }
            .render(area, buffer, &mut lines);
        targets.cursor = lines.cursor;
        for (place, line) in lines.clickable {
            let Target::Row(line) = line else { continue };
            let Some(row) = &self.lines[line] else { continue };
            if let (text, Some(left)) = row.text(room) {
                for (column, step) in [(left, Step::Previous), (text.len() - 1, Step::Next)] {
                    let arrow =
                        Rect::new(place.x + (MARKER.len() + column) as u16 - 1, place.y, 3, 1);
                    targets.clickable.push((arrow, Target::Arrow(row.index, step)));
                }
            }
            targets.clickable.push((place, Target::Row(row.index)));
        }
    }
}

impl Row {
    /// The fullest wording that fits, and the column of its left arrow.
    fn text(&self, room: usize) -> (String, Option<usize>) {
        let label = self.label;
        let Some(value) = &self.value else { return (label.into(), None) };
        let wordings = [
            (format!("{label:LABEL_COLUMN$}< {value} >"), Some(LABEL_COLUMN)),
            (format!("{label} <{value}>"), Some(label.len() + 1)),
        ];
        let fitting = wordings.into_iter().find(|(text, _)| text.len() <= room);
        fitting.unwrap_or((format!("{label} {value}"), None))
    }
}

//! A list of choices, some of which may be settings with a value between arrows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use super::long_list::{LongList, MARKER};
use crate::app::{Choice, Choices, Step, Target};
use crate::text::words::abbreviated;
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::Targets;

/// The room for the longest label of a setting, and for the longest of the usual values.
const LABEL_WIDTH: usize = "CPU level   ".len();
const VALUE_WIDTH: usize = "< Alternate >".len();

/// The widget for a screen's [`Choices`]. The list scrolls where it does not fit.
pub struct ChoiceList {
    /// The lines from top to bottom. `None` is a blank line between groups.
    lines: Vec<Option<Row>>,
    /// The index of the selected row among the choices.
    selected: usize,
    theme: Theme,
}

impl ChoiceList {
    /// Returns a list in which no row has a value.
    pub fn new<T>(choices: &Choices<T>, theme: Theme) -> Self {
        Self::with_values(choices, |_| None, theme)
    }

    /// Returns a list in which each item that has a value is shown as a setting.
    pub fn with_values<T>(
        choices: &Choices<T>,
        value_of: impl Fn(&T) -> Option<String>,
        theme: Theme,
    ) -> Self {
        let mut lines = Vec::new();
        for (index, Choice { item, label }) in choices.rows.iter().enumerate() {
            lines.push(Some(Row { index, label, value: value_of(item) }));
        }
        Self { lines, selected: choices.index, theme }
    }

    /// Puts a blank line above the row with this index.
    pub fn add_gap_above(&mut self, index: usize) {
        self.lines.insert(self.line_of(index), None);
    }

    /// Returns a size that is wide enough for any value, so that changing a setting does not move
    /// the list.
    pub fn size(&self) -> Size {
        let widest = self.lines.iter().flatten().map(Row::full_width).max().unwrap_or(0);
        Size::new((MARKER.len() + widest) as u16, self.lines.len() as u16)
    }

    /// Returns the line that shows the row with this index.
    fn line_of(&self, index: usize) -> usize {
        let shows_row = |line: &Option<Row>| line.as_ref().is_some_and(|row| row.index == index);
        self.lines.iter().position(shows_row).unwrap_or(0)
    }

    fn phrase(&self, line: usize, room: usize) -> Phrase {
        match &self.lines[line] {
            Some(row) => Phrase::new(row.text(room).text),
            None => Phrase::new(" "),
        }
    }
}

impl StatefulWidget for ChoiceList {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let room = usize::from(area.width).saturating_sub(MARKER.len());
        let list = LongList {
            count: self.lines.len(),
            selected: self.line_of(self.selected),
            row: |line| self.phrase(line, room),
            theme: self.theme,
        };
        let mut line_targets = Targets::default();
        list.render(area, buffer, &mut line_targets);

        // The inner list counts the blank lines too, so its targets are renumbered by row.
        targets.cursor = line_targets.cursor;
        for (place, target) in line_targets.clickable {
            if let Target::Row(line) = target
                && let Some(row) = &self.lines[line]
            {
                row.add_targets(place, room, targets);
                if row.index != self.selected {
                    row.style_value(place, room, self.theme, buffer);
                }
            }
        }
    }
}

/// One of the choices.
struct Row {
    /// The row's index among the choices.
    index: usize,
    label: &'static str,
    /// What the row is set to, if it is a setting.
    value: Option<String>,
}

/// A row as it is written in the room that there is.
struct RowText {
    text: String,
    /// The column of the left arrow, if there are arrows. The right arrow ends the text.
    left_arrow: Option<usize>,
}

impl Row {
    fn full_width(&self) -> usize {
        match self.value {
            Some(_) => LABEL_WIDTH + VALUE_WIDTH,
            None => self.label.len(),
        }
    }

    /// Returns the fullest wording that fits.
    fn text(&self, room: usize) -> RowText {
        let label = self.label;
        let Some(value) = &self.value else {
            return RowText { text: label.to_owned(), left_arrow: None };
        };

        // A value that is longer than usual takes some of the label's column.
        let arrowed = format!("< {value} >");
        let label_width = self.full_width().saturating_sub(arrowed.len()).min(LABEL_WIDTH);
        if label.len() < label_width && label_width + arrowed.len() <= room {
            let text = format!("{label:label_width$}{arrowed}");
            return RowText { text, left_arrow: Some(label_width) };
        }
        let compact = format!("{label} <{value}>");
        if compact.len() <= room {
            return RowText { text: compact, left_arrow: Some(label.len() + 1) };
        }
        let label = abbreviated(label, room.saturating_sub(value.len() + 1));
        RowText { text: format!("{label} {value}").trim_start().into(), left_arrow: None }
    }

    /// Makes a setting's value bold, and its arrows quiet.
    fn style_value(&self, place: Rect, room: usize, theme: Theme, buffer: &mut Buffer) {
        let RowText { text, left_arrow: Some(left_arrow) } = self.text(room) else {
            return;
        };
        let x = place.x + (MARKER.len() + left_arrow) as u16;
        let with_arrows = Rect { x, width: (text.len() - left_arrow) as u16, ..place };
        buffer.set_style(with_arrows, theme.quiet());
        buffer.set_style(with_arrows.inner(Margin::new(1, 0)), Style::reset().bold());
    }

    /// Makes the row clickable. Its arrows are added first, so that they win over the row.
    fn add_targets(&self, place: Rect, room: usize, targets: &mut Targets) {
        let RowText { text, left_arrow } = self.text(room);
        if let Some(left_arrow) = left_arrow {
            let right_arrow = text.len() - 1;
            targets.add(around_arrow(left_arrow, place), Target::Arrow(self.index, Step::Previous));
            targets.add(around_arrow(right_arrow, place), Target::Arrow(self.index, Step::Next));
        }
        targets.add(place, Target::Row(self.index));
    }
}

/// Returns the cell of an arrow and the cell on either side, as one cell is hard to hit.
fn around_arrow(column: usize, row: Rect) -> Rect {
    let x = row.x + (MARKER.len() + column) as u16;
    Rect::new(x - 1, row.y, 3, 1)
}

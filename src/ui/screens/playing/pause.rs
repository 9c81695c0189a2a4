//! Draws the list that the pause key opens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Choices;
use crate::app::screens::playing::pause::Item;
use crate::ui::layout::{GameLayout, Words};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Clocks, Dialog, seat_code};

/// The board and the list. Against someone remote, the clock runs on behind it.
pub struct PauseScreen<'a> {
    pub choices: &'a Choices<Item>,
    pub view: View<'a>,
}

impl StatefulWidget for PauseScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let Some(layout) = GameLayout::plan(view.model.table.series.game().rules(), area) else {
            return;
        };
        let is_clock_running = view.model.table.series.mark_on_the_clock().is_some();
        let headline = if is_clock_running {
            Phrase::new("Paused, but the clock runs on").or_short("The clock runs on")
        } else {
            Phrase::new("Paused")
        };
        let dialog = Dialog::new(headline, self.choices, view);
        dialog.with_remark(self.remark(&layout)).render(area, buffer, targets);

        // Clocks that have no row of their own matter more than the headline while they run.
        if let Words::Stacked(stack) = layout.words
            && is_clock_running
            && stack.spare_row.is_none()
        {
            Clocks { alignment: stack.alignment, view }.render(stack.headline, buffer);
        }
    }
}

impl PauseScreen<'_> {
    fn remark(&self, layout: &GameLayout) -> Option<Phrase> {
        let record = &self.view.model.table.series.record;
        if self.choices.selected() == Item::Restart && record.has_a_rung_at_stake() {
            let warning = Phrase::new("On the ladder, Restart resigns this game");
            return Some(warning.or_short("Restart resigns"));
        }
        // The header already shows the seat code, so repeat it only when there is no header.
        if layout.header.is_empty() { seat_code(self.view.model) } else { None }
    }
}

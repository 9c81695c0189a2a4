//! Draws the question before leaving a game with another person.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::dialogs::leaving::Leaving;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::Dialog;

/// The board, under a question that says what leaving will cost.
pub struct LeavingScreen<'a> {
    pub leaving: &'a Leaving,
    pub view: View<'a>,
}

impl StatefulWidget for LeavingScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let question = if self.view.model.table.would_resign_by_leaving() {
            Phrase::new("Leave the game? That resigns it").or_short("Resign and leave?")
        } else {
            Phrase::new("Leave the game? It will count for nothing").or_short("Leave? No result")
        };
        Dialog::new(question, &self.leaving.items, self.view).render(area, buffer, targets);
    }
}

//! Draws the message of a bot's forfeit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::dialogs::forfeit::Forfeited;
use crate::text::endings::verdict;
use crate::ui::layout::{centred, has_rows_to_spare};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, Preview};

/// Longer lines than this are hard to read.
const WIDEST_TEXT: u16 = 76;

/// The board is drawn beside the message only if it can have this many columns.
const BOARD_WIDTH: u16 = 43;

/// The result, the message, and a row that continues. A wide window has the board beside them.
pub struct ForfeitScreen<'a> {
    pub forfeited: &'a Forfeited,
    pub view: View<'a>,
}

impl StatefulWidget for ForfeitScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let View { model, theme } = self.view;
        let area = if area.width >= WIDEST_TEXT + BOARD_WIDTH {
            let columns = [Constraint::Fill(1), Constraint::Length(BOARD_WIDTH)];
            let [for_text, for_board] = area.layout(&Layout::horizontal(columns));
            Preview { game: model.table.series.game(), theme }.render(for_board, buffer);
            for_text
        } else {
            area
        };

        let gap = u16::from(has_rows_to_spare(area));
        let headline = Phrase::from(verdict(&model.table.series.record, model.table.person()));
        let headline = headline.styled(Style::new().bold());
        let width = area.width.min(WIDEST_TEXT);
        let message = Phrase::new(&self.forfeited.message).wrap(width);

        // The headline and the list take a row each, and a gap.
        let height = (message.len() as u16).saturating_add(2 * (1 + gap));
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, middle, bottom] =
            centred(area, width, height).layout(&Layout::vertical(rows).spacing(gap));

        headline.fit(width).render(top, buffer);
        Text::from(shortened(message, middle)).render(middle, buffer);
        ChoiceList::new(&self.forfeited.items, theme).render(bottom, buffer, targets);
    }
}

/// Returns as much of a message as fits. The whole of it is printed when the program exits.
fn shortened(mut lines: Vec<Line<'static>>, area: Rect) -> Vec<Line<'static>> {
    let height = usize::from(area.height);
    if lines.len() > height {
        lines.truncate(height.saturating_sub(1));
        lines
            .push(Phrase::new("Quit to read the rest").or_short("Quit to read it").fit(area.width));
    }
    lines
}

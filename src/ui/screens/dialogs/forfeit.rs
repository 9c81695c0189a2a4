//! Draws the message of a bot's forfeit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::dialogs::forfeit::Forfeited;
use crate::text::endings::verdict;
use crate::ui::layout::{centred, has_rows_to_spare};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, Panel};

/// Longer lines than this are hard to read.
const WIDEST_TEXT: u16 = 76;

/// The result, the whole message, and a row that continues.
pub struct ForfeitScreen<'a> {
    pub forfeited: &'a Forfeited,
    pub view: View<'a>,
}

impl StatefulWidget for ForfeitScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let View { model, theme } = self.view;
        let gap = u16::from(has_rows_to_spare(area));
        let headline = Phrase::from(verdict(&model.table.series.record, model.table.person()));
        let headline = headline.styled(Style::new().bold());
        let message = [Phrase::new(&self.forfeited.message).or_short("Quit to read why")];
        let panel = Panel::new(&message, Alignment::Left);

        // The headline and the list take a row each, and a gap.
        let width = area.width.min(WIDEST_TEXT);
        let height = panel.full_height(width).saturating_add(2 * (1 + gap));
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, middle, bottom] =
            centred(area, width, height).layout(&Layout::vertical(rows).spacing(gap));

        headline.fit(width).render(top, buffer);
        panel.render(middle, buffer);
        ChoiceList::new(&self.forfeited.items, theme).render(bottom, buffer, targets);
    }
}

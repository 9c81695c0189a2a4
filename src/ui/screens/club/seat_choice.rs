//! Draws the question for someone who finds a host's seat taken.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Choices;
use crate::club::ClubRequest;
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, Panel};

const HEADING_ROWS: u16 = 2;
const LIST_ROWS: u16 = 3;
const ADVICE_ROWS: u16 = 2;

/// The choice between watching and taking the seat, with a warning about the latter.
pub struct SeatChoiceScreen<'a> {
    pub choices: &'a Choices<ClubRequest>,
    pub view: View<'a>,
}

impl StatefulWidget for SeatChoiceScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let middle = centred(area, area.width, HEADING_ROWS + LIST_ROWS + ADVICE_ROWS);
        let rows = Layout::vertical([HEADING_ROWS, LIST_ROWS, ADVICE_ROWS]);
        let [top, list_rows, bottom] = middle.layout(&rows);

        let heading = Phrase::new("The seat is taken").styled(Style::new().bold());
        Panel::new(&[heading], Alignment::Center).render(top, buffer);

        let list = ChoiceList::new(self.choices, self.view.theme);
        let list_area = centred(list_rows, list.size().width, list_rows.height);
        list.render(list_area, buffer, targets);

        let advice = Phrase::new(
            "Take the seat only if it is yours: whoever has it now will be disconnected",
        )
        .or_short("Only if it is yours");
        let message = self.view.notice().unwrap_or(advice);
        Panel::new(&[message], Alignment::Center).render(bottom, buffer);
    }
}

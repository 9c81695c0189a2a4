//! Draws the question for someone who finds a host's seat taken.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::Choices;
use crate::club::ClubRequest;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, ListPage};

/// The choice between watching and taking the seat, with a warning about the latter.
pub struct SeatChoiceScreen<'a> {
    pub choices: &'a Choices<ClubRequest>,
    pub view: View<'a>,
}

impl StatefulWidget for SeatChoiceScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.view.theme;
        let list = ChoiceList::new(self.choices, theme);

        let advice = Phrase::new(
            "Take the seat only if it is yours: whoever has it now will be disconnected",
        )
        .or_short("Only if it is yours");
        ListPage::of_choices(Phrase::new("The seat is taken"), list, theme)
            .with_caption(self.view.notice().unwrap_or(advice))
            .render(area, buffer, targets);
    }
}

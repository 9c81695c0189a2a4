//! The question for someone who finds a host's seat taken.

use crate::app::Choices;
use crate::play::club::ClubRequest;
use crate::ui::prelude::*;
use crate::ui::widgets::{ChoiceList, Panel};

pub struct SeatChoiceScreen<'a>(pub &'a Choices<ClubRequest>, pub View<'a>);

impl StatefulWidget for SeatChoiceScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(choices, view) = self;
        let list = ChoiceList::new(choices, |_| None, view.theme);
        let [top, rows, bottom] = centred(area, area.width, 7).layout(&Layout::vertical([2, 3, 2]));
        Panel(&[Phrase::new("The seat is taken").styled(Style::new().bold())], Alignment::Center)
            .render(top, buffer);
        let size = list.size();
        list.render(centred(rows, size.width, rows.height), buffer, targets);
        let advice =
            Phrase::new("Take the seat only if it is yours: whoever has it now is put out")
                .or("Take only your own");
        Panel(&[view.notice().unwrap_or(advice)], Alignment::Center).render(bottom, buffer);
    }
}

//! Draws the screens that only a club has. This file has the frame that its lists share.

mod lists;
mod lobby;
mod members_code;
mod seat_choice;
mod setup;
mod tournament;

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{StatefulWidget, Widget};

pub use lists::ClubListScreen;
pub use lobby::LobbyScreen;
pub use members_code::{MembersCodeScreen, about_being_remembered};
pub use seat_choice::SeatChoiceScreen;
pub use setup::SetupScreen;
pub use tournament::TournamentScreen;

use crate::club::Rating;
use crate::text::words::padded;
use crate::ui::layout::{centred, has_rows_to_spare};
use crate::ui::phrase::Phrase;
use crate::ui::view::Targets;
use crate::ui::widgets::Panel;

const WIDEST: u16 = 76;
/// The columns for a name, with room for its number.
const NAME_WIDTH: usize = 16;

/// A heading, a list, and a caption for the selected row.
struct ListFrame<L> {
    heading: Phrase,
    /// This is shown under the heading, if there are rows to spare.
    subheading: Phrase,
    list: L,
    caption: Phrase,
    /// Whether the caption is being typed, and so has the cursor.
    is_typing: bool,
}

impl<L: StatefulWidget<State = Targets>> StatefulWidget for ListFrame<L> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let gap = if has_rows_to_spare(area) { 1 } else { 0 };
        let rows = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(2 * gap),
            Constraint::Fill(1),
            Constraint::Length(1 + gap),
        ]);
        let [top, under_top, list_area, bottom] = centred(area, WIDEST, area.height).layout(&rows);

        self.heading.fit(top.width).bold().render(top, buffer);
        self.subheading.fit(top.width).render(under_top, buffer);
        self.list.render(list_area, buffer, targets);

        let phrases = [self.caption];
        let panel = Panel::new(&phrases, Alignment::Left);
        if self.is_typing {
            targets.cursor = panel.end_of_line(0, bottom);
        }
        panel.render(bottom, buffer);
    }
}

/// Formats a member's rating, or says that someone who has none is a guest.
fn rating_or_guest(rating: Option<Rating>) -> String {
    rating.map_or("guest".to_owned(), |rating| rating.to_string())
}

fn name_column(name: impl Display) -> String {
    padded(name, NAME_WIDTH)
}

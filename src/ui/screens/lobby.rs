//! Draws a club's lobby.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::lobby::{Lobby, Row};
use crate::play::club::{Listing, Privacy};
use crate::text::words::capitalized;
use crate::ui::layout::{centred, has_rows_to_spare};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{LongList, Panel};

const WIDEST: u16 = 60;
/// The width to which the players' names are padded, so that the boards' names line up.
const NAMES_WIDTH: usize = 46;

/// The ways to open a table and the tables that there are, over a caption for the selected row.
pub struct LobbyScreen<'a> {
    pub lobby: &'a Lobby,
    pub view: View<'a>,
}

impl StatefulWidget for LobbyScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { lobby, view } = self;
        let gap = if has_rows_to_spare(area) { 1 } else { 0 };
        let rows = Layout::vertical([
            Constraint::Length(gap),
            Constraint::Length(1 + gap),
            Constraint::Fill(1),
            Constraint::Length(1 + gap),
        ]);
        let [_, heading, list_area, bottom] = centred(area, WIDEST, area.height).layout(&rows);

        "Play someone".bold().render(heading, buffer);

        let list = LongList {
            count: lobby.row_count(),
            selected: lobby.index,
            row: |index| label(lobby.row(index)),
            theme: view.theme,
        };
        list.render(list_area, buffer, targets);

        let phrases = [view.notice().unwrap_or_else(|| self.caption())];
        let panel = Panel::new(&phrases, Alignment::Left);
        if lobby.typed.is_some() {
            targets.cursor = panel.end_of_line(0, bottom);
        }
        panel.render(bottom, buffer);
    }
}

impl LobbyScreen<'_> {
    /// Returns the code that is being typed, or else what the selected row leads to.
    fn caption(&self) -> Phrase {
        if let Some(code) = &self.lobby.typed {
            return Phrase::new(format!("Code: {code}")).styled(self.view.theme.accent());
        }

        let board = capitalized(self.view.model.settings.rules);
        match self.lobby.row(self.lobby.index) {
            Row::Open(Privacy::Listed) => {
                Phrase::new(format!("{board}: anyone can join you. The menu sets the board"))
            }
            Row::Open(Privacy::Private) => {
                Phrase::new(format!("{board}: only someone with its code can join or watch"))
            }
            Row::Table(listing) => Phrase::new(capitalized(listing.rules)),
            Row::EnterCode => Phrase::new("The code of a private table, or of your own seat")
                .or_short("Table or seat code"),
        }
    }
}

fn label(row: Row) -> Phrase {
    match row {
        Row::Open(Privacy::Listed) => Phrase::new("Open a table"),
        Row::Open(Privacy::Private) => {
            Phrase::new("Open a private table").or_short("Open a private one")
        }
        Row::EnterCode => Phrase::new("Enter a code"),
        Row::Table(listing) => table_label(listing),
    }
}

fn table_label(listing: &Listing) -> Phrase {
    let opener = &listing.opener;
    let offer = match &listing.opponent {
        Some(opponent) => format!("Watch {opener} vs {opponent}"),
        None => format!("Join {opener}"),
    };

    // `format!` would pad by characters, and a name may have characters of two columns.
    let padding = " ".repeat(NAMES_WIDTH.saturating_sub(offer.width()));
    let board = capitalized(listing.rules);
    Phrase::new(format!("{offer} {padding}{board}")).or_short(offer)
}

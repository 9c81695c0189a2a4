//! The tables of a club.

use crate::app::lobby::{Lobby, Row};
use crate::play::club::{Listing, Privacy};
use crate::text::words::capitalized;
use crate::ui::prelude::*;
use crate::ui::widgets::{LongList, Panel};

const WIDEST: u16 = 60;

pub struct LobbyScreen<'a>(pub &'a Lobby, pub View<'a>);

impl StatefulWidget for LobbyScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(lobby, view @ View { model, theme }) = self;
        let gap = u16::from(area.height > 12);
        let rows = Layout::vertical([Length(gap), Length(1 + gap), Fill(1), Length(1 + gap)]);
        let [_, top, list, bottom] = centred(area, WIDEST, area.height).layout(&rows);
        "Play someone".bold().render(top, buffer);
        let row = |index| label(lobby.row(index));
        LongList { count: lobby.count(), selected: lobby.index, row, theme }
            .render(list, buffer, targets);

        let board = capitalized(model.settings.rules);
        let caption = match (&lobby.typed, lobby.row(lobby.index)) {
            (Some(text), _) => Phrase::new(format!("Code: {text}")).styled(theme.accent()),
            (_, Row::Open(Privacy::Listed)) => {
                Phrase::new(format!("{board}: anyone can join you. The menu sets the board"))
            }
            (_, Row::Open(Privacy::Private)) => {
                Phrase::new(format!("{board}: only someone with its code can join or watch"))
            }
            (_, Row::Table(listing)) => Phrase::new(capitalized(listing.rules)),
            (_, Row::EnterCode) => Phrase::new("The code of a private table, or of your own seat")
                .or("A table's, or yours"),
        };
        let words = [view.notice().unwrap_or(caption)];
        let panel = Panel(&words, Alignment::Left);
        targets.cursor =
            if lobby.typed.is_some() { panel.end_of(0, bottom) } else { targets.cursor };
        panel.render(bottom, buffer);
    }
}

fn label(row: Row) -> Phrase {
    let (words, rules) = match row {
        Row::Open(Privacy::Listed) => return Phrase::new("Open a table"),
        Row::Open(Privacy::Private) => {
            return Phrase::new("Open a private table").or("Open a private one");
        }
        Row::EnterCode => return Phrase::new("Enter a code"),
        Row::Table(Listing { opener, opponent: None, rules, .. }) => {
            (format!("Join {opener}"), rules)
        }
        Row::Table(Listing { opener, opponent: Some(other), rules, .. }) => {
            (format!("Watch {opener} vs {other}"), rules)
        }
    };
    let padding = " ".repeat(46_usize.saturating_sub(Line::from(&*words).width()));
    Phrase::new(format!("{words} {padding}{}", capitalized(rules))).or(words)
}

//! What a host sees until the friend arrives, or comes back.

use ratatui::widgets::Paragraph;

use crate::app::{Invitation, Reach};
use crate::play::Presence;
use crate::ui::prelude::*;

const WIDEST: u16 = 66;
const HOW_TO_REACH: &str = "Your friend must be able to reach that address: on the same network, \
    through a VPN, on a rented server, or by a tunnel that you open with ssh -R.";
const ONLY_HERE: &str = "As it stands, this line works only on this machine.";
const ONLY_NEARBY: &str = "This address works only on the same network. If this machine has a \
    public name, give it with: tictactoe host --advertise NAME";
const TEMPORARY_KEY: &str = "The host key is temporary, so ssh may object next time.";

pub struct InvitationCard<'a>(pub &'a Invitation, pub View<'a>);

impl StatefulWidget for InvitationCard<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(invitation, view @ View { model, theme }) = self;
        let width = area.width.min(WIDEST.max(invitation.command().len() as u16));
        let says = |text: &str| Phrase::new(text).wrap(width);
        let is_awaited = model.friend() == Presence::Awaited;
        let title = if is_awaited { "Waiting for a friend" } else { "Friend has gone" };
        let says_if = |is_true, text| if is_true { says(text) } else { Vec::new() };

        // In order of appearance, each with its rank: the highest goes first when room is short.
        let parts = [
            (0, Phrase::new(title).styled(Style::new().bold()).wrap(width)),
            (5, says("")),
            (4, says("Send them this line. They need nothing but ssh:")),
            (5, says("")),
            (0, command_lines(invitation, width, theme)),
            (1, says_if(invitation.lines[0].1 == Reach::ThisMachine, ONLY_HERE)),
            (1, says_if(invitation.lines[0].1 == Reach::SameNetwork, ONLY_NEARBY)),
            (5, says("")),
            (1, says(&format!("Listening on {}", invitation.listening_on))),
            (2, says(&format!("Host key {}", invitation.fingerprint))),
            (5, says("")),
            (3, says(HOW_TO_REACH)),
            (2, says_if(invitation.is_key_temporary, TEMPORARY_KEY)),
            (1, view.notice().map_or(Vec::new(), |notice| notice.wrap(width))),
        ];
        let height =
            |rank| parts.iter().filter(|part| part.0 <= rank).map(|part| part.1.len()).sum();
        let fits = |&rank: &u8| usize::from(area.height) >= height(rank);
        let last_rank = (0..=5).rev().find(fits).unwrap_or(0);
        let shown = parts.into_iter().filter(|part| part.0 <= last_rank);
        let text: Text = shown.flat_map(|(_, lines)| lines).collect();
        let place = centred(area, width, text.height() as u16);
        Paragraph::new(text).render(place, buffer);
        targets.cursor = place.as_position();
    }
}

/// The command is never shortened. In a narrow window it runs on from row to row.
fn command_lines(invitation: &Invitation, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let characters: Vec<_> = invitation.command().chars().collect();
    let rows = characters.chunks(width.max(1).into());
    rows.map(|row| Span::styled(String::from_iter(row), theme.accent()).into()).collect()
}

//! What a host sees until the friend arrives, or comes back.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Borders, Padding, Paragraph, StatefulWidget, Widget};

use super::{FRAME_ROWS, titled_frame};

use crate::app::{Invitation, Reach};
use crate::play::Presence;
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};

/// The card is this wide, unless the `ssh` line needs more.
const USUAL_WIDTH: u16 = 66;

const SEND_THIS: &str = "Send them this line. They need nothing but ssh:";
const HOW_TO_REACH: &str = "Your friend must be able to reach that address: on the same network, \
    through a VPN, on a rented server, or by a tunnel that you open with ssh -R.";
const ONLY_HERE: &str = "This line works only on this machine.";
const ONLY_NEARBY: &str = "This address works only on the same network. If this machine has a \
    public name, give it with: tictactoe host --advertise NAME";
const TEMPORARY_KEY: &str = "The host key is temporary, so ssh may object next time.";

/// The `ssh` line to send to a friend, with as much advice as the window has room for.
pub struct InvitationCard<'a> {
    pub invitation: &'a Invitation,
    pub view: View<'a>,
}

/// The priority of a part of the card, from lowest to highest. A short window drops the lowest
/// first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Spacing,
    Introduction,
    Advice,
    HostKey,
    Address,
    Essential,
}

/// A paragraph of the card.
struct Part {
    need: Need,
    lines: Vec<Line<'static>>,
}

impl StatefulWidget for InvitationCard<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let command_width = self.invitation.command().len() as u16;
        let width = USUAL_WIDTH.max(command_width).min(area.width);

        // The frame has no sides, which would be copied along with the `ssh` line.
        let frame = titled_frame(&self.title(), width, self.view.theme)
            .borders(Borders::TOP | Borders::BOTTOM)
            .padding(Padding::vertical(1));
        let mut parts = self.parts(width);
        let framed_height = height_of(&parts) + 2 * FRAME_ROWS;
        if framed_height <= area.height {
            let place = centred(area, width, framed_height);
            targets.cursor = place.as_position();
            return Paragraph::new(text_of(parts)).block(frame).render(place, buffer);
        }

        let title = Part { need: Need::Essential, lines: self.title().wrap(width) };
        parts.insert(0, title);
        for need in [Need::Spacing, Need::Introduction, Need::Advice, Need::HostKey, Need::Address]
        {
            if height_of(&parts) > area.height {
                parts.retain(|part| part.need > need);
            }
        }

        let place = centred(area, width, height_of(&parts));
        text_of(parts).render(place, buffer);
        targets.cursor = place.as_position();
    }
}

fn height_of(parts: &[Part]) -> u16 {
    parts.iter().map(|part| part.lines.len() as u16).sum()
}

fn text_of(parts: Vec<Part>) -> Text<'static> {
    parts.into_iter().flat_map(|part| part.lines).collect()
}

impl InvitationCard<'_> {
    /// Returns everything that the card has to say, from top to bottom.
    fn parts(&self, width: u16) -> Vec<Part> {
        let invitation = self.invitation;
        let part = |need, text: &str| Part { need, lines: Phrase::new(text).wrap(width) };

        let mut parts = vec![
            part(Need::Introduction, SEND_THIS),
            part(Need::Spacing, ""),
            Part { need: Need::Essential, lines: self.command_lines(width) },
        ];
        if let Some(warning) = self.reach_warning() {
            parts.push(part(Need::Address, warning));
        }
        parts.extend([
            part(Need::Spacing, ""),
            part(Need::Address, &format!("Listening on {}", invitation.listening_on)),
            part(Need::HostKey, &format!("Host key {}", invitation.fingerprint)),
            part(Need::Spacing, ""),
            part(Need::Advice, HOW_TO_REACH),
        ]);
        if invitation.is_key_temporary {
            parts.push(part(Need::HostKey, TEMPORARY_KEY));
        }
        if let Some(notice) = self.view.notice() {
            parts.push(Part { need: Need::Address, lines: notice.wrap(width) });
        }
        parts
    }

    fn title(&self) -> Phrase {
        let words = match self.view.model.table.opponents_presence() {
            Presence::Awaited => "Waiting for a friend",
            _ => "Friend has gone",
        };
        Phrase::new(words).styled(Style::new().bold())
    }

    /// The command is never shortened. In a narrow window it wraps.
    fn command_lines(&self, width: u16) -> Vec<Line<'static>> {
        let characters: Vec<char> = self.invitation.command().chars().collect();
        let mut lines = Vec::new();
        for row in characters.chunks(usize::from(width.max(1))) {
            lines.push(Span::styled(String::from_iter(row), self.view.theme.advice()).into());
        }
        lines
    }

    /// Returns a warning if the displayed address cannot be reached from everywhere.
    fn reach_warning(&self) -> Option<&'static str> {
        match self.invitation.lines.front()?.reach {
            Reach::ThisMachine => Some(ONLY_HERE),
            Reach::SameNetwork => Some(ONLY_NEARBY),
            Reach::Anywhere => None,
        }
    }
}

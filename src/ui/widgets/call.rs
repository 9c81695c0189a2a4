//! A club's call, which shares the bottom row with the key bar.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::app::{ANSWER_KEY, Call, Target};
use crate::club::{ChallengeOutcome, ChallengeStatus};
use crate::text::challenges::headline;
use crate::ui::layout::is_narrow;
use crate::ui::phrase::Phrase;
use crate::ui::view::Targets;

pub struct CallBanner<'a> {
    pub call: Call<'a>,
    pub can_be_answered: bool,
}

impl CallBanner<'_> {
    /// Draws the call at the left of a row, and returns the rest of the row.
    pub fn render(self, row: Rect, buffer: &mut Buffer, targets: &mut Targets) -> Rect {
        let line = self.phrase().styled(Style::new().bold().reversed()).fit(row.width);
        let place = Rect { width: line.width() as u16, ..row };
        line.render(place, buffer);
        targets.add(place, Target::Call);

        let rest = Rect { x: place.right(), width: row.width - place.width, ..row };
        // A narrow key bar has no margin of its own.
        let gap = u16::from(is_narrow(rest)).min(rest.width);
        Rect { x: rest.x + gap, width: rest.width - gap, ..rest }
    }

    fn phrase(&self) -> Phrase {
        let (news, short, verb) = match self.call {
            Call::ToTable(_, name) => (format!("{name} is waiting"), "Game ready", "play"),
            Call::ToSlowGame(_, name) => (format!("{name} has sat down"), "Game ready", "play"),
            Call::Challenge(challenge) => {
                let (short, verb) = match challenge.status {
                    ChallengeStatus::Received | ChallengeStatus::Sent => ("Challenge", "answer"),
                    ChallengeStatus::Ended(ChallengeOutcome::Accepted(_)) => ("Accepted", "play"),
                    ChallengeStatus::Ended(ChallengeOutcome::Declined) => ("Declined", "see"),
                    ChallengeStatus::Ended(ChallengeOutcome::Lapsed) => ("No answer", "see"),
                };
                (headline(challenge).long, short, verb)
            }
        };
        if self.can_be_answered {
            Phrase::new(format!(" {news}: press {ANSWER_KEY} to {verb} "))
                .or_short(format!("{short}: press {ANSWER_KEY}"))
        } else {
            Phrase::new(format!(" {news} ")).or_short(short)
        }
    }
}

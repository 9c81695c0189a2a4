//! Draws the code by which a club knows a member who has no SSH key.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::app::Model;
use crate::club::Profile;
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::Card;

const NOT_SAVED_YET: &str = "Your code will show here as soon as the server has saved it.";
const HOW_TO_USE_IT: &str = "Next time, give ssh this code as your user name.";
const WHY_IT_IS_SECRET: &str = "Write it down, and keep it secret: whoever has it plays as you.";

pub struct MembersCodeScreen<'a> {
    pub view: View<'a>,
}

impl Widget for MembersCodeScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let profile = self.view.model.venue.club().map(|club| &club.profile);
        let Some(Profile { name, members_code: Some(code), .. }) = profile else {
            let phrases = [Phrase::new(NOT_SAVED_YET).or_short("Saving...")];
            return Card { phrases: &phrases, theme: self.view.theme }.render(area, buffer);
        };
        let mut phrases = vec![
            Phrase::new(format!("You are a member, as {name}"))
                .or_short("You are a member")
                .styled(Style::new().bold()),
            Phrase::default(),
            Phrase::new(format!("Your code: {code}"))
                .or_short(code)
                .styled(self.view.theme.advice()),
            Phrase::default(),
            Phrase::new(HOW_TO_USE_IT).or_short("is your ssh name"),
            Phrase::new(WHY_IT_IS_SECRET).or_short("Keep it secret"),
        ];
        phrases.extend(self.view.notice());
        Card { phrases: &phrases, theme: self.view.theme }.render(area, buffer);
    }
}

/// Says what the row `Remember me` does.
pub fn about_being_remembered(model: &Model) -> Phrase {
    if model.venue.member().is_some() {
        return Phrase::new("Shows your code again").or_short("Shows your code");
    }
    Phrase::new("Become a member: keep your games and rating, and play in tournaments")
        .or_short("Keeps your games")
}

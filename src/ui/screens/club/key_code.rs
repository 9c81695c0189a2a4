//! Draws the one-time code that adds another machine's SSH key, and how to use it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::club::{Code, CodePurpose};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::Card;

const HOW_TO_USE_IT: &str = "On the new machine, connect as usual with this as your user name:";

pub struct KeyCodeScreen<'a> {
    pub code: Code,
    pub view: View<'a>,
}

impl Widget for KeyCodeScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { code, view } = self;
        let minutes = CodePurpose::AddKey.lifetime().num_minutes();
        let mut phrases = vec![
            Phrase::new("Add a key").styled(Style::new().bold()),
            Phrase::default(),
            Phrase::new(format!("Your code: {code}")).or_short(code).styled(view.theme.advice()),
            Phrase::default(),
            Phrase::new(HOW_TO_USE_IT).or_short("as ssh name there"),
            Phrase::new(format!("ssh -p PORT {code}@SERVER")).or_short(""),
            Phrase::new(format!("It works once, within {minutes} minutes. Keep it secret."))
                .or_short(format!("Once, in {minutes} min")),
        ];
        phrases.extend(view.notice());
        Card { phrases: &phrases, theme: view.theme }.render(area, buffer);
    }
}

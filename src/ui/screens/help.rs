//! The Help screen.

use ratatui::widgets::Paragraph;

use crate::app::help::{Help, HelpLine};
use crate::ui::prelude::*;

pub struct HelpScreen<'a>(pub &'a Help, pub View<'a>);

impl StatefulWidget for HelpScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(help, View { model, theme }) = self;
        let text = Text::from_iter(help.lines(model).into_iter().map(|line| match line {
            HelpLine::Heading(title) => Line::styled(title, theme.accent()),
            HelpLine::Text(keys, text) => Line::from(vec![keys.bold(), text.into()]),
        }));
        let height = text.height() as u16;
        // A window that has grown has fewer pages.
        let last_page = help.page_count(model) - 1;
        let place = if last_page == 0 { centred(area, text.width() as u16, height) } else { area };
        let top = help.page.min(last_page) as u16 * area.height;
        Paragraph::new(text).scroll((top, 0)).render(place, buffer);
        targets.cursor = place.as_position();
        targets.clickable.push((area, Target::Page));
    }
}

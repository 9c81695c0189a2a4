//! Draws the Help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::app::Target;
use crate::app::help::{Help, HelpLine};
use crate::ui::layout::centred;
use crate::ui::view::{Targets, View};

/// One page of the keys and the rules.
pub struct HelpScreen<'a> {
    pub help: &'a Help,
    pub view: View<'a>,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let text = self.text();
        let page_count = self.help.page_count(self.view.model);
        let place = match page_count {
            1 => centred(area, text.width() as u16, text.height() as u16),
            _ => area,
        };

        // A window that has grown has fewer pages than when this one was turned to.
        let page = self.help.page.min(page_count - 1);
        let lines_above = page as u16 * area.height;
        Paragraph::new(text).scroll((lines_above, 0)).render(place, buffer);

        targets.cursor = place.as_position();
        targets.add(area, Target::Page);
    }
}

impl HelpScreen<'_> {
    /// Returns the text of all the pages.
    fn text(&self) -> Text<'static> {
        let mut text = Text::default();
        for line in self.help.lines(self.view.model) {
            text.push_line(match line {
                HelpLine::Heading(title) => Line::styled(title, self.view.theme.accent()),
                HelpLine::Text { keys, words } => Line::from(vec![keys.bold(), words.into()]),
            });
        }
        text
    }
}

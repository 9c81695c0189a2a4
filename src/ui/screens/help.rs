//! Draws the Help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Target;
use crate::app::screens::help::{Help, HelpLine};
use crate::ui::layout::centred;
use crate::ui::view::{Targets, View};

/// One page of the rules, the keys and the terms.
pub struct HelpScreen<'a> {
    pub help: &'a Help,
    pub view: View<'a>,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let pages = self.help.pages(self.view.model);
        let mut texts: Vec<Text> = pages.into_iter().map(|page| self.text_of(page)).collect();

        // All the pages share one origin, so that the text does not jump when the page turns.
        let width = texts.iter().map(Text::width).max().unwrap_or(0);
        let height = texts.iter().map(Text::height).max().unwrap_or(0);
        let place = centred(area, width as u16, height as u16);

        // The window may have grown since the page was turned, which leaves fewer pages.
        let page = self.help.page.min(texts.len() - 1);
        texts.swap_remove(page).render(place, buffer);

        targets.cursor = place.as_position();
        targets.add(area, Target::Page);
    }
}

impl HelpScreen<'_> {
    fn text_of(&self, page: Vec<HelpLine>) -> Text<'static> {
        let mut text = Text::default();
        for line in page {
            text.push_line(match line {
                HelpLine::Heading(title) => Line::styled(title, self.view.theme.cursor_text()),
                HelpLine::Text { label, words } => Line::from(vec![label.bold(), words.into()]),
            });
        }
        text
    }
}

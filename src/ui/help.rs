//! The Help screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::Canvas;
use super::text::middle;
use crate::app::{App, HelpLine, Target};

pub fn draw(app: &App, page: usize, area: Rect, canvas: &mut Canvas) {
    let mut pages = app.help_pages();
    let is_one_page = pages.len() == 1;
    // A window that has grown has fewer pages.
    pages.truncate(page + 1);
    let line = |line| match line {
        HelpLine::Heading(title) => Line::from(Span::styled(title, canvas.theme.accent())),
        HelpLine::Text { keys, text } => {
            Line::from(vec![Span::styled(keys, Style::new().bold()), text.into()])
        }
    };
    let text: Text = pages.pop().unwrap_or_default().into_iter().map(line).collect();
    let place =
        if is_one_page { middle(area, text.width() as u16, text.height() as u16) } else { area };
    canvas.render(text, place);
    canvas.cursor_at(place.as_position());
    canvas.target(area, Target::Page);
}

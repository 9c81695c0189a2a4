//! The frames around panels and lists.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;

/// The columns that a frame and its padding take, on both sides together.
pub const FRAME_COLUMNS: u16 = 4;
pub const FRAME_ROWS: u16 = 2;
/// The columns that a title leaves for the corners, a stretch of line and its own spaces.
const AROUND_TITLE: u16 = 6;

/// Returns a quiet frame, with a blank column inside either edge.
pub fn frame(theme: Theme) -> Block<'static> {
    Block::bordered()
        .border_set(theme.glyphs().frame)
        .border_style(theme.quiet())
        .padding(Padding::horizontal(1))
}

/// Returns a frame for an area of this width, with a bold title in its top edge.
pub fn titled_frame(title: &Phrase, width: u16, theme: Theme) -> Block<'static> {
    frame(theme).title(frame_label(title, width, theme))
}

/// Returns a label that stands in the edge of a frame of this width.
fn frame_label(label: &Phrase, width: u16, theme: Theme) -> Line<'static> {
    let words = label.fit(width.saturating_sub(AROUND_TITLE));
    if words.width() == 0 {
        return words;
    }
    let style = Style::reset().bold().patch(words.style);
    let mut line = Line::from(theme.glyphs().frame.horizontal_top);
    line.push_span(Span::styled(format!(" {words} "), style));
    line
}

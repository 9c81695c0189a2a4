//! The game's name at the top of the menu.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use tictactoe::Mark;

use crate::ui::art;
use crate::ui::theme::{Charset, Theme};

/// Returns the largest logo that fits this room or, if none does, the name on one line.
pub fn heading(room: Rect, theme: Theme) -> Text<'static> {
    let usual = art::logo(theme.charset);
    let has_rows_for_large = usize::from(room.height) >= 2 * usual.len();
    let mut largest_first = Vec::new();
    if theme.charset == Charset::Unicode && has_rows_for_large {
        largest_first.push(art::large_logo());
    }
    largest_first.push(usual);

    let fits = |logo: &Text| {
        logo.width() <= usize::from(room.width) && logo.height() <= usize::from(room.height)
    };
    let logo = largest_first.into_iter().map(|rows| coloured(rows, theme)).find(fits);
    logo.unwrap_or_else(|| Text::from("Tic Tac Toe!".bold())).centered()
}

/// Gives the logo's first word X's colour, and its last O's.
fn coloured(rows: Vec<Vec<String>>, theme: Theme) -> Text<'static> {
    let styles = [theme.mark(Mark::X), Style::new(), theme.mark(Mark::O)];
    let gap = " ".repeat(rows.len() / 3);
    let mut logo = Text::default();
    for words in rows {
        let mut line = Line::default();
        for (word, style) in words.into_iter().zip(styles) {
            line.push_span(Span::styled(format!("{gap}{word}{gap}"), style));
        }
        logo.push_line(line);
    }
    logo
}

//! The moves of a game in play, numbered as their stones are.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tictactoe::Game;

use super::frame::{FRAME_ROWS, titled_frame};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;

const ENTRY_WIDTH: u16 = "123 T20   ".len() as u16;

/// A framed panel of the latest moves. Each row holds an even number of them, so that a column is
/// one player's.
pub struct MoveList<'a> {
    pub game: &'a Game,
    pub theme: Theme,
}

impl MoveList<'_> {
    fn entry(&self, index: usize) -> Option<Line<'static>> {
        let square = self.game.moves().get(index)?;
        Some(Line::from(vec![
            Span::styled(format!("{:>3}", index + 1), self.theme.quiet()),
            Span::styled(format!(" {square}"), self.theme.mark(self.game.mover_after(index))),
        ]))
    }
}

impl Widget for MoveList<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height <= FRAME_ROWS || self.game.moves().is_empty() {
            return;
        }
        let frame = titled_frame(&Phrase::new("Moves"), area.width, self.theme);
        let inside = frame.inner(area);
        frame.render(area, buffer);

        let moves_per_row = 2 * (inside.width / (2 * ENTRY_WIDTH)).max(1);
        let all_rows = self.game.moves().len().div_ceil(moves_per_row.into());
        let mut index = usize::from(moves_per_row) * all_rows.saturating_sub(inside.height.into());
        for row in inside.rows() {
            for column in 0..moves_per_row {
                let place = Rect { x: row.x + column * ENTRY_WIDTH, width: ENTRY_WIDTH, ..row };
                self.entry(index).render(place, buffer);
                index += 1;
            }
        }
    }
}

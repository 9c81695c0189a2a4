//! Draws the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::Square;

use super::{Board, paint};
use crate::ui::geometry::{CellKind, framed};
use crate::ui::theme::Brackets;

/// These stand in for a frame, around a cell that has no lines.
const BRACKETS: Brackets = Brackets { left: "[", right: "]" };
/// Beside a cell of this height, brackets of one row would be lost.
const TALL_BRACKETS_HEIGHT: u16 = 3;

impl Board<'_> {
    pub(super) fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(square) = self.cursor else {
            return;
        };
        let area = self.geometry.wide_cell(square);
        let style = self.theme.cursor();

        match self.geometry.shape.kind {
            // In Ultimate a frame would be confused with that of the open board.
            _ if self.has_small_boards() && self.theme.is_rich() => {
                self.draw_filled_cursor(square, buffer);
            }
            CellKind::Boxed => {
                paint::frame(self.theme.cursor_lines(), style).render(framed(area), buffer);
            }
            // Brackets would leave no room for the note.
            CellKind::Bare if self.has_note(square) => {
                buffer.set_style(area, self.theme.selection());
            }
            CellKind::Point if area.height >= TALL_BRACKETS_HEIGHT => {
                self.draw_tall_brackets(area, buffer);
            }
            CellKind::Bare | CellKind::Point => paint::brackets(BRACKETS, area, style, buffer),
        }
    }

    /// Fills the cell, and shows in it the mark that is about to be placed. A mark that is there
    /// already keeps its colour, and gets brackets.
    fn draw_filled_cursor(&self, square: Square, buffer: &mut Buffer) {
        let cell = self.geometry.cell(square);
        if self.game.mark_at(square).is_some() {
            return paint::brackets(BRACKETS, cell, self.theme.cursor(), buffer);
        }

        buffer.set_style(cell, self.theme.selection());
        if let Some(mark) = self.mark_in_hand
            && !self.has_note(square)
            && self.game.after(square).is_ok()
        {
            paint::picture(&self.picture_of(mark), cell, self.theme.selection(), buffer);
        }
    }

    fn draw_tall_brackets(&self, area: Rect, buffer: &mut Buffer) {
        let lines = self.theme.cursor_lines();
        let rows = [
            Brackets { left: lines.top_left, right: lines.top_right },
            Brackets { left: lines.vertical_left, right: lines.vertical_right },
            Brackets { left: lines.bottom_left, right: lines.bottom_right },
        ];
        for (brackets, row) in rows.into_iter().zip(area.rows()) {
            paint::brackets(brackets, row, self.theme.cursor(), buffer);
        }
    }
}

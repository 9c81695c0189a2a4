//! The layout for a window with no room for a column: the words stand under the board.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use super::{GameLayout, SpareRows, Words, is_narrow};
use crate::ui::geometry::Geometry;

/// Three lines of text, which even the smallest window has besides the board.
pub const MIN_ROWS: u16 = 3;
/// A header, a headline and four lines of text.
const USUAL_ROWS: u16 = 6;

/// Where the words go, around a board that has no column beside it.
#[derive(Clone, Copy)]
pub struct Stack {
    /// The blank row above the headline, if there is one. The clocks stand there.
    pub spare_row: Option<Rect>,
    /// The row for a headline, which covers the column letters where it has no row of its own.
    pub headline: Rect,
    /// The area under the board.
    pub panel: Rect,
    /// How the headline and the panel align their text.
    pub alignment: Alignment,
}

impl Stack {
    /// Finds the clocks a row on a screen that has no headline. The panel gives one up if it must.
    pub fn take_row_for_clocks(&mut self, board: Rect) -> Rect {
        if let Some(row) = self.spare_row {
            return row;
        }
        if !self.headline.intersects(board) {
            return self.headline;
        }
        let row = Rect { height: 1, ..self.panel };
        self.panel = Rect { y: row.bottom(), height: self.panel.height - 1, ..self.panel };
        row
    }

    /// Returns the panel, with the blank row above it if that is needed to come nearer to `rows`.
    pub fn panel_for(&self, rows: u16, board: Rect) -> Rect {
        let taller = Rect { y: self.panel.y - 1, height: self.panel.height + 1, ..self.panel };
        if rows > self.panel.height && !taller.intersects(board) { taller } else { self.panel }
    }
}

/// Returns `None` unless the area holds the board and enough rows for the words.
pub fn layout(board: Geometry, area: Rect) -> Option<GameLayout> {
    // Only the smallest cells are worth squeezing the words for. Large cells are never stacked, or
    // a tall window would give up the column for them.
    let rows_needed = match board.shape.size.height {
        1 => MIN_ROWS,
        2 | 3 => USUAL_ROWS,
        _ => return None,
    };
    let size = board.area().as_size();
    if area.width < size.width || area.height < size.height + rows_needed {
        return None;
    }

    // The spare rows are handed out in order of need. The panel fills whatever is below the board,
    // so its own rows only have to be held back.
    let mut spare = SpareRows(area.height - size.height - MIN_ROWS);
    let header_rows = spare.take_one();
    let _fourth_panel_row = spare.take_one();
    let headline_rows = spare.take_one();
    let gap_rows = spare.take_one();
    let _fifth_panel_row = spare.take_one();
    let top_margin = spare.0.div_ceil(2);

    let above_panel = header_rows + top_margin + headline_rows + size.height + gap_rows;
    let rows = Layout::vertical([Constraint::Length(above_panel), Constraint::Fill(1)]);
    let [upper, panel] = area.layout(&rows);

    let headline = Rect { y: upper.y + header_rows + top_margin, height: 1, ..upper };
    let stack = Stack {
        spare_row: (top_margin > 0).then(|| Rect { y: headline.y - 1, ..headline }),
        headline,
        panel,
        alignment: if is_narrow(area) { Alignment::Left } else { Alignment::Center },
    };
    Some(GameLayout {
        header: Rect { height: header_rows, ..upper },
        board: board.at(upper.x + left_margin(board, area), headline.y + headline_rows),
        words: Words::Stacked(stack),
    })
}

/// Centres the grid, with its row numbers hanging out to the left.
fn left_margin(board: Geometry, area: Rect) -> u16 {
    if is_narrow(area) {
        return 0;
    }
    let spare_columns = area.width - board.area().width;
    spare_columns.saturating_sub(board.label_width()).div_ceil(2)
}

//! The layout that puts the text under the board.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use super::{FEWEST_ROWS, GameLayout, is_narrow};
use crate::ui::geometry::Geometry;
use crate::ui::widgets::MoveList;

/// The blank columns on either side of the list of moves, which must not crowd a small window.
const AROUND_MOVES: u16 = 4;

/// Returns `None` unless the area holds the board and `rows_needed` more rows.
pub fn game(board: Geometry, area: Rect, rows_needed: u16) -> Option<GameLayout> {
    let size = board.area().as_size();
    if area.width < size.width || area.height < size.height + rows_needed {
        return None;
    }

    // The spare rows are handed out in order of need. The panel fills whatever is below the board,
    // so its own rows only have to be held back.
    let mut spare = SpareRows(area.height - size.height - FEWEST_ROWS);
    let header_rows = spare.take_one();
    let _fourth_panel_row = spare.take_one();
    let headline_rows = spare.take_one();
    let gap_rows = spare.take_one();
    let _fifth_panel_row = spare.take_one();
    let above_headline = header_rows + spare.half();

    let above_panel = above_headline + headline_rows + size.height + gap_rows;
    let rows = Layout::vertical([Constraint::Length(above_panel), Constraint::Fill(1)]);
    let [upper, panel] = area.layout(&rows);

    let headline = Rect { y: upper.y + above_headline, height: 1, ..upper };
    let board = board.at(upper.x + left_margin(board, area), headline.y + headline_rows);
    Some(GameLayout {
        header: Rect { height: header_rows, ..upper },
        headline,
        board,
        panel,
        alignment: if is_narrow(area) { Alignment::Left } else { Alignment::Center },
        moves: moves_beside(board.area(), area),
    })
}

/// The rows that no part of the layout has claimed yet.
struct SpareRows(u16);

impl SpareRows {
    /// Returns the height of a part that wants one row: 1 if a row is left, and otherwise 0.
    fn take_one(&mut self) -> u16 {
        let taken = self.0.min(1);
        self.0 -= taken;
        taken
    }

    fn half(self) -> u16 {
        self.0.div_ceil(2)
    }
}

/// Centres the grid, with its row numbers hanging out to the left.
fn left_margin(board: Geometry, area: Rect) -> u16 {
    if is_narrow(area) {
        return 0;
    }
    let spare_columns = area.width - board.area().width;
    spare_columns.saturating_sub(board.label_width()).div_ceil(2)
}

fn moves_beside(board: Rect, area: Rect) -> Rect {
    let moves = Rect { x: board.right() + AROUND_MOVES, width: MoveList::WIDTH, ..board };
    if moves.right() + AROUND_MOVES <= area.right() { moves } else { Rect::ZERO }
}

//! The usual layout: a header, the board on the left, and one column of panels on its right.

use ratatui::layout::Rect;

use super::{GameLayout, Words};
use crate::ui::geometry::Geometry;

const HEADER_ROWS: u16 = 1;
/// The two player cards need half of this, and the rest holds a short list or the status.
const MIN_HEIGHT: u16 = 16;
/// A player's card needs this many columns for its turn and its clock.
const MIN_WIDTH: u16 = 27;
/// The most blank columns between the board and the column, and on either side of the pair.
const MAX_GAP: u16 = 3;

/// The room that a screen wants for its column.
#[derive(Clone, Copy)]
pub struct ColumnSize {
    max_width: u16,
    /// The column is as tall as the board, or else as near to this as the window allows.
    wanted_height: u16,
}

impl ColumnSize {
    pub const GAME: Self = Self { max_width: 44, wanted_height: 19 };
    pub const ANALYSIS: Self = Self { max_width: 64, wanted_height: 30 };
}

/// Returns `None` unless the area holds both the board and the column.
pub fn layout(board: Geometry, area: Rect, size: ColumnSize) -> Option<GameLayout> {
    let board_size = board.area().as_size();
    let body_height = area.height.checked_sub(HEADER_ROWS)?;
    let body = Rect { y: area.y + HEADER_ROWS, height: body_height, ..area };
    let spare_rows = body.height.checked_sub(board_size.height)?;
    let spare_columns = body.width.checked_sub(board_size.width + 1 + MIN_WIDTH)?;
    if body.height < MIN_HEIGHT {
        return None;
    }

    // A third of the spare columns keeps things apart, and the rest widens the column.
    let gap = 1 + (spare_columns / 6).min(MAX_GAP - 1);
    let margins = (spare_columns / 3).min(2 * MAX_GAP);
    let width = (body.width - board_size.width - gap - margins).min(size.max_width);
    let left = body.x + (body.width - board_size.width - gap - width) / 2;
    let board = board.at(left, body.y + spare_rows / 2);

    let grid = board.grid();
    let height = grid.height.max(size.wanted_height).min(body.height);
    let top = if height == grid.height { grid.y } else { body.y + (body.height - height) / 2 };
    Some(GameLayout {
        header: Rect { height: HEADER_ROWS, ..area },
        board,
        words: Words::Column(Rect::new(grid.right() + gap, top, width, height)),
    })
}

//! Shares a window between the board and the words about it.
//!
//! The words go in a [`column`](mod@column) beside the board or, where that does not fit,
//! [`stacked`] under it. This file picks the largest cells for which one of the two has room.

mod column;
mod stacked;

use ratatui::layout::{Margin, Rect, Size};
use tictactoe::Rules;

pub use stacked::Stack;

use super::geometry::Geometry;
use column::ColumnSize;

/// In a smaller window than this, no screen is drawn.
pub const SMALLEST_WINDOW: Size = Size::new(20, 8);

const KEY_BAR_ROWS: u16 = 1;

/// Where each part of a screen with a board goes.
pub struct GameLayout {
    /// The row for the title. The area is empty where there is no room.
    pub header: Rect,
    pub board: Geometry,
    pub words: Words,
}

/// Where the words about the game go.
#[derive(Clone, Copy)]
pub enum Words {
    /// Framed panels fill this area, beside the board.
    Column(Rect),
    Stacked(Stack),
}

impl GameLayout {
    /// Returns the smallest window that a board asks for.
    pub fn minimum(rules: Rules) -> Size {
        let board = Geometry::smallest(rules).area();
        let width = board.width.max(SMALLEST_WINDOW.width);
        Size::new(width, board.height + stacked::MIN_ROWS + KEY_BAR_ROWS)
    }

    /// Lays a game out with the largest cells that fit `area`, which is the window without its key
    /// bar. Returns `None` if even the smallest cells do not fit.
    pub fn plan(rules: Rules, area: Rect) -> Option<Self> {
        Self::with_column(ColumnSize::GAME, rules, area)
    }

    /// Lays the analysis board out. The board is as large as in a game, and the column takes more
    /// of the room that is left.
    pub fn for_analysis(rules: Rules, area: Rect) -> Option<Self> {
        Self::with_column(ColumnSize::ANALYSIS, rules, area)
    }

    fn with_column(size: ColumnSize, rules: Rules, area: Rect) -> Option<Self> {
        Geometry::all_sizes(rules).find_map(|board| {
            column::layout(board, area, size).or_else(|| stacked::layout(board, area))
        })
    }
}

/// Whether an area is so narrow that it has no margins, and its text starts at the left edge.
pub fn is_narrow(area: Rect) -> bool {
    area.width < 30
}

/// Whether an area is tall enough to spend blank rows between its parts.
pub fn has_rows_to_spare(area: Rect) -> bool {
    area.height > 12
}

/// Whether an area is large enough to spend rows and columns on a frame.
pub fn has_room_for_frame(area: Rect) -> bool {
    has_rows_to_spare(area) && area.width >= 40
}

/// Returns an area of the given size in the middle of `area`. [`Rect::centered`] would not line up
/// with centred text, as it rounds the other way.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let horizontal = area.width.saturating_sub(width) / 2;
    let vertical = area.height.saturating_sub(height) / 2;
    let inner = area.inner(Margin::new(horizontal, vertical));
    inner.resize(Size::new(width, height)).intersection(area)
}

/// Cuts up to `rows` off the top of an area, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Cuts up to `rows` off the bottom of an area, and returns them.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// The rows that no part of a layout has claimed yet.
pub struct SpareRows(pub u16);

impl SpareRows {
    /// Returns the height of a part that wants one row: 1 if a row is left, and otherwise 0.
    pub fn take_one(&mut self) -> u16 {
        let taken = self.0.min(1);
        self.0 -= taken;
        taken
    }
}

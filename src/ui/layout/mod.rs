//! Divides a window between the board and the text about it.
//!
//! The text goes under the board ([`stacked`]) or beside it ([`column`]). This file picks whichever
//! gives the board the largest cells.

mod column;
mod stacked;

use ratatui::layout::{Alignment, Margin, Rect, Size};
use tictactoe::Rules;

use super::geometry::Geometry;
use column::Fit;

/// In a smaller window than this, no screen is drawn.
pub const SMALLEST_WINDOW: Size = Size::new(20, 8);

// The rows that a layout can ask for, besides the board and the key bar.
/// Three lines of text, which even the smallest window has.
const FEWEST_ROWS: u16 = 3;
/// A header, a headline and four lines of text.
const TIGHT_ROWS: u16 = 6;
/// The same, with a blank row under the board.
const USUAL_ROWS: u16 = 7;
/// Every part has all the rows that it can use.
const ROOMY_ROWS: u16 = 9;

const KEY_BAR_ROWS: u16 = 1;

/// Where each part of a screen with a board goes.
pub struct GameLayout {
    /// The row for the title and the score. The area is empty where there is no room.
    pub header: Rect,
    /// The row for a headline, which covers the column letters where it has no row of its own.
    pub headline: Rect,
    pub board: Geometry,
    /// The area for the text about the game.
    pub panel: Rect,
    /// How the headline and the panel align their text.
    pub alignment: Alignment,
    /// The area for the list of moves, which is empty where there is no room.
    pub moves: Rect,
}

impl GameLayout {
    /// Returns the smallest window that a board asks for.
    pub fn minimum(rules: Rules) -> Size {
        let board = Geometry::smallest(rules).area();
        let width = board.width.max(SMALLEST_WINDOW.width);
        Size::new(width, board.height + FEWEST_ROWS + KEY_BAR_ROWS)
    }

    /// Lays a game out with the largest cells that fit `area`, which is the window without its key
    /// bar. Returns `None` if even the smallest cells do not fit.
    pub fn plan(rules: Rules, area: Rect) -> Option<Self> {
        for board in Geometry::all_sizes(rules) {
            if let Some(layout) = Self::around(board, area) {
                return Some(layout);
            }
        }
        column::game(Geometry::smallest(rules), area, Fit::Tight)
    }

    /// Lays a review out. A review has much to say, so its panel stands beside the board wherever
    /// it can.
    pub fn for_review(rules: Rules, area: Rect) -> Option<Self> {
        for board in Geometry::all_sizes(rules) {
            if let Some(layout) = column::review(board, area, Fit::Roomy) {
                return Some(layout);
            }
        }
        let smallest = Geometry::smallest(rules);
        column::review(smallest, area, Fit::Tight).or_else(|| Self::plan(rules, area))
    }

    /// Extends the panel over the list of moves, if that is directly below it.
    pub fn give_moves_to_panel(&mut self) {
        if !self.moves.is_empty() && self.moves.y == self.panel.bottom() {
            self.panel.height += self.moves.height;
            self.moves = Rect::ZERO;
        }
    }

    /// Returns the blank row above the headline, if there is one. The clocks are drawn there.
    pub fn row_above_headline(&self) -> Option<Rect> {
        let is_blank = self.headline.y > self.header.bottom();
        is_blank.then(|| Rect { y: self.headline.y - 1, ..self.headline })
    }

    /// Finds the clocks a row on a screen that has no headline. The panel gives one up if it must.
    pub fn take_row_for_clocks(&mut self) -> Rect {
        if let Some(row) = self.row_above_headline() {
            return row;
        }
        if !self.headline.intersects(self.board.area()) {
            return self.headline;
        }
        let row = Rect { height: 1, ..self.panel };
        self.panel = Rect { y: row.bottom(), height: self.panel.height - 1, ..self.panel };
        row
    }

    /// Returns the panel, with the blank row above it if that is needed to come nearer to `rows`.
    pub fn panel_for(&self, rows: u16) -> Rect {
        let taller = Rect { y: self.panel.y - 1, height: self.panel.height + 1, ..self.panel };
        let is_row_blank =
            !taller.intersects(self.board.area()) && !taller.intersects(self.headline);
        if rows > self.panel.height && is_row_blank { taller } else { self.panel }
    }

    /// Tries each way to put the text around a board of one size, the most comfortable first.
    fn around(board: Geometry, area: Rect) -> Option<Self> {
        // Small cells are worth squeezing the text for, and large ones are not.
        let squeezed_rows = match board.shape.size.height {
            1 => FEWEST_ROWS,
            2 | 3 => TIGHT_ROWS,
            _ => return stacked::game(board, area, ROOMY_ROWS),
        };
        stacked::game(board, area, USUAL_ROWS)
            .or_else(|| column::game(board, area, Fit::Roomy))
            .or_else(|| stacked::game(board, area, squeezed_rows))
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

/// Returns an area of the given size in the middle of `area`. [`Rect::centered`] would not line up
/// with centred text, as it rounds the other way.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let horizontal = area.width.saturating_sub(width) / 2;
    let vertical = area.height.saturating_sub(height) / 2;
    let inner = area.inner(Margin::new(horizontal, vertical));
    inner.resize(Size::new(width, height)).intersection(area)
}

/// Whether an area is large enough to spend rows and columns on a frame.
pub fn has_room_for_frame(area: Rect) -> bool {
    has_rows_to_spare(area) && area.width >= 40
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

//! How a window is shared between the board and the words about it.

use ratatui::layout::{HorizontalAlignment, Rect, Size};
use tictactoe::Rules;

use super::geometry::{CellShape, Geometry};
use super::text::{below, row};
use super::{MINIMUM, NARROW};

/// The rows of text that even the smallest window has.
const LEAST_PANEL: u16 = 3;
/// The rows besides the board and the key bar, when every part has its own.
const ROOMY: u16 = 9;
const SIDE_PANEL: std::ops::RangeInclusive<u16> = 20..=28;

pub struct GameLayout {
    /// The title and the score; empty where there is no room.
    pub header: Rect,
    /// Covers the column letters where it has no row of its own.
    pub headline: Rect,
    pub board: Geometry,
    pub panel: Rect,
    pub alignment: HorizontalAlignment,
}

impl GameLayout {
    /// The smallest window for a board.
    pub fn minimum(rules: Rules) -> Size {
        let board = Geometry::new(rules, CellShape::SMALLEST).area();
        Size::new(board.width.max(MINIMUM.width), board.height + LEAST_PANEL + 1)
    }

    /// The largest cells that fit `area`, which is the window without its key bar.
    pub fn plan(rules: Rules, area: Rect) -> Option<Self> {
        CellShape::ALL.into_iter().find_map(|shape| {
            let board = Geometry::new(rules, shape);
            // Small cells are worth squeezing the text for; large ones are not.
            let least_rows = match shape.size.height {
                1 => LEAST_PANEL,
                2 | 3 => ROOMY - 3,
                _ => return Self::stacked(board, area, ROOMY),
            };
            Self::stacked(board, area, ROOMY - 2)
                .or_else(|| Self::side_by_side(board, area))
                .or_else(|| Self::stacked(board, area, least_rows))
        })
    }

    /// The header without its margins.
    pub fn header_text(&self) -> Rect {
        Rect { x: self.header.x + 1, width: self.header.width - 2, ..self.header }
    }

    pub fn header_fits(&self, text: &str) -> bool {
        !self.header.is_empty() && text.len() <= self.header_text().width.into()
    }

    fn stacked(board: Geometry, area: Rect, least_rows: u16) -> Option<Self> {
        let size = board.area();
        let margin = area.width.checked_sub(size.width)?;
        let mut spare =
            area.height.checked_sub(size.height + least_rows)? + least_rows - LEAST_PANEL;
        // Each spare row goes to the next of these, in order of need.
        let [header, fourth_line, headline, gap, fifth_line] = [(); 5].map(|()| {
            let granted = spare.min(1);
            spare -= granted;
            granted
        });

        let is_narrow = area.width < NARROW;
        // The grid is centred, and its row numbers hang out to the left.
        let x = if is_narrow { 0 } else { margin.saturating_sub(board.label_width()).div_ceil(2) };
        let top = header + spare.div_ceil(2);
        let panel = below(area, top + headline + size.height + gap);
        Some(Self {
            header: Rect { height: header, ..area },
            headline: row(area, top),
            board: board.at(x, top + headline),
            panel: Rect { height: LEAST_PANEL + fourth_line + fifth_line + spare / 2, ..panel },
            alignment: if is_narrow {
                HorizontalAlignment::Left
            } else {
                HorizontalAlignment::Center
            },
        })
    }

    fn side_by_side(board: Geometry, area: Rect) -> Option<Self> {
        let (size, body) = (board.area(), below(area, 1));
        let beside = area.width.checked_sub(size.width + 1 + SIDE_PANEL.start())?;
        let spare_rows = body.height.checked_sub(size.height).filter(|_| body.height >= ROOMY)?;
        let gap = 1 + (beside / 4).min(3);
        let width = (area.width - size.width - gap).min(*SIDE_PANEL.end());
        let x = (area.width - size.width - gap - width) / 2;
        let y = body.y + spare_rows / 2;
        let top = (y + 1).min(body.bottom() - ROOMY);
        let side = Rect::new(x + size.width + gap, top, width, body.bottom() - top);
        Some(Self {
            header: row(area, 0),
            headline: row(side, 0),
            board: board.at(x, y),
            panel: below(side, 2),
            alignment: HorizontalAlignment::Left,
        })
    }
}

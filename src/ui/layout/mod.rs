//! How a window is shared between the board and the words about it.
//!
//! Each constraint of a `Layout` is felt in the time to the first frame, so a screen has one with few.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect, Size};
use tictactoe::Rules;

use super::geometry::{CellShape, Geometry};
use super::widgets::MoveList;

pub const MINIMUM: Size = Size::new(20, 8);
/// Below this width there are no margins, and text starts at the left edge.
pub const NARROW: u16 = 30;
/// The rows of text that even the smallest window has.
const LEAST_PANEL: u16 = 3;
/// The rows besides the board and the key bar, when every part has its own.
const ROOMY: u16 = 9;
const SIDE_PANEL: std::ops::RangeInclusive<u16> = 20..=28;
/// What 80 columns leave beside the widest board.
const TIGHT_SIDE: u16 = 18;

/// The most that the words beside a board take, above the moves.
const SIDE_WORDS: u16 = 9;
/// Either side of a list of moves, which must not crowd a small window.
const AROUND_MOVES: u16 = 4;
const REVIEW_PANEL: std::ops::RangeInclusive<u16> = 26..=70;

pub struct GameLayout {
    /// The title and the score; empty where there is no room.
    pub header: Rect,
    /// Covers the column letters where it has no row of its own.
    pub headline: Rect,
    pub board: Geometry,
    pub panel: Rect,
    pub alignment: Alignment,
    /// Where the list of moves goes; empty where there is no room.
    pub moves: Rect,
}

impl GameLayout {
    /// The smallest window for a board.
    pub fn minimum(rules: Rules) -> Size {
        let board = Geometry::new(rules, CellShape::SMALLEST).area();
        Size::new(board.width.max(MINIMUM.width), board.height + LEAST_PANEL + 1)
    }

    /// The largest cells that fit `area`, which is the window without its key bar.
    pub fn plan(rules: Rules, area: Rect) -> Option<Self> {
        CellShape::all()
            .find_map(|shape| {
                let board = Geometry::new(rules, shape);
                // Small cells are worth squeezing the text for; large ones are not.
                let least_rows = match shape.size.height {
                    1 => LEAST_PANEL,
                    2 | 3 => ROOMY - 3,
                    _ => return Self::stacked(board, area, ROOMY),
                };
                Self::stacked(board, area, ROOMY - 2)
                    .or_else(|| Self::side_by_side(board, area, 1 + SIDE_PANEL.start()))
                    .or_else(|| Self::stacked(board, area, least_rows))
            })
            .or_else(|| {
                Self::side_by_side(Geometry::new(rules, CellShape::SMALLEST), area, TIGHT_SIDE)
            })
    }

    /// A review has much to say, so its panel stands beside the board wherever it can, and is as
    /// tall as the window.
    pub fn for_review(rules: Rules, area: Rect) -> Option<Self> {
        let beside = |shape: CellShape, least: u16| {
            let board = Geometry::new(rules, shape);
            let (size, gap) = (board.area(), if least < *REVIEW_PANEL.start() { 1 } else { 3 });
            let spare_rows =
                area.height.checked_sub(1 + size.height).filter(|_| area.height > ROOMY)?;
            let width = area.width.checked_sub(size.width + gap).filter(|&width| width >= least)?;
            // A spare column keeps the words off the edge.
            let width = (width - 1).clamp(least, *REVIEW_PANEL.end());
            let left = (area.width - size.width - gap - width) / 2;
            let [_, grid, _, side] =
                area.layout(&Layout::horizontal([left, size.width, gap, width]));
            let top = area.y + 1 + u16::from(area.height >= 2 * ROOMY);
            Some(Self {
                header: Rect { height: 1, ..area },
                headline: Rect { y: top, height: 1, ..side },
                board: board.at(grid.x, area.y + 1 + spare_rows / 2),
                panel: Rect { y: top + 1, height: area.bottom() - top - 1, ..side },
                alignment: Alignment::Left,
                moves: Rect::ZERO,
            })
        };
        let roomy = CellShape::all().find_map(|shape| beside(shape, *REVIEW_PANEL.start()));
        roomy
            .or_else(|| beside(CellShape::SMALLEST, TIGHT_SIDE - 1))
            .or_else(|| Self::plan(rules, area))
    }

    fn stacked(board: Geometry, area: Rect, least_rows: u16) -> Option<Self> {
        let size = board.area();
        let margin = area.width.checked_sub(size.width)?;
        let mut spare =
            area.height.checked_sub(size.height + least_rows)? + least_rows - LEAST_PANEL;
        // Each spare row goes to the next of these, in order of need.
        let [header, _fourth_line, headline, gap, _fifth_line] = [(); 5].map(|()| {
            let granted = spare.min(1);
            spare -= granted;
            granted
        });

        let is_narrow = area.width < NARROW;
        // The grid is centred, and its row numbers hang out to the left.
        let x = if is_narrow { 0 } else { margin.saturating_sub(board.label_width()).div_ceil(2) };
        let top = header + spare.div_ceil(2);
        let rows = Layout::vertical([Length(top + headline + size.height + gap), Fill(1)]);
        let [upper, panel] = area.layout(&rows);
        let board = board.at(upper.x + x, upper.y + top + headline);
        let beside =
            Rect { x: board.area().right() + AROUND_MOVES, width: MoveList::WIDTH, ..board.area() };
        Some(Self {
            moves: if beside.right() + AROUND_MOVES <= area.right() { beside } else { Rect::ZERO },
            header: Rect { height: header, ..upper },
            headline: Rect { y: upper.y + top, height: 1, ..upper },
            board,
            panel,
            alignment: if is_narrow { Alignment::Left } else { Alignment::Center },
        })
    }

    fn side_by_side(board: Geometry, area: Rect, least_columns: u16) -> Option<Self> {
        let size = board.area();
        let beside = area.width.checked_sub(size.width + least_columns)?;
        let spare_rows =
            area.height.checked_sub(1 + size.height).filter(|_| area.height > ROOMY)?;
        let gap = u16::from(least_columns > TIGHT_SIDE) + (beside / 4).min(3);
        let width = (area.width - size.width - gap).min(*SIDE_PANEL.end());
        let left = (area.width - size.width - gap - width) / 2;
        let [_, grid, _, side] = area.layout(&Layout::horizontal([left, size.width, gap, width]));
        // The headline is level with the first row of cells, if that leaves the panel its room.
        let above = (2 + spare_rows / 2).min(area.height - ROOMY);
        let rows = Layout::vertical([Length(above), Length(1), Length(1), Fill(1)]);
        let [_, headline, _, panel] = side.layout(&rows);
        let board = board.at(grid.x, area.y + 1 + spare_rows / 2);
        let below = board.area().bottom().saturating_sub(panel.y + SIDE_WORDS);
        let (panel, moves) = match below {
            ..3 => (panel, Rect::ZERO),
            height => (
                Rect { height: SIDE_WORDS, ..panel },
                Rect::new(panel.x, panel.y + SIDE_WORDS, MoveList::WIDTH, height),
            ),
        };
        Some(Self {
            moves,
            header: Rect { height: 1, ..area },
            headline,
            board,
            panel,
            alignment: Alignment::Left,
        })
    }
}

/// Like [`Rect::centered`], which rounds the other way than centred text does.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let margin = |room: u16, used| room.saturating_sub(used) / 2;
    let inner = area.inner(Margin::new(margin(area.width, width), margin(area.height, height)));
    inner.resize(Size::new(width, height)).intersection(area)
}

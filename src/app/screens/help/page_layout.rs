//! How a page of Help shares the window between its frame, its text and a picture of the board.
//!
//! The app needs this as well as the drawing, because it has to know when the last page is turned.

use tictactoe::{FiveRule, Rules};

use crate::app::Window;

/// Longer lines than this are hard to read.
const MAX_TEXT_WIDTH: usize = 76;
/// A picture that leaves the text this many columns costs it nothing.
const COMFORTABLE_TEXT_WIDTH: usize = 70;
const MIN_TEXT_WIDTH: usize = 38;

/// These widths include the gap between the text and the picture.
const MIN_PICTURE_WIDTH: usize = 38;
const MAX_PICTURE_WIDTH: usize = 70;
const MIN_PICTURE_ROWS: usize = 17;

const FRAME_COLUMNS: usize = 4;
const FRAME_ROWS: usize = 2;
const MIN_FRAMED_WINDOW: Window = Window { columns: 60, rows: 16 };

#[derive(Clone, Copy)]
pub struct PageLayout {
    pub has_frame: bool,
    /// The most rows of text on a page.
    pub rows: usize,
    /// The columns inside the frame.
    pub width: usize,
    /// The columns for a picture, which are none if there is no picture.
    picture_width: usize,
}

impl PageLayout {
    pub fn new(rules: Rules, window: Window) -> Self {
        let has_frame =
            window.columns >= MIN_FRAMED_WINDOW.columns && window.rows >= MIN_FRAMED_WINDOW.rows;
        let mut columns = usize::from(window.columns).max(1);
        let mut rows = usize::from(window.rows).saturating_sub(1).max(1);
        if has_frame {
            columns -= FRAME_COLUMNS;
            rows -= FRAME_ROWS;
        }

        let spare_columns = columns.saturating_sub(COMFORTABLE_TEXT_WIDTH);
        let picture_width = if rows < MIN_PICTURE_ROWS {
            0
        } else if spare_columns >= MIN_PICTURE_WIDTH {
            spare_columns.min(MAX_PICTURE_WIDTH)
        } else if needs_a_picture(rules) && columns >= MIN_TEXT_WIDTH + MIN_PICTURE_WIDTH {
            MIN_PICTURE_WIDTH
        } else {
            0
        };
        let width = columns.min(MAX_TEXT_WIDTH + picture_width);
        Self { has_frame, rows, width, picture_width }
    }

    /// A picture that crowds the text stands only on the first page, beside the rules.
    pub fn picture_width(self, page: usize) -> usize {
        let is_crowding = self.width - self.picture_width < COMFORTABLE_TEXT_WIDTH;
        if is_crowding && page > 0 { 0 } else { self.picture_width }
    }

    pub fn text_width(self, page: usize) -> usize {
        (self.width - self.picture_width(page)).min(MAX_TEXT_WIDTH)
    }
}

/// Whether a rule is hard to grasp from words alone.
fn needs_a_picture(rules: Rules) -> bool {
    rules.small_board_side().is_some() || rules.five_rule() == Some(FiveRule::Renju)
}

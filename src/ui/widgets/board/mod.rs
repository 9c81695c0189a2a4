//! The board widget. This file draws the empty board, with its labels and its boxed cells, and the
//! files beside it draw what stands on it.

mod cursor;
mod marks;
mod notes;
mod paint;
mod small_boards;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use tictactoe::{Game, Mark, Rules, Square};

pub use notes::Notes;

use crate::play::SmallBoard;
use crate::text::fouls::forbidden_points;
use crate::text::words::column_letter;
use crate::ui::geometry::{CellKind, Geometry, framed};
use crate::ui::theme::Theme;

/// Star points lead the eye on a board whose sides are at least this long.
const SHORTEST_SIDE_WITH_STARS: u8 = 11;
/// The number of lines between a star point and each of the nearest edges.
const STAR_INSET: u8 = 3;

/// A game's board, with whatever is being pointed out on it.
pub struct Board<'a> {
    pub game: &'a Game,
    pub geometry: Geometry,
    pub theme: Theme,
    /// The mark to move. A game that was resigned has none, though its board could go on.
    pub mover: Option<Mark>,
    pub cursor: Option<Square>,
    /// The mark that the player would place at the cursor, if it is their turn.
    pub mark_in_hand: Option<Mark>,
    pub notes: Option<Notes>,
    /// The squares that the coach is speaking of.
    pub highlighted: &'a [Square],
    /// The points to mark as forbidden to X. A new board has them only on X's turn.
    pub forbidden: Vec<Square>,
    /// The squares of the winning line that have lit up so far.
    pub lit: Vec<Square>,
    /// The moves from this index on show their numbers, where their cells have room.
    pub numbered_from: Option<usize>,
}

impl<'a> Board<'a> {
    /// Returns a board with nothing but a winning line pointed out.
    pub fn new(game: &'a Game, geometry: Geometry, theme: Theme) -> Self {
        Self {
            game,
            geometry,
            theme,
            mover: game.to_move(),
            cursor: None,
            mark_in_hand: None,
            notes: None,
            highlighted: &[],
            forbidden: forbidden_points(game).into_iter().map(|(square, _)| square).collect(),
            lit: game.deciding_squares(),
            numbered_from: None,
        }
    }
}

impl Widget for Board<'_> {
    /// Draws nothing in an area that is too small for its cells.
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        self.geometry = self.geometry.at(area.x, area.y);
        let needed = self.geometry.area();
        if area.width < needed.width || area.height < needed.height {
            return;
        }

        // Each layer is drawn over the ones before it.
        self.draw_labels(buffer);
        self.draw_empty_board(buffer);
        self.draw_marks(buffer);
        self.draw_forbidden_points(buffer);
        self.draw_highlights(buffer);
        self.draw_notes(buffer);
        self.draw_small_boards(buffer);
        self.draw_cursor(buffer);
    }
}

impl Board<'_> {
    /// Draws the column letters and the row numbers.
    fn draw_labels(&self, buffer: &mut Buffer) {
        let origin = self.geometry.origin;
        let digits = usize::from(self.geometry.label_width()) - 1;
        // Among so many points it is hard to read off the cursor's, so its labels are lit.
        let lit = self.cursor.filter(|_| self.geometry.shape.kind == CellKind::Point);
        let style = |is_lit| if is_lit { self.theme.cursor_text() } else { self.theme.quiet() };

        for square in self.game.rules().squares() {
            if square.row() == 0 {
                let is_lit = lit.is_some_and(|cursor| cursor.column() == square.column());
                let letter = column_letter(square.column()).to_string();
                buffer.set_string(self.geometry.centre(square).x, origin.y, letter, style(is_lit));
            }
            if square.column() == 0 {
                let is_lit = lit.is_some_and(|cursor| cursor.row() == square.row());
                let number = format!("{:>digits$}", square.row() + 1);
                buffer.set_string(origin.x, self.geometry.centre(square).y, number, style(is_lit));
            }
        }
    }

    fn draw_empty_board(&self, buffer: &mut Buffer) {
        let rules = self.game.rules();
        let theme = self.theme;
        if !self.has_small_boards() {
            self.draw_cells(self.geometry.grid(), theme.board(), theme.board_lines(), buffer);
        }
        let open = self.open_boards();
        for board in SmallBoard::all(rules) {
            let area = framed(self.geometry.span(board.first, board.last));
            if open.contains(&board) {
                self.draw_cells(area, theme.board().patch(theme.raised()), theme.quiet(), buffer);
            } else {
                self.draw_cells(area, theme.board(), theme.board_lines(), buffer);
            }
        }

        if self.geometry.shape.kind != CellKind::Boxed {
            self.draw_points(buffer);
        }
    }

    /// Paints an area of the board, and draws the boxes of its cells if they have any.
    fn draw_cells(&self, area: Rect, background: Style, lines: Style, buffer: &mut Buffer) {
        buffer.set_style(area, background);
        if self.geometry.shape.kind == CellKind::Boxed {
            paint::grid(area, self.geometry.shape.size, &self.theme.glyphs().grid, lines, buffer);
        }
    }

    fn draw_points(&self, buffer: &mut Buffer) {
        let rules = self.game.rules();
        let point = self.theme.glyphs().point;
        let style = self.theme.quiet();
        for square in rules.squares() {
            let glyph = if is_star_point(square, rules) { "+" } else { point };
            buffer[self.geometry.centre(square)].set_symbol(glyph).set_style(style);
        }
    }

    fn has_small_boards(&self) -> bool {
        self.game.rules().small_board_side().is_some()
    }
}

/// The star points are the centre, and a point near each corner.
fn is_star_point(square: Square, rules: Rules) -> bool {
    if rules.width().min(rules.height()) < SHORTEST_SIDE_WITH_STARS {
        return false;
    }
    let is_inset = |index: u8, count: u8| index == STAR_INSET || index == count - 1 - STAR_INSET;
    let is_near_a_corner =
        is_inset(square.column(), rules.width()) && is_inset(square.row(), rules.height());
    is_near_a_corner || square == rules.centre()
}

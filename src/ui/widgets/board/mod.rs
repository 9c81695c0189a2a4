//! The board widget. It never conveys anything by colour alone.

mod notes;
mod paint;
mod small_boards;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use tictactoe::{Game, Mark, Square};

pub use notes::Notes;

use crate::text::fouls::{FORBIDDEN_SIGN, forbidden_points};
use crate::text::words::column_letter;
use crate::ui::art;
use crate::ui::geometry::Geometry;
use crate::ui::theme::{Brackets, Theme};

// A cell of one row has no room for a frame, so brackets are drawn beside its mark.
const CURSOR_BRACKETS: Brackets = Brackets { left: "[", right: "]" };
const HIGHLIGHT_BRACKETS: Brackets = Brackets { left: "(", right: ")" };
/// These are drawn beside each mark of the winning line, in a cell of any size.
const STARS: Brackets = Brackets { left: "*", right: "*" };

/// On a board of more squares than this, the grid would outshine the marks.
const MOST_SQUARES_OF_A_SMALL_GRID: usize = 16;

/// Up to this height a mark is a letter or a few thin lines. A taller one is made of blocks.
const TALLEST_THIN_MARK: u16 = 2;

/// A game's board, with whatever is being pointed out on it.
pub struct Board<'a> {
    pub game: &'a Game,
    pub geometry: Geometry,
    pub theme: Theme,
    /// The mark to move. A game that was resigned has none, though its board could go on.
    pub mover: Option<Mark>,
    pub cursor: Option<Square>,
    pub notes: Option<Notes>,
    /// The squares that the coach refers to.
    pub highlighted: &'a [Square],
    /// The squares to show as the winning line.
    pub deciding: Vec<Square>,
}

impl<'a> Board<'a> {
    /// Returns a board with nothing but a winning line pointed out.
    pub fn new(game: &'a Game, geometry: Geometry, theme: Theme) -> Self {
        let deciding = game.deciding_squares();
        let mover = game.to_move();
        Self { game, geometry, theme, mover, cursor: None, notes: None, highlighted: &[], deciding }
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
        self.draw_grid(buffer);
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
        let rules = self.game.rules();
        let origin = self.geometry.origin;
        let digits = rules.height().to_string().len();

        for square in rules.squares() {
            let centre = self.geometry.centre(square);
            if square.row() == 0 {
                buffer[(centre.x, origin.y)].set_char(column_letter(square.column()));
            }
            if square.column() == 0 {
                let number = format!("{:>digits$}", square.row() + 1);
                buffer.set_string(origin.x, centre.y, number, Style::new());
            }
        }
    }

    fn draw_grid(&self, buffer: &mut Buffer) {
        let style = if self.is_large() { self.theme.background() } else { Style::new().dim() };
        for square in self.game.rules().squares() {
            if self.geometry.shape.is_boxed {
                let frame = paint::frame(self.theme.glyphs().grid, style);
                paint::joined_frame(frame, self.geometry.cell(square), buffer);
            } else {
                buffer[self.geometry.centre(square)].set_char('.').set_style(style);
            }
        }
    }

    fn draw_marks(&self, buffer: &mut Buffer) {
        let cell_height = self.geometry.shape.size.height;
        let x_picture = art::mark(Mark::X, cell_height, self.theme.charset);
        let o_picture = art::mark(Mark::O, cell_height, self.theme.charset);

        for &square in self.game.moves() {
            let Some(mark) = self.game.mark_at(square) else {
                continue;
            };
            let picture = match mark {
                Mark::X => &x_picture,
                Mark::O => &o_picture,
            };
            let cell = self.geometry.cell(square);
            let style = self.mark_style(mark);
            paint::picture(picture, cell, style, buffer);

            // In Ultimate the winning line is made of whole small boards, which are framed later.
            let is_in_closed_board = self.game.small_board_outcome(square).is_some();
            if self.deciding.contains(&square) && !is_in_closed_board {
                self.draw_as_deciding(cell, style, buffer);
            } else if self.game.moves().last() == Some(&square) {
                self.draw_as_last_move(square, style, buffer);
            } else if self.has_stones() {
                self.draw_as_stone(square, style, buffer);
            }
        }
    }

    /// Marks an area as part of the winning line. A picture is hard to read in reverse video, so an
    /// area of several rows gets a heavy frame instead.
    fn draw_as_deciding(&self, area: Rect, style: Style, buffer: &mut Buffer) {
        paint::brackets(STARS, area, style, buffer);
        if area.height == 1 {
            buffer.set_style(area, style.reversed());
        } else {
            paint::merged_frame(paint::frame(self.theme.glyphs().heavy, style), area, buffer);
        }
    }

    /// On a large board the last move stands out in the terminal's default colour. No other mark
    /// lacks its player's colour, so the eye finds that one at once.
    fn draw_as_last_move(&self, square: Square, style: Style, buffer: &mut Buffer) {
        let cell = self.geometry.cell(square);
        let glyphs = self.theme.glyphs();
        let ink = Style::reset().bold();
        if self.is_large() && cell.height <= TALLEST_THIN_MARK {
            buffer.set_style(cell, ink.reversed());
        } else if self.is_large() {
            buffer.set_style(cell, ink);
            paint::merged_frame(paint::frame(glyphs.heavy, ink), cell, buffer);
        } else if cell.height == 1 {
            buffer[self.geometry.centre(square)].set_style(style.reversed());
        } else {
            paint::brackets(glyphs.last_move, cell, style, buffer);
        }
    }

    fn draw_as_stone(&self, square: Square, style: Style, buffer: &mut Buffer) {
        let Some(edges) = self.theme.stone_edges() else {
            return;
        };
        let cell = self.geometry.cell(square);
        buffer.set_style(cell.inner(Margin::new(1, 0)), style.reversed());
        if cell.height == 1 {
            // Bold does nothing to a block, and would only cost bytes.
            paint::brackets(edges, cell, style.not_bold(), buffer);
        }
    }

    fn draw_forbidden_points(&self, buffer: &mut Buffer) {
        if self.mover.is_none() {
            return;
        }
        let style = Style::reset().patch(self.theme.accent());
        for (square, _) in forbidden_points(self.game) {
            buffer[self.geometry.centre(square)].set_char(FORBIDDEN_SIGN).set_style(style);
        }
    }

    fn draw_highlights(&self, buffer: &mut Buffer) {
        let style = self.theme.accent();
        for &square in self.highlighted {
            let cell = self.geometry.cell(square);
            if cell.height > 1 {
                paint::merged_frame(paint::frame(self.theme.glyphs().heavy, style), cell, buffer);
            } else if !self.has_note(square) {
                paint::brackets(HIGHLIGHT_BRACKETS, cell, style, buffer);
            }
        }
    }

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(square) = self.cursor else {
            return;
        };
        let cell = self.geometry.cell(square);
        let style = self.theme.accent();
        if self.geometry.shape.is_boxed {
            paint::joined_frame(paint::frame(self.theme.glyphs().cursor, style), cell, buffer);
        } else if self.has_note(square) {
            // Brackets would leave no room for the note.
            buffer.set_style(cell, Style::new().reversed());
        } else {
            paint::brackets(CURSOR_BRACKETS, cell, style, buffer);
        }
    }

    fn mark_style(&self, mark: Mark) -> Style {
        Style::reset().patch(self.theme.mark(mark)).bold()
    }

    fn is_large(&self) -> bool {
        self.game.rules().squares().count() > MOST_SQUARES_OF_A_SMALL_GRID
    }

    /// Whether the marks are too thin to find on a large board, unless they are set in stones.
    /// Ultimate's letters can do without, because its small boards lead the eye.
    fn has_stones(&self) -> bool {
        let has_small_boards = self.game.rules().small_board_side().is_some();
        match self.geometry.shape.size.height {
            1 => self.is_large() && !has_small_boards,
            height => self.is_large() && height <= TALLEST_THIN_MARK,
        }
    }
}

//! The board widget. Nothing on it is told by colour alone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::line;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};
use tictactoe::{Game, Mark, Outcome, Square, Value};

use super::geometry::{Geometry, framed};
use super::text::middle;
use super::{Theme, art};
use crate::boards::SmallBoard;
use crate::words::{column_letter, moves_to_win, prospect};

/// Free squares to point out for a mark, with what they lead to where that is known.
pub type Notes = (Mark, Vec<(Square, Option<Value>)>);

pub struct Board<'a> {
    pub game: &'a Game,
    pub geometry: Geometry,
    pub theme: Theme,
    pub cursor: Option<Square>,
    pub notes: Option<Notes>,
}

impl Widget for Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let deciding = self.game.deciding_squares();
        self.draw_labels(buffer);
        self.draw_grid(buffer);
        self.draw_marks(&deciding, buffer);
        self.draw_notes(buffer);
        self.draw_small_boards(&deciding, buffer);
        self.draw_cursor(buffer);
    }
}

impl Board<'_> {
    fn draw_labels(&self, buffer: &mut Buffer) {
        let origin = self.geometry.origin;
        let digits = self.game.rules().height().to_string().len();
        for square in self.game.rules().squares() {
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
        let rules = self.game.rules();
        if !self.geometry.shape.is_boxed {
            for square in rules.squares() {
                buffer[self.geometry.centre(square)].set_char('.');
            }
            return;
        }
        let side = rules.small_board_side();
        let (across, down) = (side.unwrap_or(rules.width()), side.unwrap_or(rules.height()));
        let set = &self.theme.glyphs().grid;
        let joints = [
            [set.top_left, set.horizontal_down, set.top_right],
            [set.vertical_right, set.cross, set.vertical_left],
            [set.bottom_left, set.horizontal_up, set.bottom_right],
        ];
        // The first line of a group, one inside it, or its last.
        let kind = |line: u8, cells: u8| usize::from(line > 0) + usize::from(line == cells);
        for square in rules.squares() {
            let (column, row) = (square.column() % across, square.row() % down);
            let joint = |right, low| joints[kind(row + low, down)][kind(column + right, across)];
            let corners = line::Set {
                top_left: joint(0, 0),
                top_right: joint(1, 0),
                bottom_left: joint(0, 1),
                bottom_right: joint(1, 1),
                ..*set
            };
            draw_frame(self.geometry.cell(square), &corners, Style::new().dim(), buffer);
        }
    }

    fn draw_marks(&self, deciding: &[Square], buffer: &mut Buffer) {
        let height = self.geometry.shape.size.height;
        let pictures = [Mark::X, Mark::O].map(|mark| art::mark(mark, height, self.theme.charset));
        for &square in self.game.moves() {
            let Some(mark) = self.game.mark_at(square) else { continue };
            let (cell, style) = (self.geometry.cell(square), self.theme.mark(mark).bold());
            let centre = self.geometry.centre(square);
            draw_picture(&pictures[mark as usize], cell, style, buffer);
            if deciding.contains(&square) {
                self.draw_as_deciding(cell, style, buffer);
            } else if self.game.moves().last() == Some(&square) {
                if height == 1 {
                    buffer[centre].set_style(style.reversed());
                } else {
                    flank(cell, self.theme.glyphs().last, style, buffer);
                }
            }
        }
    }

    fn draw_notes(&self, buffer: &mut Buffer) {
        let Some((mover, notes)) = &self.notes else { return };
        for &(square, value) in notes {
            let cell = self.geometry.cell(square);
            let text = value.map_or("?".into(), |value| short_prospect(value, *mover, cell.width));
            let style = match value.map(Value::outcome) {
                Some(Outcome::Win(winner)) if winner == *mover => self.theme.mark(winner).bold(),
                Some(Outcome::Win(winner)) => self.theme.mark(winner),
                _ => Style::new(),
            };
            let centre = self.geometry.centre(square);
            let x = centre.x - (text.len() as u16 - 1) / 2;
            buffer.set_stringn(x, centre.y, text, usize::from(cell.right() - x), style);
        }
    }

    /// Open boards get a heavy frame, closed ones their result, and those that the cursor's
    /// square would send the opponent to are tagged.
    fn draw_small_boards(&self, deciding: &[Square], buffer: &mut Buffer) {
        let boards = SmallBoard::all(self.game.rules());
        if boards.is_empty() {
            return;
        }
        let open = SmallBoard::open(self.game);
        let next = self.cursor.map_or(Vec::new(), |at| SmallBoard::open_after(self.game, at));
        let glyphs = self.theme.glyphs();
        for board in boards {
            let inside = self.geometry.span(board.first, board.last);
            match self.game.to_move().filter(|_| open.contains(&board)) {
                Some(mover) => {
                    draw_frame(inside, &glyphs.heavy, self.theme.mark(mover).bold(), buffer)
                }
                None => draw_frame(inside, &glyphs.grid, Style::new(), buffer),
            }
            if let Some(outcome) = self.game.small_board_outcome(board.first) {
                Clear.render(inside, buffer);
                let (picture, style) = match outcome {
                    Outcome::Win(mark) => (
                        art::mark(mark, inside.height, self.theme.charset),
                        self.theme.mark(mark).bold(),
                    ),
                    Outcome::Draw => (vec!["draw"], Style::new()),
                };
                draw_picture(&picture, inside, style, buffer);
                if deciding.contains(&board.first) {
                    self.draw_as_deciding(inside, style, buffer);
                }
            }
            if let Some(mover) = self.game.to_move().filter(|_| next.contains(&board)) {
                let top = Rect { y: inside.y - 1, height: 1, ..inside };
                let tag = format!(" {} next ", mover.opponent());
                let tag_area = middle(top, tag.len() as u16, 1);
                Clear.render(tag_area, buffer);
                Line::styled(tag, self.theme.mark(mover.opponent()).bold())
                    .render(tag_area, buffer);
            }
        }
    }

    /// A picture is hard to read in reverse, so it gets a heavy frame instead.
    fn draw_as_deciding(&self, area: Rect, style: Style, buffer: &mut Buffer) {
        flank(area, ["*", "*"], style, buffer);
        if area.height == 1 {
            buffer.set_style(area, style.reversed());
        } else {
            draw_frame(area, &self.theme.glyphs().heavy, style, buffer);
        }
    }

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(cell) = self.cursor.map(|square| self.geometry.cell(square)) else { return };
        if self.geometry.shape.is_boxed {
            draw_frame(cell, &self.theme.glyphs().cursor, self.theme.accent(), buffer);
        } else {
            flank(cell, ["[", "]"], self.theme.accent(), buffer);
        }
    }
}

/// The longest of `win in 2` and `W2` that fits a cell.
fn short_prospect(value: Value, mover: Mark, width: u16) -> String {
    let words = prospect(value, mover);
    match value.outcome() {
        _ if words.len() <= width.into() && (width > 8 || value.outcome() == Outcome::Draw) => {
            words
        }
        Outcome::Draw => "D".into(),
        Outcome::Win(winner) => {
            let letter = if winner == mover { 'W' } else { 'L' };
            let label = format!("{letter}{}", moves_to_win(value, mover));
            if label.len() < width.into() { label } else { letter.into() }
        }
    }
}

fn draw_picture(rows: &[&str], area: Rect, style: Style, buffer: &mut Buffer) {
    let text = Text::from_iter(rows.iter().copied()).style(style);
    let area = middle(area, text.width() as u16, text.height() as u16);
    text.render(area, buffer);
}

/// Puts a sign at each end of an area's middle row.
fn flank(area: Rect, [left, right]: [&str; 2], style: Style, buffer: &mut Buffer) {
    let y = area.y + (area.height - 1) / 2;
    put(buffer, area.left(), y, left, style);
    put(buffer, area.right() - 1, y, right, style);
}

fn draw_frame(inside: Rect, set: &line::Set, style: Style, buffer: &mut Buffer) {
    let outer = framed(inside);
    let (left, right, top, bottom) = (outer.left(), inside.right(), outer.top(), inside.bottom());
    for x in inside.left()..right {
        put(buffer, x, top, set.horizontal, style);
        put(buffer, x, bottom, set.horizontal, style);
    }
    for y in inside.top()..bottom {
        put(buffer, left, y, set.vertical, style);
        put(buffer, right, y, set.vertical, style);
    }
    put(buffer, left, top, set.top_left, style);
    put(buffer, right, top, set.top_right, style);
    put(buffer, left, bottom, set.bottom_left, style);
    put(buffer, right, bottom, set.bottom_right, style);
}

/// Replaces a cell, where `set_style` alone would add to the style that it had.
fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: &str, style: Style) {
    buffer[(x, y)].set_symbol(symbol).set_style(Style::reset().patch(style));
}

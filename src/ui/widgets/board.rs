//! The board widget. Nothing on it is told by colour alone.

use ratatui::symbols::border;
use ratatui::symbols::merge::MergeStrategy::{Exact, Fuzzy};
use ratatui::widgets::{Block, Clear};
use tictactoe::{Game, Mark, Outcome, Square};

use super::note::note;
use crate::coach::Worth;
use crate::play::SmallBoard;
use crate::text::words::column_letter;
use crate::ui::art;
use crate::ui::geometry::{Geometry, framed};
use crate::ui::prelude::*;

/// Free squares to point out for a mark, the best first.
pub type Notes = (Mark, Vec<(Square, Worth)>);

pub struct Board<'a> {
    pub game: &'a Game,
    pub geometry: Geometry,
    pub theme: Theme,
    pub cursor: Option<Square>,
    pub notes: Option<Notes>,
    /// The squares that the coach is speaking of.
    pub about: &'a [Square],
}

impl<'a> Board<'a> {
    /// A board with no cursor and no notes.
    pub fn new(game: &'a Game, geometry: Geometry, theme: Theme) -> Self {
        Self { game, geometry, theme, cursor: None, notes: None, about: &[] }
    }
}

impl Widget for Board<'_> {
    /// Draws nothing in an area that is too small for its cells.
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        self.geometry = self.geometry.at(area.x, area.y);
        if area.union(self.geometry.area()) != area {
            return;
        }
        let deciding = self.game.deciding_squares();
        self.draw_labels(buffer);
        self.draw_grid(buffer);
        self.draw_marks(&deciding, buffer);
        self.draw_about(buffer);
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
        for square in self.game.rules().squares() {
            if self.geometry.shape.is_boxed {
                let frame = frame(self.theme.glyphs().grid, Style::new().dim());
                draw_joined(frame, self.geometry.cell(square), buffer);
            } else {
                buffer[self.geometry.centre(square)].set_char('.');
            }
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
            if deciding.contains(&square) && self.game.small_board_outcome(square).is_none() {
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

    fn draw_about(&self, buffer: &mut Buffer) {
        let style = self.theme.accent();
        let has_note =
            |square| self.notes.iter().flat_map(|notes| &notes.1).any(|note| note.0 == square);
        for &square in self.about {
            let cell = self.geometry.cell(square);
            if cell.height > 1 {
                let outline = frame(self.theme.glyphs().heavy, style);
                outline.merge_borders(Exact).render(framed(cell), buffer);
            } else if !has_note(square) {
                flank(cell, ["(", ")"], style, buffer);
            }
        }
    }

    fn draw_notes(&self, buffer: &mut Buffer) {
        let Some((mover, notes)) = &self.notes else { return };
        for (place, &(square, worth)) in (1..).zip(notes) {
            let cell = self.geometry.cell(square);
            // A note keeps clear of a cell's border, and of the cursor's brackets.
            let is_flanked = self.geometry.shape.is_boxed || self.cursor == Some(square);
            let room = usize::from(cell.width) - 1 - usize::from(is_flanked);
            let sign = if notes.len() == 1 { "+".into() } else { format!("{place}") };
            let (text, style) = note(worth, sign, *mover, room, self.theme);
            let centre = self.geometry.centre(square);
            let x = centre.x - (text.len() as u16 - 1) / 2;
            buffer.set_stringn(x, centre.y, text, usize::from(cell.right() - x), style);
        }
    }

    /// Open boards get a heavy frame, closed ones their result, and the one that the cursor's
    /// square would send the opponent to is tagged.
    fn draw_small_boards(&self, deciding: &[Square], buffer: &mut Buffer) {
        let (rules, glyphs) = (self.game.rules(), self.theme.glyphs());
        let open = SmallBoard::open(self.game);
        let next = self.cursor.map_or(Vec::new(), |at| SmallBoard::open_after(self.game, at));
        let under_cursor = self.cursor.and_then(|at| SmallBoard::around(rules, at));
        let bold = |mark| self.theme.mark(mark).bold();
        let tag = |mark, word| Line::styled(format!(" {mark} {word} "), bold(mark));
        let is_cursor_at_top = |board: SmallBoard| {
            self.geometry.shape.is_boxed
                && under_cursor == Some(board)
                && self.cursor.map(Square::row) == Some(board.first.row())
        };
        for board in SmallBoard::all(rules) {
            let inside = self.geometry.span(board.first, board.last);
            let mut outline = match self.game.to_move().filter(|_| open.contains(&board)) {
                Some(mover) => frame(glyphs.heavy, bold(mover)),
                None => frame(glyphs.grid, Style::new()),
            };
            let outcome = self.game.small_board_outcome(board.first);
            let title = match (outcome, self.game.to_move().map(Mark::opponent)) {
                // The cursor needs its squares, so there a tag stands in for the large mark.
                (Some(_), _) if under_cursor != Some(board) => None,
                (Some(Outcome::Win(mark)), _) => Some(tag(mark, "won")),
                (Some(Outcome::Draw), _) => Some(Line::from(" draw ")),
                (None, Some(mark)) if next == [board] => Some(tag(mark, "next")),
                (None, _) => None,
            };
            match (title, outcome) {
                // The cursor's box would cut into a title above it.
                (Some(title), _) if is_cursor_at_top(board) => {
                    outline = outline.title_bottom(title.centered())
                }
                (Some(title), _) => outline = outline.title(title.centered()),
                (None, Some(outcome)) => self.draw_result(outcome, inside, buffer),
                (None, None) => {}
            }
            outline.render(framed(inside), buffer);
            if let Some(Outcome::Win(mark)) = outcome
                && deciding.contains(&board.first)
                && under_cursor != Some(board)
            {
                self.draw_as_deciding(inside, bold(mark), buffer);
            }
        }
    }

    fn draw_result(&self, outcome: Outcome, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        match outcome {
            Outcome::Win(mark) => {
                let picture = art::mark(mark, area.height, self.theme.charset);
                draw_picture(&picture, area, self.theme.mark(mark).bold(), buffer);
            }
            Outcome::Draw => draw_picture(&["draw"], area, Style::new(), buffer),
        }
    }

    /// A picture is hard to read in reverse, so it gets a heavy frame instead.
    fn draw_as_deciding(&self, area: Rect, style: Style, buffer: &mut Buffer) {
        flank(area, ["*", "*"], style, buffer);
        if area.height == 1 {
            buffer.set_style(area, style.reversed());
        } else {
            let outline = frame(self.theme.glyphs().heavy, style);
            outline.merge_borders(Exact).render(framed(area), buffer);
        }
    }

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(cell) = self.cursor.map(|square| self.geometry.cell(square)) else { return };
        if self.geometry.shape.is_boxed {
            let outline = frame(self.theme.glyphs().cursor, self.theme.accent());
            draw_joined(outline, cell, buffer);
        } else {
            flank(cell, ["[", "]"], self.theme.accent(), buffer);
        }
    }
}

fn draw_picture(rows: &[&str], area: Rect, style: Style, buffer: &mut Buffer) {
    let text = Text::from_iter(rows.iter().map(|&row| Span::styled(row, style)));
    let above = area.height.saturating_sub(text.height() as u16) / 2;
    let area = Rect { y: area.y + above, height: text.height() as u16, ..area };
    text.centered().render(area, buffer);
}

/// Puts a sign at each end of an area's middle row.
fn flank(area: Rect, [left, right]: [&str; 2], style: Style, buffer: &mut Buffer) {
    let y = area.y + (area.height - 1) / 2;
    for (x, sign) in [(area.left(), left), (area.right() - 1, right)] {
        buffer[(x, y)].set_symbol(sign).set_style(Style::reset().patch(style));
    }
}

/// Frames a cell, joining the lines around it. Merging is slow, and only the corners need it.
fn draw_joined(frame: Block, cell: Rect, buffer: &mut Buffer) {
    let (left, top, right, bottom) = (cell.left() - 1, cell.top() - 1, cell.right(), cell.bottom());
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    let before = corners.map(|corner| buffer[corner].clone());
    frame.render(framed(cell), buffer);
    for (corner, old) in corners.into_iter().zip(before).filter(|(_, old)| old.symbol() != " ") {
        let joint = Fuzzy.merge(old.symbol(), buffer[corner].symbol()).to_owned();
        buffer[corner].set_symbol(&joint);
    }
}

/// A box whose style replaces that of the lines under it.
fn frame(set: border::Set<'static>, style: Style) -> Block<'static> {
    Block::bordered().border_set(set).border_style(Style::reset().patch(style))
}

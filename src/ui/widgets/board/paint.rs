//! The shapes that a board is drawn from: pictures, brackets, frames and the grid.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::symbols::{border, line};
use ratatui::widgets::{Block, Widget};

use crate::ui::geometry::framed;
use crate::ui::theme::Brackets;

/// Returns a style that replaces the bold, dim and reverse of what it is drawn over, and keeps the
/// background there.
pub fn replacing(style: Style) -> Style {
    Style::new().remove_modifier(Modifier::all()).patch(style)
}

pub fn symbol(symbol: &str, at: Position, style: Style, buffer: &mut Buffer) {
    buffer[at].set_symbol(symbol).set_style(replacing(style));
}

/// Draws rows of text in the middle of an area.
pub fn picture(rows: &[&str], area: Rect, style: Style, buffer: &mut Buffer) {
    let above = area.height.saturating_sub(rows.len() as u16) / 2;
    for (y, row) in (area.y + above..).zip(rows) {
        // Every glyph of a picture takes one column.
        let indent = area.width.saturating_sub(row.chars().count() as u16) / 2;
        for (x, glyph) in (area.x + indent..area.right()).zip(row.chars()) {
            buffer[(x, y)].set_char(glyph).set_style(replacing(style));
        }
    }
}

/// Puts a bracket at each end of an area's middle row.
pub fn brackets(brackets: Brackets, area: Rect, style: Style, buffer: &mut Buffer) {
    let middle = area.y + (area.height - 1) / 2;
    symbol(brackets.left, Position::new(area.left(), middle), style, buffer);
    symbol(brackets.right, Position::new(area.right() - 1, middle), style, buffer);
}

pub fn frame(lines: border::Set<'static>, style: Style) -> Block<'static> {
    Block::bordered().border_set(lines).border_style(replacing(style))
}

/// Draws a frame around an area, merged with the lines that it crosses.
pub fn merged_frame(frame: Block, inside: Rect, buffer: &mut Buffer) {
    frame.merge_borders(MergeStrategy::Fuzzy).render(framed(inside), buffer);
}

/// Where a column or a row of the screen lies in a grid.
#[derive(Clone, Copy)]
enum Lies {
    OnFirstLine,
    OnInnerLine,
    OnLastLine,
    InCell,
}

impl Lies {
    fn at(offset: u16, grid_length: u16, cell_length: u16) -> Self {
        if offset == 0 {
            Self::OnFirstLine
        } else if offset + 1 == grid_length {
            Self::OnLastLine
        } else if offset.is_multiple_of(cell_length + 1) {
            Self::OnInnerLine
        } else {
            Self::InCell
        }
    }
}

/// Fills an area with boxes, each of which is `cell` large inside.
pub fn grid(area: Rect, cell: Size, lines: &line::Set, style: Style, buffer: &mut Buffer) {
    use Lies::{InCell, OnFirstLine, OnInnerLine, OnLastLine};

    for position in area.positions() {
        let row = Lies::at(position.y - area.y, area.height, cell.height);
        let column = Lies::at(position.x - area.x, area.width, cell.width);
        let glyph = match (row, column) {
            (InCell, InCell) => continue,
            (InCell, _) => lines.vertical,
            (_, InCell) => lines.horizontal,
            (OnFirstLine, OnFirstLine) => lines.top_left,
            (OnFirstLine, OnInnerLine) => lines.horizontal_down,
            (OnFirstLine, OnLastLine) => lines.top_right,
            (OnInnerLine, OnFirstLine) => lines.vertical_right,
            (OnInnerLine, OnInnerLine) => lines.cross,
            (OnInnerLine, OnLastLine) => lines.vertical_left,
            (OnLastLine, OnFirstLine) => lines.bottom_left,
            (OnLastLine, OnInnerLine) => lines.horizontal_up,
            (OnLastLine, OnLastLine) => lines.bottom_right,
        };
        buffer[position].set_symbol(glyph).set_style(style);
    }
}

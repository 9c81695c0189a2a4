//! The shapes that a board is drawn from: pictures, brackets and frames.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Span, Text};
use ratatui::widgets::{Block, Widget};

use crate::ui::geometry::framed;
use crate::ui::theme::Brackets;

/// Draws rows of text in the middle of an area.
pub fn picture(rows: &[&str], area: Rect, style: Style, buffer: &mut Buffer) {
    let text: Text = rows.iter().map(|&row| Span::styled(row, style)).collect();
    let height = text.height() as u16;
    let above = area.height.saturating_sub(height) / 2;
    text.centered().render(Rect { y: area.y + above, height, ..area }, buffer);
}

/// Puts a glyph at each end of an area's middle row.
pub fn brackets(signs: Brackets, area: Rect, style: Style, buffer: &mut Buffer) {
    let middle = area.y + (area.height - 1) / 2;
    let style = Style::reset().patch(style);
    buffer[(area.left(), middle)].set_symbol(signs.left).set_style(style);
    buffer[(area.right() - 1, middle)].set_symbol(signs.right).set_style(style);
}

/// Returns a frame whose style replaces that of the lines under it.
pub fn frame(lines: border::Set<'static>, style: Style) -> Block<'static> {
    Block::bordered().border_set(lines).border_style(Style::reset().patch(style))
}

/// Draws a frame around an area, merged with the lines that it crosses.
pub fn merged_frame(frame: Block, inside: Rect, buffer: &mut Buffer) {
    frame.merge_borders(MergeStrategy::Exact).render(framed(inside), buffer);
}

/// Draws a frame around a cell, and joins its corners to the lines that meet there. Merging is too
/// slow for every side of every cell, and only the corners need it.
pub fn joined_frame(frame: Block, cell: Rect, buffer: &mut Buffer) {
    let corners = [
        (cell.left() - 1, cell.top() - 1),
        (cell.right(), cell.top() - 1),
        (cell.left() - 1, cell.bottom()),
        (cell.right(), cell.bottom()),
    ];
    let old_corners = corners.map(|corner| buffer[corner].clone());

    frame.render(framed(cell), buffer);

    for (corner, old) in corners.into_iter().zip(old_corners) {
        if old.symbol() != " " {
            let joint =
                MergeStrategy::Fuzzy.merge(old.symbol(), buffer[corner].symbol()).to_owned();
            buffer[corner].set_symbol(&joint);
        }
    }
}

//! Drawing: an [`App`] and a [`Theme`] go in, and a filled buffer comes out. No I/O, no state.

mod art;
mod board;
mod game;
mod geometry;
mod header;
mod help;
mod invitation;
mod key_bar;
mod layout;
mod list;
mod menu;
mod review;
mod status;
#[cfg(test)]
mod tests;
mod text;
mod theme;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{HorizontalAlignment, Position, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

pub use theme::{Charset, Palette, Theme};

use crate::app::{App, Context, Screen, Target};
use crate::text::words::printable;
use layout::GameLayout;
use text::{Phrase, middle, row};

const MINIMUM: Size = Size::new(20, 8);
/// Below this width there are no margins, and text starts at the left edge.
const NARROW: u16 = 30;

/// What a front end needs to know about a frame besides its cells.
#[derive(Debug, Default)]
pub struct Targets {
    /// Where the terminal's own cursor rests, for screen readers and magnifiers to follow.
    pub cursor: Position,
    targets: Vec<(Rect, Target)>,
}

impl Targets {
    pub fn at(&self, position: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: Theme,
    frame: Targets,
}

impl Canvas<'_> {
    fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Styles only the cells that the text covers, and returns where it ends.
    fn render_line(&mut self, line: Line, alignment: HorizontalAlignment, area: Rect) -> Position {
        let width = (line.width() as u16).min(area.width);
        let area = match alignment {
            HorizontalAlignment::Center => middle(area, width, 1),
            _ => Rect { width, ..area },
        };
        self.render(line, area);
        Position::new(area.right().min(self.buffer.area.right() - 1), area.y)
    }

    fn cursor_at(&mut self, position: Position) {
        self.frame.cursor = position;
    }

    /// Where targets overlap, the first counts.
    fn target(&mut self, area: Rect, target: Target) {
        self.frame.targets.push((area, target));
    }
}

/// The size that the screen on show needs, if the window is smaller than that.
pub fn size_lacking(app: &App, window: Size) -> Option<Size> {
    let needed = match app.context() {
        Context::Menu | Context::Help | Context::Waiting | Context::List | Context::Setting => {
            MINIMUM
        }
        _ if GameLayout::plan(app.rules(), above_key_bar(window)).is_some() => MINIMUM,
        _ => GameLayout::minimum(app.rules()),
    };
    (window.width < needed.width || window.height < needed.height).then_some(needed)
}

pub fn render(app: &App, theme: Theme, frame: &mut Frame) -> Targets {
    let targets = draw(app, theme, frame.buffer_mut());
    frame.set_cursor_position(targets.cursor);
    targets
}

fn draw(app: &App, theme: Theme, buffer: &mut Buffer) -> Targets {
    let window = buffer.area;
    let body = above_key_bar(window.as_size());
    let mut canvas = Canvas { buffer, theme, frame: Targets::default() };
    if let Some(needed) = size_lacking(app, window.as_size()) {
        draw_too_small(needed, window, &mut canvas);
        return canvas.frame;
    }
    match &app.screen {
        Screen::Menu { .. } => menu::draw(app, body, &mut canvas),
        Screen::Help { page, .. } => help::draw(app, *page, body, &mut canvas),
        Screen::Playing(_) | Screen::Result(_) => game::draw(app, body, &mut canvas),
    }
    key_bar::draw(app, row(window, body.height), &mut canvas);
    canvas.frame
}

fn above_key_bar(window: Size) -> Rect {
    Rect::new(0, 0, window.width, window.height.saturating_sub(1))
}

fn draw_too_small(needed: Size, window: Rect, canvas: &mut Canvas) {
    let size = format!("{}x{}", needed.width, needed.height);
    let wordings = [format!("Window too small: needs {size}"), format!("Needs {size}")];
    let mut wrapped = wordings.into_iter().map(|wording| Phrase::new(wording).wrap(window.width));
    let lines = wrapped.find(|lines| lines.len() <= window.height.into());
    let text = lines.map_or(Text::from(size), Text::from).centered();
    let area = middle(window, window.width, text.height() as u16);
    canvas.render(text, area);
}

fn notice(app: &App, theme: Theme) -> Option<Phrase> {
    app.notices.front().map(|notice| Phrase::new(printable(notice)).styled(theme.accent()))
}

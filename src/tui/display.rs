//! What one terminal shows: ratatui's [`Terminal`], and the modes that go with it.

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use ratatui::Terminal;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::backend::{AnsiBackend, is_blank};
use crate::app::{App, Target};
use crate::ui::{self, Charset, Theme};

/// The alternate screen, a keypad whose Enter is a plain one, and bracketed paste.
pub const ENTER: &str = "\x1b[?1049h\x1b>\x1b[?2004h\x1b[?25h";
/// Also clears, for terminals that have no alternate screen.
pub const LEAVE: &str = "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[m\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h";
/// Clicks only: reports of motion would flood a slow link.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    Captured,
    /// Left to the terminal, for selecting text.
    Free,
}

pub struct Display {
    terminal: Terminal<AnsiBackend>,
    theme: Theme,
    allowed_mouse: Mouse,
    /// The mode that the terminal is in.
    pub mouse: Mouse,
    needs_clearing: bool,
}

impl Display {
    pub fn new(theme: Theme, mouse: Mouse) -> Self {
        let Ok(terminal) = Terminal::new(AnsiBackend::default());
        Self { terminal, theme, allowed_mouse: mouse, mouse: Mouse::Free, needs_clearing: true }
    }

    /// Makes the next frame a whole one, as the terminal may now show anything.
    pub fn reset(&mut self, size: Size) {
        self.terminal.backend_mut().size = size;
        self.needs_clearing = true;
    }

    /// Asks the terminal to put text on the clipboard. The Linux console has none.
    pub fn copy(&mut self, text: &str) {
        if self.theme.charset != Charset::Console {
            let output = &mut self.terminal.backend_mut().output;
            let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(output);
        }
    }

    /// The bytes that bring the terminal up to date: none, if nothing has changed.
    pub fn draw(&mut self, app: &App) -> String {
        let mouse = if app.shows_text_to_copy() { Mouse::Free } else { self.allowed_mouse };
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            let switch = if mouse == Mouse::Captured { MOUSE_ON } else { MOUSE_OFF };
            self.terminal.backend_mut().output.push_str(switch);
        }
        if std::mem::take(&mut self.needs_clearing) {
            let Ok(()) = self.terminal.resize(self.terminal.backend().size.into());
        }
        let Ok(_) = self.terminal.draw(|frame| {
            ui::render(app, self.theme, frame);
            // A change of style that cannot be seen is not worth sending.
            let cells = frame.buffer_mut().content.iter_mut();
            let styled = cells.filter(|cell| cell.fg != Color::Reset || !cell.modifier.is_empty());
            styled.filter(|cell| is_blank(cell)).for_each(|cell| cell.reset());
        });
        std::mem::take(&mut self.terminal.backend_mut().output)
    }

    /// Lays the screen out afresh, as keys since the last frame may have changed what is there.
    pub fn target_at(&mut self, app: &App, position: Position) -> Option<Target> {
        if self.allowed_mouse == Mouse::Free {
            return None;
        }
        let Ok(()) = self.terminal.autoresize();
        let target = ui::render(app, self.theme, &mut self.terminal.get_frame()).at(position);
        self.terminal.current_buffer_mut().reset();
        target
    }
}

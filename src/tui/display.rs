//! Draws the app for one terminal. A [`Display`] keeps the last frame, and outputs only the
//! difference.

use std::mem;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use ratatui::Terminal;
use ratatui::layout::{Position, Size};

use super::backend::{AnsiBackend, drop_invisible_style};
use crate::app::{App, Target};
use crate::ui::{self, Charset, Theme};

/// The bytes that set a terminal up for the game.
pub const ENTER: &str = concat!(
    "\x1b[?1049h", // Go to the alternate screen.
    "\x1b>",       // Have the keypad send a plain Enter.
    "\x1b[?2004h", // Mark the start and the end of a paste.
    "\x1b[?25h",   // Show the cursor.
);

/// The bytes that restore a terminal.
pub const LEAVE: &str = concat!(
    "\x1b[?1006l\x1b[?1000l", // Stop reporting clicks.
    "\x1b[?2004l",            // Stop marking pastes.
    "\x1b[m\x1b[2J\x1b[H",    // Clear, for a terminal that has no alternate screen.
    "\x1b[?1049l",            // Go back to the main screen.
    "\x1b[?25h",              // Show the cursor.
);

/// Only clicks are requested, because motion events would flood a slow link.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

const BELL: char = '\x07';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    /// Clicks go to the game.
    Captured,
    /// Clicks are left to the terminal, for selecting text.
    Free,
}

pub struct Display {
    terminal: Terminal<AnsiBackend>,
    theme: Theme,
    /// The mode that the player has asked for.
    preferred_mouse: Mouse,
    /// The mode that the terminal is in.
    pub mouse: Mouse,
    needs_clearing: bool,
}

impl Display {
    pub fn new(theme: Theme, preferred_mouse: Mouse) -> Self {
        let Ok(terminal) = Terminal::new(AnsiBackend::default());
        Self { terminal, theme, preferred_mouse, mouse: Mouse::Free, needs_clearing: true }
    }

    /// Forces a full redraw on the next frame, because the terminal may now show anything.
    pub fn reset(&mut self, size: Size) {
        self.terminal.backend_mut().size = size;
        self.needs_clearing = true;
    }

    /// Asks the terminal to put text on the clipboard. The Linux console has no clipboard.
    pub fn copy(&mut self, text: &str) {
        if self.theme.charset != Charset::Console {
            // Writing to a `String` cannot fail.
            let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(self.output());
        }
    }

    pub fn ring_bell(&mut self) {
        self.output().push(BELL);
    }

    /// Returns the bytes that bring the terminal up to date, which are none if nothing has changed.
    pub fn draw(&mut self, app: &App) -> String {
        let mouse = if app.shows_text_to_copy() { Mouse::Free } else { self.preferred_mouse };
        self.switch_mouse(mouse);

        if self.needs_clearing {
            self.needs_clearing = false;
            let size = self.terminal.backend().size;
            let Ok(()) = self.terminal.resize(size.into());
        }
        let Ok(_) = self.terminal.draw(|frame| {
            ui::render(app, self.theme, frame);
            frame.buffer_mut().content.iter_mut().for_each(drop_invisible_style);
        });
        mem::take(self.output())
    }

    /// Returns what a click at `position` lands on. The screen is laid out again for this, because
    /// keys since the last frame may have changed what is there.
    pub fn target_at(&mut self, app: &App, position: Position) -> Option<Target> {
        if self.preferred_mouse == Mouse::Free {
            return None;
        }
        let Ok(()) = self.terminal.autoresize();
        let targets = ui::render(app, self.theme, &mut self.terminal.get_frame());
        self.terminal.current_buffer_mut().reset();
        targets.at(position)
    }

    fn switch_mouse(&mut self, mouse: Mouse) {
        if self.mouse != mouse {
            self.mouse = mouse;
            self.output().push_str(match mouse {
                Mouse::Captured => MOUSE_ON,
                Mouse::Free => MOUSE_OFF,
            });
        }
    }

    fn output(&mut self) -> &mut String {
        &mut self.terminal.backend_mut().output
    }
}

//! The smallest piece of input. It may be a whole key, or one character of an escape sequence.

use ratatui::layout::Position;

use crate::app::input::keymap::latin_key;
use crate::app::{Key, Step};

/// A piece of input, as crossterm parsed it or as an SSH client sent it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RawInput {
    /// A letter keeps the case in which it was typed.
    Key(Key),
    Ctrl(char),
    Click(Position),
    /// The mouse wheel has turned by a notch. Up is the previous step.
    Wheel(Step),
}

impl RawInput {
    /// Returns the input for a character that was typed with Ctrl held.
    ///
    /// AltGr is reported as Ctrl and Alt together, so a sign that comes with both is just that
    /// sign.
    pub fn with_ctrl(character: char, has_alt: bool) -> Self {
        let is_sign = character != ' ' && !latin_key(character).is_ascii_alphanumeric();
        if has_alt && is_sign { Self::Key(Key::Char(character)) } else { Self::Ctrl(character) }
    }

    /// Returns the input for one character of a terminal's raw input.
    pub fn of(character: char) -> Self {
        match character {
            '\x1b' => Self::Key(Key::Esc),
            '\r' => Self::Key(Key::Enter),
            '\t' => Self::Key(Key::Tab),
            '\x7f' => Self::Key(Key::Backspace),
            // A terminal sends 1 for Ctrl-A, 2 for Ctrl-B, and so on.
            '\0'..='\x1f' => Self::Ctrl(char::from(character as u8 + (b'a' - 1))),
            _ => Self::Key(Key::Char(character)),
        }
    }

    /// Whether this is Ctrl with the key that has `letter` on a Latin keyboard.
    pub fn is_ctrl(self, letter: char) -> bool {
        matches!(self, Self::Ctrl(character) if latin_key(character) == letter)
    }
}

//! Keys, and their names.

use std::fmt;

/// A key, once the quirks of terminals are out of the way. Letters are in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    F1,
    /// A key with no meaning here. It still counts as "any key".
    Other,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => c.to_ascii_uppercase().fmt(f),
            named => write!(f, "{named:?}"),
        }
    }
}

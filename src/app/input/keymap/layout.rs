//! The ways in which keyboards differ.

use clap::ValueEnum;
use derive_more::{Display, FromStr};

use super::Key;

/// The top row of French and Belgian keyboards without Shift, and the digit on each of its keys.
const AZERTY_SYMBOLS: &str = "&é\"'(-è_çà§!";
const AZERTY_DIGITS: &str = "123456789068";

/// The letters of Russian and Ukrainian keyboards, and the Latin letter on each of their keys.
const CYRILLIC_LETTERS: &str = "йцукенгшщзфывапролдячсмитьі";
const LATIN_LETTERS: &str = "qwertyuiopasdfghjklzxcvbnms";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr, ValueEnum)]
pub enum Layout {
    #[default]
    Qwerty,
    Azerty,
    Dvorak,
}

impl Layout {
    /// Returns the keys for up, left, down and right, which lie where QWERTY has W, A, S and D.
    pub(super) fn directions(self) -> [Key; 4] {
        let letters = match self {
            Self::Qwerty => ['w', 'a', 's', 'd'],
            Self::Azerty => ['z', 'q', 's', 'd'],
            Self::Dvorak => [',', 'a', 'o', 'e'],
        };
        letters.map(Key::Char)
    }

    /// Returns the key that pauses. On Dvorak, E is a direction.
    pub(super) fn pause(self) -> Key {
        match self {
            Self::Qwerty | Self::Azerty => Key::Char('e'),
            Self::Dvorak => Key::Char('p'),
        }
    }

    /// Returns the key that quits. On AZERTY, Q is a direction.
    pub(super) fn quit(self) -> Key {
        match self {
            Self::Qwerty | Self::Dvorak => Key::Char('q'),
            Self::Azerty => Key::Char('x'),
        }
    }

    /// Returns the digit on the same key as a symbol, if this layout needs Shift for its digits.
    pub(super) fn digit(self, symbol: char) -> Option<char> {
        match self {
            Self::Qwerty | Self::Dvorak => None,
            Self::Azerty => translate(symbol, AZERTY_SYMBOLS, AZERTY_DIGITS),
        }
    }
}

/// How the digits lie on a board of nine squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr)]
pub enum Digits {
    /// 1 is the top left square.
    #[default]
    Reading,
    /// 7 is the top left square.
    Keypad,
}

impl Digits {
    pub(super) fn in_reading_order(self) -> &'static str {
        match self {
            Self::Reading => "123456789",
            Self::Keypad => "789456123",
        }
    }
}

/// Returns a character in lower case and, if it is Cyrillic, as the Latin letter on the same key.
pub fn latin_key(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    translate(lower, CYRILLIC_LETTERS, LATIN_LETTERS).unwrap_or(lower)
}

/// Returns the character that stands in `to` where `typed` stands in `from`.
fn translate(typed: char, from: &str, to: &str) -> Option<char> {
    let index = from.chars().position(|each| each == typed)?;
    to.chars().nth(index)
}

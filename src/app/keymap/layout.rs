//! Keyboards.

use clap::ValueEnum;
use derive_more::{Display, FromStr};

use super::Key;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr, ValueEnum)]
pub enum Layout {
    #[default]
    Qwerty,
    Azerty,
    Dvorak,
}

impl Layout {
    /// Up, left, down and right: the keys where W, A, S and D lie.
    pub(super) fn directions(self) -> [Key; 4] {
        let letters = match self {
            Self::Qwerty => ['w', 'a', 's', 'd'],
            Self::Azerty => ['z', 'q', 's', 'd'],
            Self::Dvorak => [',', 'a', 'o', 'e'],
        };
        letters.map(Key::Char)
    }

    pub(super) fn pause(self) -> Key {
        Key::Char(if self == Self::Dvorak { 'p' } else { 'e' })
    }

    pub(super) fn quit(self) -> Key {
        Key::Char(if self == Self::Azerty { 'x' } else { 'q' })
    }

    /// The digit that shares a key with a sign, on French and Belgian keyboards.
    pub(super) fn digit(self, sign: char) -> Option<char> {
        let mut row = "&é\"'(-è_çà§!".chars().zip("123456789068".chars());
        row.find_map(|(each, digit)| (each == sign && self == Self::Azerty).then_some(digit))
    }
}

/// How the digits lie on a board of nine squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr)]
pub enum Digits {
    #[default]
    Reading,
    Keypad,
}

impl Digits {
    pub(super) fn in_reading_order(self) -> &'static str {
        if self == Self::Keypad { "789456123" } else { "123456789" }
    }
}

/// The lower-case letter on the same key of a Latin keyboard, for Russian and Ukrainian layouts.
pub fn latin_key(c: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьі";
    const LATIN: &[u8] = b"qwertyuiopasdfghjklzxcvbnms";
    let lower = c.to_lowercase().next().unwrap_or(c);
    CYRILLIC
        .chars()
        .zip(LATIN)
        .find(|&(letter, _)| letter == lower)
        .map_or(lower, |(_, &key)| key.into())
}

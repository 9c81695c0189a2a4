//! The players' names in a written game.

use derive_more::Display;
use tictactoe::Mark;
use unicode_width::UnicodeWidthChar;

/// The most characters of a name that are kept.
const LONGEST_NAME: usize = 64;

/// A name as a record gives it, without control characters and invisible characters.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub struct WrittenName(String);

impl WrittenName {
    /// Sanitizes a name. Returns `None` for a blank, and for the `?` that PGN uses as a
    /// placeholder.
    pub fn new(text: &str) -> Option<Self> {
        let kept: String = text.chars().filter(|&character| is_safe(character)).collect();
        let spaced = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let cut: String = spaced.chars().take(LONGEST_NAME).collect();
        let name = cut.trim_end();
        if matches!(name, "" | "?") { None } else { Some(Self(name.to_owned())) }
    }
}

/// Of the zero-width characters, only the accents and vowel signs of a letter are safe.
fn is_safe(character: char) -> bool {
    let is_accent = matches!(character, '\u{300}'..='\u{36f}') || character.is_alphabetic();
    let is_visible = !character.is_control() && character.width().is_some_and(|width| width > 0);
    character.is_whitespace() || is_visible || is_accent
}

/// The names of those who played a game, by their marks.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Names {
    pub x: Option<WrittenName>,
    pub o: Option<WrittenName>,
}

impl Names {
    /// Parses two names, of which the first is that of the player who has `first_mark`.
    pub(super) fn by_seat([first, second]: [&str; 2], first_mark: Mark) -> Self {
        let [x, o] = if first_mark == Mark::X { [first, second] } else { [second, first] };
        Self { x: WrittenName::new(x), o: WrittenName::new(o) }
    }

    pub fn of(&self, mark: Mark) -> Option<&WrittenName> {
        match mark {
            Mark::X => self.x.as_ref(),
            Mark::O => self.o.as_ref(),
        }
    }
}

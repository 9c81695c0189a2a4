//! What a visitor is called.

use std::fmt;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

const WIDEST: usize = 12;
const NAMELESS: &str = "Guest";
/// Letters to Unicode, which show nothing.
const FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// Safe to show and to log: only letters, digits, inner spaces and `-_.'`, each of which takes room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    text: Arc<str>,
    /// Counts from 1, and tells apart people who gave the same name.
    pub number: u32,
}

impl Name {
    /// Keeps what is fit to keep of anything.
    pub fn new(given: &str) -> Self {
        let is_fit =
            |c: &char| (c.is_alphanumeric() || " -_.'".contains(*c)) && !FILLERS.contains(c);
        let mut width = 0;
        let fits = |c: &char| {
            width += c.width().unwrap_or(0);
            width <= WIDEST
        };
        let visible = given.trim().chars().filter(is_fit).filter(|c| c.width() > Some(0));
        let text = String::from_iter(visible.take_while(fits));
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        Self { text: if text.is_empty() { NAMELESS.into() } else { text.into() }, number: 1 }
    }

    /// The name without its number.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the two gave one name, in any case.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|name| name.text.chars().flat_map(char::to_lowercase));
        own.eq(other)
    }

    /// Takes the lowest number that sets it apart from `others`, and from the game's own words.
    pub fn among<'a>(self, others: impl Iterator<Item = &'a Self>) -> Self {
        let reserved = ["You", "CPU", "Draws"].map(Self::new);
        let alike = others.filter(|other| self.is_like(other)).map(|other| other.number);
        let taken = Vec::from_iter(
            alike.chain(reserved.iter().any(|word| self.is_like(word)).then_some(1)),
        );
        Self { number: (1..).find(|number| !taken.contains(number)).unwrap_or(1), ..self }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            1 => f.write_str(&self.text),
            number => write!(f, "{} ({number})", self.text),
        }
    }
}

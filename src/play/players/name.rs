//! The name of a visitor to a club, sanitised for the screen and the log.

use std::collections::HashSet;
use std::fmt;
use std::sync::{Arc, OnceLock};

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_width::UnicodeWidthChar;

/// The most columns that a name may take on the screen.
const WIDEST: usize = 12;
const NAMELESS: &str = "Guest";
/// The screens use these words in place of a name, so no visitor may be called just that.
const RESERVED: [&str; 3] = ["You", "CPU", "Draws"];
/// Unicode counts these Hangul fillers as letters, but they show nothing.
const FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// A name that is safe to show and to log. It holds only letters, digits, inner spaces and `-_.'`,
/// and each of its characters takes room on the screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    spelling: Arc<Spelling>,
    /// The number tells apart people who gave the same name. It counts from 1.
    pub number: u32,
}

#[derive(Debug)]
struct Spelling {
    text: String,
    /// The skeletons are cached, because each login compares its name with every visitor's.
    skeletons: OnceLock<[String; 2]>,
}

impl PartialEq for Spelling {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Spelling {}

impl Name {
    /// Makes a name of any text, by keeping the characters that are allowed.
    pub fn new(given: &str) -> Self {
        let mut kept = String::new();
        let mut width = 0;
        for character in given.trim().chars().filter(|&character| is_allowed(character)) {
            width += character.width().unwrap_or(0);
            if width > WIDEST {
                break;
            }
            kept.push(character);
        }

        let words: Vec<&str> = kept.split_whitespace().collect();
        let text = if words.is_empty() { NAMELESS.to_owned() } else { words.join(" ") };
        Self { spelling: Arc::new(Spelling { text, skeletons: OnceLock::new() }), number: 1 }
    }

    /// Parses a name as it is displayed, perhaps with its number: `Ann (2)`. A blank is no name.
    pub fn parse(shown: &str) -> Option<Self> {
        let mut words: Vec<&str> = shown.split_whitespace().collect();
        let in_brackets = words.last()?.strip_prefix('(').and_then(|word| word.strip_suffix(')'));
        let number = in_brackets.and_then(|digits| digits.parse().ok());
        if number.is_some() {
            words.pop();
        }
        Some(Self { number: number.unwrap_or(1), ..Self::new(&words.join(" ")) })
    }

    /// Returns the name of someone who has given none.
    pub fn nameless() -> Self {
        Self::new(NAMELESS)
    }

    /// Whether a name, as it is shown with its number, can have this character.
    pub fn may_show(character: char) -> bool {
        is_allowed(character) || "()".contains(character)
    }

    /// Returns the name without its number.
    pub fn text(&self) -> &str {
        &self.spelling.text
    }

    /// Returns the name's Unicode skeletons (UTS #39), in which letters that look alike are equal.
    ///
    /// There are two, because case can be folded before or after. Only the first makes `IAN` equal
    /// to `ian`, and only the second makes a capital I equal to a small L.
    pub fn skeletons(&self) -> &[String; 2] {
        self.spelling.skeletons.get_or_init(|| {
            let text: String = self.text().nfkc().collect();
            let folded_first = skeleton(&text.to_lowercase()).collect::<String>().to_lowercase();
            let folded_last = skeleton(&text).collect::<String>().to_lowercase();
            [folded_first, folded_last]
        })
    }

    /// Whether a reader could take one name for the other, if neither had a number.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.skeletons().iter().any(|skeleton| other.skeletons().contains(skeleton))
    }

    /// Whether two people gave the same name, whatever its letter case.
    pub fn eq_ignore_case(&self, other: &Self) -> bool {
        self.lower_case().eq(other.lower_case())
    }

    /// Whether both name one person: they have the same number, and differ only in letter case.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.number == other.number && self.eq_ignore_case(other)
    }

    /// Returns the name with the lowest number that sets it apart from `others`.
    pub fn numbered_among<'a>(mut self, others: impl Iterator<Item = &'a Self>) -> Self {
        let namesakes = others.filter(|other| self.looks_like(other));
        let taken: HashSet<u32> = namesakes.map(|other| other.number).collect();
        let is_reserved = RESERVED.iter().any(|word| self.looks_like(&Self::new(word)));

        self.number = if is_reserved { 2 } else { 1 };
        while taken.contains(&self.number) {
            self.number += 1;
        }
        self
    }

    fn lower_case(&self) -> impl Iterator<Item = char> {
        self.text().chars().flat_map(char::to_lowercase)
    }
}

fn is_allowed(character: char) -> bool {
    let is_visible = character.width().unwrap_or(0) > 0 && !FILLERS.contains(&character);
    is_visible && (character.is_alphanumeric() || " -_.'".contains(character))
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            1 => f.write_str(self.text()),
            number => write!(f, "{} ({number})", self.text()),
        }
    }
}

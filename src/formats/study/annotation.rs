//! What a file says about a move, besides the move itself.

use std::collections::BTreeMap;

/// A comment, and the SGF properties that we keep without using them, such as labels and dates.
/// None of its text has a character that a terminal could interpret.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Annotation {
    comment: String,
    /// The values of each property, by its name.
    properties: BTreeMap<String, Vec<String>>,
}

impl Annotation {
    pub fn comment(&self) -> &str {
        &self.comment
    }

    pub fn properties(&self) -> &BTreeMap<String, Vec<String>> {
        &self.properties
    }

    /// Adds text to the comment, on a line of its own. Two variations that share a move often have
    /// the same comment on it, so a repeat of the last line is not added.
    pub fn add_comment(&mut self, text: &str) {
        let text = without_controls(text);
        let text = text.trim();
        let before_repeat = self.comment.strip_suffix(text);
        let is_repeat = before_repeat.is_some_and(|rest| rest.is_empty() || rest.ends_with('\n'));
        if text.is_empty() || is_repeat {
            return;
        }
        if !self.comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }

    /// Adds a property. SGF allows a name only once in a node, so a second one adds to its values.
    pub fn add_property(&mut self, name: &str, values: &[String]) {
        let values: Vec<String> = values.iter().map(|value| without_controls(value)).collect();
        let kept = self.properties.entry(name.to_owned()).or_default();
        if !kept.ends_with(&values) {
            kept.extend(values);
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.add_comment(&other.comment);
        for (name, values) in &other.properties {
            self.add_property(name, values);
        }
    }
}

/// Removes control characters but for newlines, and the characters that reorder text.
fn without_controls(text: &str) -> String {
    let replacement = |character: char| match character {
        '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ if character.is_control() => None,
        _ => Some(character),
    };
    text.chars().filter_map(replacement).collect()
}

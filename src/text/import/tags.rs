//! The tags in a list of moves: PGN's `[Black "Ann"]`, and our own `[X=Ann]`.

/// Each tag's label in lower case, with its value, in the order of the text.
#[derive(Default)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Adds the tag that has this text between its brackets.
    pub fn add(&mut self, text: &str) {
        let (label, rest) = split_label(text);
        let value = match rest.strip_prefix('=') {
            Some(value) => value,
            None => rest.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(rest),
        };
        self.0.push((label.to_ascii_lowercase(), value.trim().to_owned()));
    }

    /// Returns the place among the tags of the one with this label, which is in lower case.
    pub fn position(&self, label: &str) -> Option<usize> {
        self.0.iter().position(|(other, _)| other == label)
    }

    pub fn get(&self, label: &str) -> Option<&str> {
        Some(&self.0[self.position(label)?].1)
    }

    /// Whether the tag with this label has `word` in it, in any letter case.
    pub fn mentions(&self, label: &str, word: &str) -> bool {
        self.get(label).is_some_and(|value| value.to_lowercase().contains(word))
    }
}

/// Whether a line begins with a tag of PGN.
pub fn begins_with_pgn_tag(line: &str) -> bool {
    line.strip_prefix('[').is_some_and(|tag| split_label(tag).1.starts_with('"'))
}

fn split_label(tag: &str) -> (&str, &str) {
    let tag = tag.trim();
    let length = tag.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let (label, rest) = tag.split_at(length);
    (label, rest.trim_start())
}

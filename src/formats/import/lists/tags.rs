//! The tags in a list of moves: PGN's `[Black "Ann"]`, and our own `[X=Ann]`.

/// Each tag's label in lower case, with its value, in the order of the text.
#[derive(Default)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Adds the tag that has this text between its brackets.
    pub fn add(&mut self, text: &str) {
        let (label, rest) = split_label(text.trim_end());
        let value = match rest.strip_prefix('=') {
            Some(value) => value,
            None => rest.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(rest),
        };
        self.0.push((label.to_ascii_lowercase(), value.trim().to_owned()));
    }

    /// Returns the index of the tag with this label, which is in lower case.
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
    after_label(line).is_some_and(|rest| rest.starts_with('"'))
}

/// Whether a text begins with a tag of either kind. Any other bracket might hold moves.
pub fn begins_with_tag(text: &str) -> bool {
    after_label(text).is_some_and(|rest| rest.starts_with(['"', '=']))
}

/// Returns what follows the bracket and the label that `text` begins with.
fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = split_label(text.strip_prefix('[')?);
    (!label.is_empty()).then_some(rest)
}

fn split_label(tag: &str) -> (&str, &str) {
    let tag = tag.trim_start();
    let length =
        tag.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let (label, rest) = tag.split_at(length);
    (label, rest.trim_start())
}

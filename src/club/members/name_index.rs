//! Finds members by the start of a word in their name, without looking through them all.

use std::collections::BTreeSet;
use std::fmt;

use crate::club::MemberId;
use crate::play::Name;

/// This is room for the widest name and its number.
const LONGEST_PREFIX: usize = 20;

/// What has been typed of a name, in lower case. It holds only what a name can, so it is safe to
/// show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct NamePrefix([Option<char>; LONGEST_PREFIX]);

impl NamePrefix {
    /// Adds a character, if a name can have it there and there is room.
    pub fn push(&mut self, typed: char) {
        let is_leading_space = typed == ' ' && self.is_empty();
        if is_leading_space || !Name::may_show(typed) {
            return;
        }
        let free_places = self.0.iter_mut().filter(|place| place.is_none());
        for (place, character) in free_places.zip(typed.to_lowercase()) {
            *place = Some(character);
        }
    }

    pub fn pop(&mut self) {
        if let Some(last) = self.0.iter_mut().rfind(|place| place.is_some()) {
            *last = None;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }
}

impl fmt::Display for NamePrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().flatten().try_for_each(|character| character.fmt(f))
    }
}

/// Each member is indexed under every one of their name's [`search_keys`].
#[derive(Default)]
pub struct NameIndex(BTreeSet<(String, MemberId)>);

impl NameIndex {
    pub fn add(&mut self, id: MemberId, name: &Name) {
        self.0.extend(search_keys(name).into_iter().map(|key| (key, id)));
    }

    pub fn remove(&mut self, id: MemberId, name: &Name) {
        for key in search_keys(name) {
            self.0.remove(&(key, id));
        }
    }

    /// Returns the members who match, in the order of the words that do. One may come twice.
    pub fn matching(&self, prefix: &str) -> impl Iterator<Item = MemberId> {
        let from_prefix = self.0.range((prefix.to_owned(), MemberId(i64::MIN))..);
        from_prefix.take_while(move |(key, _)| key.starts_with(prefix)).map(|&(_, id)| id)
    }
}

/// Returns a name in lower case, from each of its words on: `mary jo (2)`, and then `jo (2)`.
pub fn search_keys(name: &Name) -> Vec<String> {
    let whole: String = name.to_string().chars().flat_map(char::to_lowercase).collect();
    let later_words = whole.match_indices(' ').map(|(space, _)| &whole[space + 1..]);
    let mut keys = vec![whole.clone()];
    keys.extend(later_words.filter(|rest| !rest.starts_with('(')).map(str::to_owned));
    keys
}

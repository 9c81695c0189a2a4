//! The names that the key bar, Help and `keys.toml` give to keys.

use super::{ARROWS, Action, Binding, DIRECTIONS, Digits, Key, Keymap, VI_KEYS};
use crate::text::words::joined;

/// These names are a PC's on every system. crossterm has others for some keys on macOS.
const NAMED_KEYS: &[(Key, &str)] = &[
    (Key::Char(' '), "Space"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "BackTab"),
    (Key::Backspace, "Backspace"),
    (Key::Up, "Up"),
    (Key::Left, "Left"),
    (Key::Down, "Down"),
    (Key::Right, "Right"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::Insert, "Insert"),
    (Key::Delete, "Delete"),
];

impl Keymap {
    /// Names the main keys for some actions: `U`, `A/D` or `WASD`. The name is empty if they have
    /// none.
    pub fn label(&self, actions: &[Action]) -> String {
        self.labels(actions).into_iter().next().unwrap_or_default()
    }

    /// Names all the keys for some actions, the main one first.
    pub fn labels(&self, actions: &[Action]) -> Vec<String> {
        let each_key = actions.iter().flat_map(|&action| self.keys(action)).map(key_name);
        match actions {
            [] => vec!["Any key".into()],
            [Action::Number] => vec!["1 to 9".into()],
            [Action::Place] => each_key.chain(["click".into()]).collect(),
            [Action::StepBack, Action::StepForward, Action::Undo, Action::Redo] => {
                actions.chunks(2).filter_map(|pair| self.pair_label(pair[0], pair[1])).collect()
            }
            [Action::Up, _, ..] | [Action::Left, Action::Right] => self.direction_labels(actions),
            _ => each_key.collect(),
        }
    }

    /// Names the main keys of two opposite actions, as in `U R`, if both have one.
    fn pair_label(&self, back: Action, forward: Action) -> Option<String> {
        let back = key_name(self.keys(back).first()?);
        let forward = key_name(self.keys(forward).first()?);
        Some(format!("{back} {forward}"))
    }

    /// Returns what Help says of a binding, unless the binding has no key.
    pub fn help(&self, binding: &Binding) -> Option<&'static str> {
        if self.labels(binding.actions).is_empty() {
            None
        } else if binding.actions == [Action::Number] && self.digits == Digits::Keypad {
            Some("place as on a keypad; 7 is A1")
        } else {
            binding.help
        }
    }

    /// Names the keys for some directions in sets that have a key for each direction: the player's
    /// own sets, the arrows, and vi's keys. Keys that are in no set come last.
    fn direction_labels(&self, directions: &[Action]) -> Vec<String> {
        let mut unnamed =
            UnnamedKeys(directions.iter().map(|&action| self.keys(action).to_vec()).collect());
        let has_arrows = unnamed.take(&keys_for(directions, ARROWS));
        let vi_keys = keys_for(directions, VI_KEYS);
        let has_vi_keys = unnamed.take(&vi_keys);

        let mut labels = Vec::new();
        while let Some(set) = unnamed.take_first_of_each() {
            labels.push(set_name(&set));
        }
        if has_arrows {
            labels.push("arrows".into());
        }
        if has_vi_keys {
            labels.push(if vi_keys == VI_KEYS { "HJKL".into() } else { set_name(&vi_keys) });
        }
        labels.extend(unnamed.0.iter().flatten().map(key_name));
        labels
    }
}

/// For each of some directions, its keys that no label has named yet.
struct UnnamedKeys(Vec<Vec<Key>>);

impl UnnamedKeys {
    /// Takes out a set with one key for each direction, and returns whether all of it was there.
    fn take(&mut self, set: &[Key]) -> bool {
        let is_whole = self.0.iter().zip(set).all(|(keys, key)| keys.contains(key));
        if is_whole {
            for keys in &mut self.0 {
                keys.retain(|key| !set.contains(key));
            }
        }
        is_whole
    }

    fn take_first_of_each(&mut self) -> Option<Vec<Key>> {
        if self.0.iter().any(Vec::is_empty) {
            return None;
        }
        Some(self.0.iter_mut().map(|keys| keys.remove(0)).collect())
    }
}

/// Returns those keys of a set of four that stand for `directions`.
fn keys_for(directions: &[Action], set: [Key; 4]) -> Vec<Key> {
    let pairs = DIRECTIONS.iter().zip(set);
    pairs.filter(|(direction, _)| directions.contains(direction)).map(|(_, key)| key).collect()
}

/// Names four letters as a word, such as `WASD`, and any other set with slashes, such as `A/D`.
fn set_name(keys: &[Key]) -> String {
    let is_a_word = keys.len() == 4 && keys.iter().all(|key| key_name(key).chars().count() == 1);
    joined(keys.iter().map(key_name), if is_a_word { "" } else { "/" })
}

pub(super) fn key_name(key: &Key) -> String {
    if let Some((_, name)) = NAMED_KEYS.iter().find(|(named, _)| named == key) {
        return (*name).into();
    }
    match key {
        Key::Char(character) => character.to_ascii_uppercase().into(),
        other => other.to_string(),
    }
}

/// Returns the key with a name such as `tab` or `F5`, in any letter case.
pub(super) fn key_named(name: &str) -> Option<Key> {
    if let Some(&(key, _)) = NAMED_KEYS.iter().find(|(_, each)| each.eq_ignore_ascii_case(name)) {
        return Some(key);
    }
    match name.strip_prefix(['f', 'F'])?.parse() {
        Ok(number @ 1..=12) => Some(Key::F(number)),
        _ => None,
    }
}

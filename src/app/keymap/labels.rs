//! The keys in force, as the key bar and Help name them.

use super::{ARROWS, Action, Binding, DIRECTIONS, Digits, Key, Keymap, VI_KEYS};
use crate::text::words::joined;

/// As on a PC: crossterm has other names for some keys on macOS.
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
    /// The main key for some actions: `U`, `A/D`, `WASD`. Empty if they have none.
    pub fn label(&self, actions: &[Action]) -> String {
        self.labels(actions).into_iter().next().unwrap_or_default()
    }

    /// Every way to give some actions, the main one first.
    pub fn labels(&self, actions: &[Action]) -> Vec<String> {
        let all = actions.iter().flat_map(|&action| self.keys(action)).map(key_name);
        match actions {
            [] => vec!["Any key".into()],
            [Action::Number] => vec!["1 to 9".into()],
            [Action::Place] => all.chain(["click".into()]).collect(),
            [Action::Up, _, ..] | [Action::Left, Action::Right] => self.sets(actions),
            _ => all.collect(),
        }
    }

    pub fn help(&self, binding: &Binding) -> Option<&'static str> {
        let is_keypad = binding.actions == [Action::Number] && self.digits == Digits::Keypad;
        let text = if is_keypad { Some("place as on a keypad; 7 is A1") } else { binding.help };
        text.filter(|_| !self.labels(binding.actions).is_empty())
    }

    /// Directions are named in sets that have a key for each, and then the keys that are left over.
    fn sets(&self, actions: &[Action]) -> Vec<String> {
        let mut left = Vec::from_iter(actions.iter().map(|&action| self.keys(action).to_vec()));
        let mut take = |set: [Key; 4], name: &str| {
            let key_for = |action| DIRECTIONS.iter().zip(set).find(|(each, _)| *each == action);
            let wanted = Vec::from_iter(actions.iter().filter_map(key_for).map(|(_, key)| key));
            let is_whole = left.iter().zip(&wanted).all(|(keys, key)| keys.contains(key));
            is_whole.then(|| {
                left.iter_mut().for_each(|keys| keys.retain(|key| !wanted.contains(key)));
                if actions.len() == 4 || set == ARROWS { name.into() } else { set_name(&wanted) }
            })
        };
        let usual = [take(ARROWS, "arrows"), take(VI_KEYS, "HJKL")];
        let mut names = Vec::new();
        while left.iter().all(|keys| !keys.is_empty()) {
            names.push(set_name(&Vec::from_iter(left.iter_mut().map(|keys| keys.remove(0)))));
        }
        names.extend(usual.into_iter().flatten().chain(left.iter().flatten().map(key_name)));
        names
    }
}

fn set_name(keys: &[Key]) -> String {
    let is_a_word = keys.len() == 4 && keys.iter().all(|key| key_name(key).chars().count() == 1);
    joined(keys.iter().map(key_name), if is_a_word { "" } else { "/" })
}

pub(super) fn key_name(key: &Key) -> String {
    match (NAMED_KEYS.iter().find(|(named, _)| named == key), key) {
        (Some(&(_, name)), _) => name.into(),
        (None, Key::Char(c)) => c.to_ascii_uppercase().into(),
        (None, other) => other.to_string(),
    }
}

/// In any case. A key that is a character has no name.
pub(super) fn key_named(name: &str) -> Option<Key> {
    let named = NAMED_KEYS.iter().find(|(_, each)| each.eq_ignore_ascii_case(name));
    let function_key =
        || name.strip_prefix(['f', 'F'])?.parse().ok().filter(|it| (1..=12).contains(it));
    named.map(|&(key, _)| key).or_else(|| function_key().map(Key::F))
}

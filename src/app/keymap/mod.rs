//! Keys as data. Dispatch, the key bar and Help are all derived from a [`Keymap`] and the
//! [bindings], so they cannot disagree.

mod bindings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use bindings::{Binding, Context, Situation, in_force};
/// Once a key reaches the app, a letter is in lower case.
pub use crossterm::event::KeyCode as Key;

use crate::text::words::joined;

/// What a key asks for. Each screen decides what that means there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Next,
    Previous,
    Choose,
    Place,
    /// Place on one of nine squares. Its keys are listed in reading order.
    Number,
    Type,
    Erase,
    Undo,
    Redo,
    Tip,
    Values,
    Pause,
    Help,
    Back,
    Quit,
}

/// The first key of an action is the one on the key bar.
const DEFAULT_KEYS: &[(Action, &[Key])] = &[
    (Action::Up, &[Key::Char('w'), Key::Up, Key::Char('k')]),
    (Action::Left, &[Key::Char('a'), Key::Left, Key::Char('h')]),
    (Action::Down, &[Key::Char('s'), Key::Down, Key::Char('j')]),
    (Action::Right, &[Key::Char('d'), Key::Right, Key::Char('l')]),
    (Action::Next, &[Key::Char(' '), Key::Tab]),
    (Action::Previous, &[Key::BackTab]),
    (Action::Choose, &[Key::Enter]),
    (Action::Place, &[Key::Enter, Key::Char(' ')]),
    (Action::Type, &[Key::Char('/')]),
    (Action::Erase, &[Key::Backspace]),
    (Action::Undo, &[Key::Char('u')]),
    (Action::Redo, &[Key::Char('r')]),
    (Action::Tip, &[Key::Char('t')]),
    (Action::Values, &[Key::Char('v')]),
    (Action::Pause, &[Key::Char('e')]),
    (Action::Help, &[Key::Char('?'), Key::F(1)]),
    (Action::Back, &[Key::Esc]),
    (Action::Quit, &[Key::Char('q')]),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(BTreeMap<Action, Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        let named = DEFAULT_KEYS.iter().map(|&(action, keys)| (action, keys.into()));
        Self(named.chain([(Action::Number, ('1'..='9').map(Key::Char).collect())]).collect())
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn action(&self, key: Key, context: Context, situation: Situation) -> Option<Action> {
        let mut offered = in_force(context, situation).flat_map(|binding| binding.actions);
        offered.find(|&&action| self.keys(action).contains(&key)).copied()
    }

    /// The main key for some actions: `U`, `A/D`, `WASD`.
    pub fn label(&self, actions: &[Action]) -> String {
        self.labels(actions).into_iter().next().unwrap_or_default()
    }

    /// Every way to give some actions, the main one first.
    pub fn labels(&self, actions: &[Action]) -> Vec<String> {
        let names = |action: &Action| self.keys(*action).iter().map(key_name);
        let nth_of_each = |n| actions.iter().map(|action| names(action).nth(n)).collect();
        let sets = (0..).map_while::<Vec<_>, _>(nth_of_each);
        let all = actions.iter().flat_map(names);
        match actions {
            [] => vec!["Any key".into()],
            [Action::Up, Action::Left, ..] => sets.map(direction_label).collect(),
            [Action::Left, Action::Right] => sets.map(|set| set.join("/")).collect(),
            [Action::Number] => vec![joined(all.step_by(8), " to ")],
            [Action::Place] => all.chain(["click".into()]).collect(),
            _ => all.collect(),
        }
    }
}

fn key_name(key: &Key) -> String {
    match key {
        Key::Char(' ') | Key::F(_) => key.to_string(),
        Key::Char(c) => c.to_ascii_uppercase().into(),
        // As on a PC: crossterm has other names for some keys on macOS.
        named => format!("{named:?}"),
    }
}

/// The usual name of the keys for up, left, down and right.
fn direction_label(names: Vec<String>) -> String {
    match names.concat().as_str() {
        "UpLeftDownRight" => "arrows".into(),
        "KHJL" => "HJKL".into(),
        letters => letters.into(),
    }
}

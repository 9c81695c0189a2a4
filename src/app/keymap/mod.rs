//! Keys as data. Dispatch, the key bar and Help are all derived from a [`Keymap`] and the
//! [bindings], so they cannot disagree.

mod bindings;
mod key;
#[cfg(test)]
mod tests;

pub use bindings::{Binding, Context, Situation, in_force};
pub use key::Key;

use crate::text::words::joined;

/// What a key asks for. Each screen decides what that means there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Next,
    Previous,
    Choose,
    Place,
    /// Place on the square with this number, counted from 0 in reading order.
    Number(u8),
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
    (Action::Help, &[Key::Char('?'), Key::F1]),
    (Action::Back, &[Key::Esc]),
    (Action::Quit, &[Key::Char('q')]),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(Vec<(Action, Key)>);

impl Default for Keymap {
    fn default() -> Self {
        let named = DEFAULT_KEYS
            .iter()
            .flat_map(|&(action, keys)| keys.iter().map(move |&key| (action, key)));
        let numbers = (0..).map(Action::Number).zip(('1'..='9').map(Key::Char));
        Self(named.chain(numbers).collect())
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(each, _)| *each == action).map(|&(_, key)| key)
    }

    pub fn action(&self, key: Key, context: Context, situation: Situation) -> Option<Action> {
        let mut offered = in_force(context, situation).flat_map(|binding| binding.actions);
        offered.find(|&&action| self.0.contains(&(action, key))).copied()
    }

    /// The main key for some actions: `U`, `A/D`, `WASD`.
    pub fn label(&self, actions: &[Action]) -> String {
        self.labels(actions).into_iter().next().unwrap_or_default()
    }

    /// Every way to give some actions, the main one first.
    pub fn labels(&self, actions: &[Action]) -> Vec<String> {
        let keys = |action: &Action| self.keys(*action);
        let nth_of_each = |n| actions.iter().map(|action| keys(action).nth(n)).collect();
        let sets = (0..).map_while::<Vec<_>, _>(nth_of_each);
        match actions {
            [] => vec!["Any key".into()],
            [Action::Up, Action::Left, ..] => sets.map(|set| direction_label(&set)).collect(),
            [Action::Left, Action::Right] => sets.map(|set| joined(set, "/")).collect(),
            [Action::Number(_), ..] => {
                sets.map(|set| joined(set.iter().step_by(8), " to ")).collect()
            }
            _ => {
                let click = (actions == [Action::Place]).then(|| "click".into());
                actions.iter().flat_map(keys).map(|key| key.to_string()).chain(click).collect()
            }
        }
    }
}

/// The usual name of a set of keys for up, left, down and right.
fn direction_label(keys: &[Key]) -> String {
    match joined(keys, "").as_str() {
        "UpLeftDownRight" => "arrows".into(),
        "KHJL" => "HJKL".into(),
        letters => letters.into(),
    }
}

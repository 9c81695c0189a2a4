//! Keys as data. A [`Keymap`] gives each [`Action`] its keys, and the [bindings] say where each
//! action works. What a key does, the key bar and Help all come from those two, so they cannot
//! disagree.

mod bindings;
mod context;
mod file;
mod labels;
mod layout;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use bindings::{BarEntry, Binding, active_bindings};
pub use context::{Context, Situation};
/// A key that was pressed. By the time that it reaches the app, a letter is in lower case.
pub use crossterm::event::KeyCode as Key;
pub use layout::{Digits, Layout, latin_key};

use derive_more::{Display, FromStr};

/// What a key asks for. Each screen decides what that means there. `keys.toml` has these names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, FromStr)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Next,
    Previous,
    First,
    Last,
    PageUp,
    PageDown,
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
    /// Review the lost game that has just been given up.
    Review,
    StepBack,
    StepForward,
    /// Go to a review's next mistake.
    Mistake,
    /// Play one of the engine's best lines out.
    Line,
    PlayOn,
    Share,
    /// Open the analysis board's list of ways to edit it.
    Edit,
    Pause,
    Help,
    Back,
    Quit,
}

/// The keys that are the same in every [`Layout`].
const DEFAULT_KEYS: &[(Action, &[Key])] = &[
    (Action::Next, &[Key::Char(' '), Key::Tab]),
    (Action::Previous, &[Key::BackTab]),
    (Action::First, &[Key::Home]),
    (Action::Last, &[Key::End]),
    (Action::PageUp, &[Key::PageUp]),
    (Action::PageDown, &[Key::PageDown]),
    (Action::Choose, &[Key::Enter]),
    (Action::Place, &[Key::Enter, Key::Char(' ')]),
    (Action::Type, &[Key::Char('/')]),
    (Action::Erase, &[Key::Backspace]),
    (Action::Undo, &[Key::Char('u')]),
    (Action::Redo, &[Key::Char('r')]),
    (Action::Tip, &[Key::Char('t')]),
    (Action::Values, &[Key::Char('v')]),
    (Action::Review, &[Key::Tab]),
    (Action::StepBack, &[Key::Char(','), Key::Char('<')]),
    (Action::StepForward, &[Key::Char('.'), Key::Char('>')]),
    (Action::Mistake, &[Key::Char('n')]),
    (Action::PlayOn, &[Key::Char('p')]),
    (Action::Edit, &[Key::Char('e'), Key::Tab]),
    (Action::Line, &[Key::Char('b')]),
    (Action::Share, &[Key::Char('c')]),
    (Action::Help, &[Key::Char('?'), Key::F(1)]),
    (Action::Back, &[Key::Esc]),
];

pub const DIRECTIONS: [Action; 4] = [Action::Up, Action::Left, Action::Down, Action::Right];
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];
const VI_KEYS: [Key; 4] = [Key::Char('k'), Key::Char('h'), Key::Char('j'), Key::Char('l')];

/// The keys of each action. The first key of an action is the one that the key bar names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap {
    layout: Layout,
    digits: Digits,
    keys: BTreeMap<Action, Vec<Key>>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self::new(Layout::default(), Digits::default())
    }
}

impl Keymap {
    /// Returns the default keys for a keyboard.
    pub fn new(layout: Layout, digits: Digits) -> Self {
        let mut keys = BTreeMap::new();
        for &(action, defaults) in DEFAULT_KEYS {
            keys.insert(action, defaults.to_vec());
        }
        for (index, action) in DIRECTIONS.into_iter().enumerate() {
            keys.insert(action, vec![layout.directions()[index], ARROWS[index], VI_KEYS[index]]);
        }
        keys.insert(Action::Pause, vec![layout.pause()]);
        keys.insert(Action::Quit, vec![layout.quit()]);
        keys.insert(Action::Number, digits.in_reading_order().chars().map(Key::Char).collect());
        let mut keymap = Self { layout, digits, keys };
        keymap.unbind_shadowed_keys();
        keymap
    }

    /// The keys that work in a game do the same on the analysis board. An action that only the
    /// analysis board has therefore loses any key that is also one of those.
    fn unbind_shadowed_keys(&mut self) {
        let (shared, own) = bindings::actions_on_the_analysis_board();
        let taken: Vec<Key> =
            shared.iter().flat_map(|&action| self.keys(action)).copied().collect();
        for action in own {
            self.keys.entry(action).or_default().retain(|key| !taken.contains(key));
        }
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.keys.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Returns what a key does here and now, if anything.
    pub fn action(&self, key: Key, context: Context, situation: Situation) -> Option<Action> {
        let mut offered =
            active_bindings(context, situation).flat_map(|binding| binding.actions).copied();
        offered.find(|&action| self.keys(action).contains(&key))
    }

    /// Turns a symbol into the digit on the same key, if the layout needs Shift for that digit and
    /// the symbol is not bound to an action. Any other key is returned as it is.
    pub fn unshifted(&self, key: Key) -> Key {
        let is_bound = self.keys.values().any(|keys| keys.contains(&key));
        match key.as_char().and_then(|symbol| self.layout.digit(symbol)) {
            Some(digit) if !is_bound => Key::Char(digit),
            _ => key,
        }
    }
}

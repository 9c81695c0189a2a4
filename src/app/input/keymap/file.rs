//! Reads and writes a key map as `keys.toml`.

use std::ops::Range;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::bindings::are_offered_together;
use super::labels::{key_name, key_named};
use super::{Action, Digits, Key, Keymap, Layout, latin_key};
use crate::text::words::{joined, lower, quoted};

const PREAMBLE: &str = "\
# The keys of tictactoe. Keep only the lines that you change: a line under [keys] beats the layout.
# The arrows, Enter, Esc and Ctrl-C always work.";

/// These keys work whatever the file says, so that no file can lock a player in.
const FIXED_KEYS: [(Action, Key); 7] = [
    (Action::Up, Key::Up),
    (Action::Left, Key::Left),
    (Action::Down, Key::Down),
    (Action::Right, Key::Right),
    (Action::Place, Key::Enter),
    (Action::Choose, Key::Enter),
    (Action::Back, Key::Esc),
];

/// What is wrong with the file, and at which of its bytes.
struct Fault {
    place: Range<usize>,
    cause: String,
}

impl Fault {
    fn at<T>(item: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self { place: item.span(), cause: cause.into() }
    }
}

/// What a file asks for.
#[derive(Default)]
struct KeysFile {
    layout: Layout,
    digits: Digits,
    /// The lines under `[keys]`, in the file's order.
    entries: Vec<Entry>,
}

struct Entry {
    action: Action,
    keys: Vec<Key>,
    /// The bytes of the file that list the keys.
    place: Range<usize>,
}

impl Keymap {
    /// Reads a file. A layout given by a flag beats the file's. An error names the line and the cause.
    pub fn from_toml(text: &str, flagged_layout: Option<Layout>) -> Result<Self, String> {
        let keymap = KeysFile::read(text).and_then(|file| file.into_keymap(flagged_layout));
        keymap.map_err(|fault| {
            let earlier_lines = text.bytes().take(fault.place.start).filter(|&byte| byte == b'\n');
            format!("line {}: {}", earlier_lines.count() + 1, fault.cause)
        })
    }

    pub fn to_toml(&self) -> String {
        let layout = lower(self.layout);
        let digits = lower(self.digits);
        let mut text = format!("{PREAMBLE}\n\n");
        text += &format!("layout = \"{layout}\" # qwerty, azerty or dvorak\n");
        text += &format!("digits = \"{digits}\" # reading (1 is top left) or keypad (7 is)\n");
        text += "\n[keys]\n";
        for (&action, keys) in &self.keys {
            if action != Action::Number {
                text +=
                    &format!("{} = [{}]\n", lower(action), joined(keys.iter().map(spell), ", "));
            }
        }
        text
    }

    /// Takes `keys` away from every action that could be mistaken for `action`.
    fn free_for(&mut self, action: Action, keys: &[Key]) {
        for (&other, its_keys) in &mut self.keys {
            if are_offered_together(action, other) {
                its_keys.retain(|key| !keys.contains(key));
            }
        }
    }
}

/// Writes a key's name as a TOML string, whose escapes are those of JSON.
fn spell(key: &Key) -> String {
    serde_json::Value::from(lower(key_name(key))).to_string()
}

impl KeysFile {
    fn read(text: &str) -> Result<Self, Fault> {
        let table = DeTable::parse(text).map_err(|error| Fault {
            place: error.span().unwrap_or_default(),
            cause: error.message().into(),
        })?;

        let mut file = Self::default();
        for (name, value) in table.get_ref() {
            match (name.get_ref().as_ref(), value.get_ref()) {
                ("layout", _) => {
                    file.layout = read_word(value, r#"layout is "qwerty", "azerty" or "dvorak""#)?;
                }
                ("digits", _) => {
                    file.digits = read_word(value, r#"digits is "reading" or "keypad""#)?;
                }
                ("keys", DeValue::Table(keys)) => file.entries = read_entries(keys)?,
                (other, _) => {
                    let cause = format!("{} is not layout, digits or [keys]", quoted(other));
                    return Err(Fault::at(name, cause));
                }
            }
        }
        Ok(file)
    }

    fn into_keymap(self, flagged_layout: Option<Layout>) -> Result<Keymap, Fault> {
        let usual_for_file = Keymap::new(self.layout, self.digits);
        let mut keymap = Keymap::new(flagged_layout.unwrap_or(self.layout), self.digits);
        let mut claimed = FIXED_KEYS.to_vec();

        for mut entry in self.entries {
            // A file that was printed for one layout must not undo a flag that names another.
            if flagged_layout.is_some() && entry.keys == usual_for_file.keys(entry.action) {
                continue;
            }
            entry.check_against(&claimed)?;
            if entry.keys != keymap.keys(entry.action) {
                keymap.free_for(entry.action, &entry.keys);
            }
            entry.add_fixed_key();
            claimed.extend(entry.keys.iter().map(|&key| (entry.action, key)));
            keymap.keys.insert(entry.action, entry.keys);
        }
        Ok(keymap)
    }
}

impl Entry {
    /// Refuses a key that is fixed, or that an earlier line has asked for, for a rival action.
    fn check_against(&self, claimed: &[(Action, Key)]) -> Result<(), Fault> {
        for (other, key) in claimed {
            if self.keys.contains(key) && are_offered_together(self.action, *other) {
                let name = quoted(&lower(key_name(key)));
                let cause = format!("{name} is already the key for {}", lower(other));
                return Err(Fault { place: self.place.clone(), cause });
            }
        }
        Ok(())
    }

    fn add_fixed_key(&mut self) {
        for (action, key) in FIXED_KEYS {
            if action == self.action && !self.keys.contains(&key) {
                self.keys.push(key);
            }
        }
    }
}

fn read_word<T: FromStr>(value: &Spanned<DeValue>, expected: &str) -> Result<T, Fault> {
    let word = value.get_ref().as_str().and_then(|text| text.parse().ok());
    word.ok_or_else(|| Fault::at(value, expected))
}

fn read_entries(table: &DeTable) -> Result<Vec<Entry>, Fault> {
    let mut lines: Vec<_> = table.iter().collect();
    lines.sort_by_key(|(name, _)| name.span().start);

    let mut entries = Vec::new();
    for (name, value) in lines {
        let action = name.get_ref().parse().ok().filter(|&action| action != Action::Number);
        let Some(action) = action else {
            let cause = format!("{} is no action; see `tictactoe keys`", quoted(name.get_ref()));
            return Err(Fault::at(name, cause));
        };
        entries.push(Entry { action, keys: read_keys(value)?, place: value.span() });
    }
    Ok(entries)
}

/// Reads a list of keys, or one key by itself.
fn read_keys(value: &Spanned<DeValue>) -> Result<Vec<Key>, Fault> {
    match value.get_ref().as_array() {
        Some(list) => list.iter().map(read_key).collect(),
        None => Ok(vec![read_key(value)?]),
    }
}

fn read_key(value: &Spanned<DeValue>) -> Result<Key, Fault> {
    let Some(name) = value.get_ref().as_str() else {
        return Err(Fault::at(value, r#"a key is a string, such as "z""#));
    };
    let refuse = |why: &str| Fault::at(value, format!("{} {why}", quoted(name)));
    match name.parse::<char>() {
        Ok('0'..='9') => Err(refuse("is kept for the names of squares")),
        Ok(character) if !character.is_control() => Ok(Key::Char(latin_key(character))),
        _ => key_named(name)
            .ok_or_else(|| refuse(r#"is no key: give one character, or a name such as "tab""#)),
    }
}
